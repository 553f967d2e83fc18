import { type History, START } from "./history.js";
import { expected, type Marginals, sum } from "./posterior.js";

/**
 * - `found`: one suspect is the culprit.
 * - `no-failure`: nothing fails.
 * - `no-change`: it fails as often at the start. Where the start cannot be tested, the first commit may be the cause.
 * - `skipped`: what could not be tested keeps several suspects from being told apart.
 * - `undecided`: the runs are used up.
 */
export type Verdict = "found" | "no-failure" | "no-change" | "skipped" | "undecided";

export interface Standing {
  /** Absent while the search goes on. */
  verdict?: Verdict;
  /** For each suspect. With `noCulprit`, they sum to 1. */
  probabilities: number[];
  noCulprit: number;
  /** The fewest suspects that hold nearly all of the suspects' probability, likeliest first. */
  remaining: number[];
  /** The estimated failure rates without the culprit, and with it. */
  rates: { before: number; after: number };
}

export interface Circumstances {
  /** Whether each suspect that was tried could be tested. */
  testable: ReadonlyMap<number, boolean>;
  canTestStart: boolean;
  hasFailed: boolean;
  isSpent: boolean;
  confidence: number;
}

/** The likeliest set of suspects that no possible test tells apart. "No culprit" is the last suspect. */
function likeliestGroup(history: History, probabilities: Float64Array, known: Circumstances): number[] {
  // Each test gets a scattered number. Suspects that are in play in the same tests have the same total.
  const changes = new Float64Array(history.length + 1);
  let allTests = Number(known.canTestStart);
  history.forEach((spans, at) => {
    if (known.testable.get(at) === false) return;
    const mark = 2 + Math.floor(2 ** 36 * Math.abs(Math.sin(at + 1)));
    allTests += mark;
    for (const [from, to] of spans) {
      changes[from] = (changes[from] ?? 0) + mark;
      changes[to + 1] = (changes[to + 1] ?? 0) - mark;
    }
  });
  let running = 0;
  const totals = changes.map((change) => (running += change));
  // An older failure is in play in every test, and a test that never fails in none.
  totals[history.length] = known.hasFailed ? allTests : 0;
  const masses = new Map<number, number>();
  totals.forEach((total, i) => {
    masses.set(total, (masses.get(total) ?? 0) + (probabilities[i] ?? 0));
  });
  const [likeliest, mass] = [...masses].reduce((best, other) => (other[1] > best[1] ? other : best));
  return mass < known.confidence ? [] : [...totals.keys()].filter((i) => totals[i] === likeliest && probabilities[i]);
}

function verdictOf(history: History, probabilities: Float64Array, known: Circumstances): Verdict | undefined {
  const none = history.length;
  const sure = probabilities.findIndex((probability) => probability >= known.confidence);
  if (sure === none) return known.hasFailed ? "no-change" : "no-failure";
  if (sure >= 0) return "found";
  const hasSkips = [...known.testable.values()].includes(false);
  const group = hasSkips || !known.canTestStart ? likeliestGroup(history, probabilities, known) : [];
  const isHidden = known.testable.get(START) === false || group.some((at) => known.testable.get(at) === false);
  if (group.length > 0) return isHidden ? "skipped" : "no-change";
  if (!known.isSpent) return undefined;
  return known.hasFailed ? "undecided" : "no-failure";
}

export function standingOf(history: History, rates: number[], marginals: Marginals, known: Circumstances): Standing {
  const probabilities = Array.from(marginals.probabilities.subarray(0, -1));
  const verdict = verdictOf(history, marginals.probabilities, known);
  const likeliest = [...probabilities.keys()].sort((a, b) => (probabilities[b] ?? 0) - (probabilities[a] ?? 0));
  let missing = known.confidence * sum(probabilities);
  const remaining = likeliest.filter((at) => {
    const isNeeded = missing > 0;
    missing -= probabilities[at] ?? 0;
    return isNeeded;
  });
  const rate = (side: "before" | "after") => sum(marginals.cells.map((one) => one.mass * expected(one[side], rates)));
  return {
    ...(verdict && { verdict }),
    probabilities,
    noCulprit: marginals.probabilities.at(-1) ?? 0,
    remaining,
    rates: { before: rate("before"), after: rate("after") },
  };
}
