import { setMaxListeners } from "node:events";
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tallyOf } from "../checks.js";
import { openCopy } from "./copy.js";
import { type Commands, inputsOf, setupOf } from "./inputs.js";
import { openJournal, type Run } from "./journal.js";
import { atTheEnd, type Environment } from "./processes.js";
import { RangeSearch } from "./range.js";
import { BisectError, type Commit, readRepository } from "./repository.js";
import { type BisectResult, resultOf } from "./result.js";
import { createTimings } from "./timings.js";

export type { Tally } from "../checks.js";
export { BisectError, type BisectResult, type Commit };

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
  /** Keeps the runs of an unfinished search. Without it, or if it cannot be written, the temporary folder does. */
  stateFolder?: string;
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

/** Finds the commit that made a command fail more often. It writes nothing to the repository. */
export async function bisect(options: BisectOptions): Promise<BisectResult> {
  const { range, command, jobs = 1, timeoutMs, cwd, env } = options;
  if (process.platform === "win32") throw new BisectError("bisect needs Linux or macOS. On Windows, run it in WSL.");
  if (!command[0]) throw new BisectError("Give the command that tests a commit.");
  if (!(jobs >= 1)) throw new BisectError("jobs must be 1 or more.");
  const failed = new AbortController();
  const signal = AbortSignal.any([failed.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  const repository = await readRepository({ cwd, env, signal }, range);
  const inputs = await inputsOf(repository, options);

  const journal = openJournal(options.stateFolder, [setupOf(repository, inputs, options), timeoutMs]);
  if (options.fresh) journal.clear();
  const known = new Set([repository.start, repository.bad, ...[...repository.parents.values()].flat()]);
  const runs = journal.read().filter(({ commit }) => known.has(commit));
  let searched = new RangeSearch(repository, runs);
  const timings = createTimings();
  const running = new Map<number, string>();

  function report() {
    const { remaining, probabilities } = searched.search.standing;
    const [at = 0] = remaining;
    const leader = { ...(searched.range.commits[at] as Commit), probability: probabilities[at] ?? 0 };
    options.onProgress?.({ remaining: remaining.length, leader, ...tallyOf(runs) });
  }

  function nextCommit(current: string): string | undefined {
    const { run, narrower } = searched.check();
    if (narrower?.commits.length) {
      searched = new RangeSearch(narrower, runs);
      return nextCommit(current);
    }
    if (narrower || run) return run;
    const made = tallyOf(runs).runs;
    if (runs.length - made >= (made > 0 ? MOST_SKIPS.inAll : MOST_SKIPS.beforeAnyRun)) return undefined;
    const { search, places } = searched;
    if (search.standing.verdict) return undefined;
    // Runs that are under way are taken to pass, so that the jobs do not all ask the same question.
    const underWay = [...running.values()].flatMap((commit) => places.get(commit) ?? []);
    const ahead = underWay.reduce((one, at) => one.with({ at, runs: 1, failures: 0 }), search);
    const costs = timings.costsFrom(places.get(current));
    const probe = ahead.next(costs) ?? search.next(costs);
    return probe && searched.hashOf(probe.at);
  }

  async function work(job: number, copies: string) {
    const own = await openCopy(join(copies, `${job}`), repository, inputs, options);
    let current = "";
    for (let next = nextCommit(current); next; next = nextCommit(current)) {
      const [commit, isFirst] = [next, next !== current];
      current = commit;
      running.set(job, commit);
      let obstacle = isFirst ? await timings.measure("checkout", () => own.switchTo(commit)) : undefined;
      if (isFirst) obstacle ??= await timings.measure("build", own.build);
      const outcome = obstacle
        ? { result: "skip" as const, output: obstacle }
        : await timings.measure(isFirst ? "firstRun" : "laterRun", () => own.test(timeoutMs));
      const run: Run = { commit, isFirst, ...outcome };
      journal.add(run);
      running.delete(job);
      runs.push(run);
      searched.add(run);
      report();
    }
  }

  report();
  const copies = mkdtempSync(join(realpathSync(tmpdir()), "booster-copies-"));
  const removeCopies = atTheEnd('rm -rf "$1" || { sleep 1; chmod -R u+w "$1"; rm -rf "$1"; }', copies);
  await Promise.all(Array.from({ length: jobs }, (_, job) => work(job, copies).catch((error) => failed.abort(error))));
  await removeCopies();
  signal.throwIfAborted();
  if (searched.search.standing.verdict !== "undecided") journal.clear();
  return resultOf(searched, runs);
}
