import { setMaxListeners } from "node:events";
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Costs, plannedChange } from "../plan.js";
import { sum } from "../posterior.js";
import { openCopy } from "./copy.js";
import { type Commands, inputsOf, setupOf } from "./inputs.js";
import { openJournal } from "./journal.js";
import { atTheEnd, type Environment } from "./processes.js";
import { RangeSearch } from "./range.js";
import { BisectError, readRepository } from "./repository.js";

export type { Tally } from "../checks.js";
export { BisectError, type Commit } from "./repository.js";
export type BisectResult = ReturnType<RangeSearch["result"]>;
export type Progress = ReturnType<RangeSearch["progress"]>;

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

/** A checkout this quick is not worth more runs to avoid. */
const QUICK_CHECKOUT_MS = 250;

type Times = Record<"checkout" | "build" | "firstRun" | "laterRun", number[]>;

/** What a run and a change of commit cost, by the times measured so far. */
function costsFrom(current: number | undefined, times: Times): Costs {
  const mean = (values: number[]) => sum(values) / (values.length || 1);
  const run = mean(times.laterRun) || mean(times.firstRun) || 1;
  // The first checkout writes every file, and the others only what differs.
  const checkout = mean(times.checkout.slice(times.checkout.length > 1 ? 1 : 0));
  // A first run may have caches to fill.
  const switching = checkout + Math.max(0, mean(times.firstRun) - run);
  const change = plannedChange(mean(times.build) + (switching < QUICK_CHECKOUT_MS ? 0 : switching), run);
  return (at) => ({ change: at === current ? 0 : change, run });
}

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
  let search = new RangeSearch(repository, runs);
  const running = new Map<number, string>();
  const times: Times = { checkout: [], build: [], firstRun: [], laterRun: [] };

  async function timed<Result>(kind: keyof Times, work: () => Promise<Result>): Promise<Result> {
    const began = performance.now();
    return work().finally(() => times[kind].push(performance.now() - began));
  }

  async function work(job: number, copies: string) {
    const own = await openCopy(join(copies, `${job}`), repository, inputs, options);
    let current = "";
    for (;;) {
      search = search.narrowed();
      const commit = search.next([...running.values()], costsFrom(search.places.get(current), times));
      if (!commit) return;
      const isFirst = commit !== current;
      current = commit;
      running.set(job, commit);
      let skip = isFirst ? await timed("checkout", () => own.switchTo(commit)) : undefined;
      if (isFirst) skip ??= await timed("build", own.build);
      const outcome = skip ?? (await timed(isFirst ? "firstRun" : "laterRun", () => own.test(timeoutMs)));
      const run = { commit, isFirst, ...outcome };
      journal.add(run);
      running.delete(job);
      search.add(run);
      options.onProgress?.(search.progress());
    }
  }

  options.onProgress?.(search.progress());
  const copies = mkdtempSync(join(realpathSync(tmpdir()), "booster-copies-"));
  const removeCopies = atTheEnd('rm -rf "$1" || { sleep 1; chmod -R u+w "$1"; rm -rf "$1"; }', copies);
  await Promise.all(Array.from({ length: jobs }, (_, job) => work(job, copies).catch((error) => failed.abort(error))));
  await removeCopies();
  signal.throwIfAborted();
  const result = search.result();
  if (result.verdict !== "undecided") journal.clear();
  return result;
}
