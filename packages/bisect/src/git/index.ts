import { setMaxListeners } from "node:events";
import { lstatSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { START } from "../history.js";
import { MAX_RUNS, Search } from "../search.js";
import { openCopy } from "./copy.js";
import { type Commands, inputsOf } from "./inputs.js";
import { openJournal, type Run } from "./journal.js";
import { atTheEnd, type Environment } from "./processes.js";
import { BisectError, type Commit, readRepository } from "./repository.js";
import { type BisectResult, type PlacedRun, resultOf, tallyOf, withRun } from "./result.js";
import { createTimings } from "./timings.js";

export type { BisectResult, Tally } from "./result.js";
export { BisectError, type Commit };

export interface BisectOptions extends Commands {
  /** `<good>..<bad>` */
  range: string;
  /** The folder, inside a checkout, that the commands are meant to run in. */
  cwd: string;
  env: Environment;
  /** Runs at a time, each in its own copy. 1 by default. */
  jobs?: number;
  /** A longer run is ended, and counts as a failure. */
  timeoutMs?: number;
  /** Forgets the runs of an interrupted search. */
  fresh?: boolean;
  signal?: AbortSignal;
  /** Called before the first run, and after each. */
  onProgress?(progress: Progress): void;
}

export interface Progress {
  remaining: number;
  leader: Commit & { probability: number };
  runs: number;
  failures: number;
}

/** A search gives up after this many skipped commits, and sooner if none has run. */
const MOST_SKIPS = { inAll: 100, beforeAnyRun: 12 };

/** Finds the commit that made a command fail more often. It writes only to the system's temporary folder. */
export async function bisect(options: BisectOptions): Promise<BisectResult> {
  const { range, command, build, copy, jobs = 1, timeoutMs, cwd, env } = options;
  if (process.platform === "win32") throw new BisectError("bisect needs Linux or macOS. On Windows, run it in WSL.");
  if (!command[0]) throw new BisectError("Give the command that tests a commit.");
  if (!(jobs >= 1)) throw new BisectError("jobs must be 1 or more.");
  const failed = new AbortController();
  const signal = AbortSignal.any([failed.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  const repository = await readRepository({ cwd, env, signal }, range);
  const { root, folder, history, commits, start } = repository;
  const inputs = await inputsOf(repository, options);

  const edits = [...inputs.buildFiles, ...inputs.testFiles].map((path) => lstatSync(join(root, path)).mtimeMs);
  const home = join(realpathSync(tmpdir()), `booster-bisect-${process.getuid?.()}`);
  const journal = openJournal(home, [root, folder, command, build, copy, timeoutMs, edits]);
  if (options.fresh) journal.clear();
  const places = new Map([[start, START], ...commits.map(({ commit }, at) => [commit, at] as const)]);
  const runs = journal.read().flatMap((run): PlacedRun[] => {
    const at = places.get(run.commit);
    return at === undefined ? [] : [{ ...run, at }];
  });
  // An undecided search gets as many runs again.
  const maxRuns = MAX_RUNS * (1 + Math.floor(tallyOf(runs).runs / MAX_RUNS));
  let search = runs.reduce(withRun, Search.over(history, { maxRuns }));
  const timings = createTimings();
  const running = new Map<number, number>();

  function report() {
    const { remaining, probabilities } = search.standing;
    const [at = 0] = remaining;
    const leader = { ...(commits[at] as Commit), probability: probabilities[at] ?? 0 };
    options.onProgress?.({ remaining: remaining.length, leader, ...tallyOf(runs) });
  }

  function nextCommit(current: number | undefined): number | undefined {
    const made = tallyOf(runs).runs;
    const skips = runs.length - made;
    if (search.standing.verdict || skips >= (made > 0 ? MOST_SKIPS.inAll : MOST_SKIPS.beforeAnyRun)) return undefined;
    // Where nothing has run yet, the commit that the user saw fail is the likeliest to.
    const last = commits.length - 1;
    if (made === 0 && skips > 0 && !runs.some(({ at }) => at === last)) return last;
    // Runs that are under way are taken to pass, so that the jobs do not all ask the same question.
    const ahead = [...running.values()].reduce((one, at) => one.with({ at, runs: 1, failures: 0 }), search);
    const costs = timings.costsFrom(current);
    return (ahead.next(costs) ?? search.next(costs))?.at;
  }

  async function work(job: number, copies: string) {
    const own = await openCopy(join(copies, `${job}`), repository, inputs, options);
    let current: number | undefined;
    for (let at = nextCommit(current); at !== undefined; at = nextCommit(current)) {
      const [commit, isFirst] = [commits[at]?.commit ?? start, at !== current];
      current = at;
      running.set(job, at);
      let obstacle = isFirst ? await timings.measure("checkout", () => own.switchTo(commit)) : undefined;
      if (isFirst) obstacle ??= await timings.measure("build", own.build);
      const outcome = obstacle
        ? { result: "skip" as const, output: obstacle }
        : await timings.measure(isFirst ? "firstRun" : "laterRun", () => own.test(timeoutMs));
      const run: Run = { commit, isFirst, ...outcome };
      journal.add(run);
      running.delete(job);
      runs.push({ ...run, at });
      search = withRun(search, { ...run, at });
      report();
    }
  }

  report();
  const copies = mkdtempSync(join(home, "copies-"));
  const removeCopies = atTheEnd('rm -rf "$1" || { sleep 1; chmod -R u+w "$1"; rm -rf "$1"; }', copies);
  await Promise.all(Array.from({ length: jobs }, (_, job) => work(job, copies).catch((error) => failed.abort(error))));
  await removeCopies();
  signal.throwIfAborted();
  if (search.standing.verdict !== "undecided") journal.clear();
  return resultOf(repository, search.standing, runs);
}
