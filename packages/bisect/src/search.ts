import { type History, type Span, START } from "./history.js";
import { bestProbe, type Costs, type Probe } from "./plan.js";
import {
  type Marginals,
  marginalsOf,
  type Posterior,
  priorOf,
  type Runs,
  restricted,
  sum,
  weighed,
} from "./posterior.js";
import type { RateHints } from "./rates.js";

export interface SearchOptions extends RateHints {
  /** A weight for each suspect. They are alike by default. */
  priors?: readonly number[];
  /** False when one of the suspects is known to be the cause. */
  mayBeNone?: boolean;
  /** False when nothing older than the first suspect can be run. */
  canTestStart?: boolean;
  /** The chance that a report is mistaken. The default suits reports that a program makes. */
  doubt?: number;
  /** The probability at which the search ends. By default 99.3%, and down to 97.5% in a long search. */
  confidence?: number;
  /** After this many runs, the verdict is `undecided`. */
  maxRuns?: number;
}

export type Evidence =
  /** Runs of a suspect, or of `START`. */
  | ({ at: number } & Runs)
  /** Runs with only these in play. */
  | ({ inPlay: readonly Span[] } & Runs)
  /** These cannot be tested. */
  | { skipped: number | readonly number[] }
  /** Every other suspect is ruled out. */
  | { among: readonly Span[] };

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

export const MAX_RUNS = 2_000;
const DOUBT = 0.001;
/** A commit of a shorter range needs as much evidence as one among so many. Else one pass and one failure convict it. */
const FEWEST_SUSPECTS = 16;

/**
 * A short search is cheap to confirm, and is the kind that a few lucky runs mislead. A long one knows its rates, and
 * its last percent would cost many runs. Chosen on tuning seeds of `bench -- search`.
 */
const confidenceAfter = (runs: number) => 1 - Math.min(0.025, Math.max(0.007, runs / 5_000));

interface State extends SearchOptions {
  history: History;
  posterior: Posterior;
  /** Whether each suspect that was tried could be tested. */
  testable: ReadonlyMap<number, boolean>;
  runs: number;
  hasFailed: boolean;
}

const canTest = ({ testable, canTestStart = true }: State, at: number): boolean =>
  testable.get(at) !== false && (at !== START || canTestStart);

/** A search for the one suspect that made a test fail more often. It never changes: `with` gives a new one. */
export class Search {
  #marginals?: Marginals;
  #standing?: Standing;

  private constructor(private readonly state: State) {}

  static over(history: History, options: SearchOptions = {}): Search {
    const { priors = history.map(() => 1), mayBeNone = true, failureRate = 1 } = options;
    if (priors.length !== history.length) throw new RangeError("Give one prior for each suspect.");
    if (!(failureRate > 0 && failureRate <= 1)) throw new RangeError("failureRate must be above 0 and at most 1.");
    const none = options.canTestStart === false ? 1 : Math.max(1, FEWEST_SUSPECTS / history.length);
    const posterior = priorOf(options, priors, mayBeNone ? none : 0);
    return new Search({ ...options, history, posterior, testable: new Map(), runs: 0, hasFailed: false });
  }

  with(evidence: Evidence): Search {
    const { state } = this;
    const { history, posterior, testable, doubt = DOUBT } = state;
    const marking = (indexes: readonly number[], isTestable: boolean) =>
      new Map([...testable, ...indexes.map((at) => [at, isTestable] as const)]);
    if ("among" in evidence) return new Search({ ...state, posterior: restricted(posterior, evidence.among) });
    if ("skipped" in evidence) return new Search({ ...state, testable: marking([evidence.skipped].flat(), false) });

    const { runs, failures } = evidence;
    if (!(runs >= 1 && (failures === "some" || (failures >= 0 && failures <= runs)))) {
      throw new RangeError(`${failures} failures in ${runs} runs are not possible.`);
    }
    const inPlay = "inPlay" in evidence ? evidence.inPlay : evidence.at === START ? [] : history[evidence.at];
    if (!inPlay) throw new RangeError(`The suspects are numbered from 0 to ${history.length - 1}.`);
    return new Search({
      ...state,
      posterior: weighed(posterior, inPlay, evidence, doubt),
      testable: "at" in evidence ? marking([evidence.at], true) : testable,
      runs: state.runs + runs,
      hasFailed: state.hasFailed || failures !== 0,
    });
  }

  get standing(): Standing {
    this.#marginals ??= marginalsOf(this.state.posterior);
    this.#standing ??= standingOf(this.state, this.#marginals);
    return this.#standing;
  }

  /** What to run next, or nothing once there is a verdict. By default, a change of suspect is free. */
  next(costs: Costs = () => ({ change: 0, run: 1 })): Probe | undefined {
    if (this.standing.verdict) return undefined;
    const { history, posterior, testable } = this.state;
    const candidates = [...history.keys(), START].filter((at) => canTest(this.state, at));
    return bestProbe(history, this.#marginals ?? marginalsOf(posterior), candidates, testable, costs);
  }
}

function standingOf(state: State, { probabilities: all, meanRates }: Marginals): Standing {
  const { confidence = confidenceAfter(state.hasFailed ? state.runs : 0) } = state;
  const verdict = verdictOf(state, all, confidence);
  const probabilities = all.slice(0, -1);
  const likeliest = [...probabilities.keys()].sort((a, b) => (all[b] ?? 0) - (all[a] ?? 0));
  let missing = confidence * sum(probabilities);
  const remaining = likeliest.filter((at) => {
    const isNeeded = missing > 0;
    missing -= probabilities[at] ?? 0;
    return isNeeded;
  });
  return { ...(verdict && { verdict }), probabilities, noCulprit: all.at(-1) ?? 0, remaining, rates: meanRates };
}

/** "No culprit" is the last of `probabilities`. */
function verdictOf(state: State, probabilities: number[], confidence: number): Verdict | undefined {
  const { history, testable, hasFailed, runs, maxRuns = MAX_RUNS } = state;
  const sure = probabilities.findIndex((probability) => probability >= confidence);
  if (sure === history.length) return hasFailed ? "no-change" : "no-failure";
  if (sure >= 0) return "found";
  if ([...testable.values()].includes(false) || !canTest(state, START)) {
    const groups = inseparable(state, probabilities);
    const group = groups.find((members) => sum(members.map((at) => probabilities[at] ?? 0)) >= confidence);
    if (group) return [START, ...group].some((at) => testable.get(at) === false) ? "skipped" : "no-change";
  }
  if (runs < maxRuns) return undefined;
  return hasFailed ? "undecided" : "no-failure";
}

/** The open suspects, in sets that no possible test tells apart. */
function inseparable(state: State, probabilities: number[]): number[][] {
  const { history, hasFailed } = state;
  // Each test gets a scattered number. Suspects that are in play in the same tests have the same total.
  const changes = new Float64Array(history.length + 1);
  let allTests = Number(canTest(state, START));
  history.forEach((spans, at) => {
    const mark = canTest(state, at) ? 2 + Math.floor(2 ** 36 * Math.abs(Math.sin(at + 1))) : 0;
    allTests += mark;
    for (const [from, to] of spans) {
      changes[from] = (changes[from] ?? 0) + mark;
      changes[to + 1] = (changes[to + 1] ?? 0) - mark;
    }
  });
  let running = 0;
  // An older failure is in play in every test, and a test that never fails in none.
  const totals = changes.map((change) => (running += change)).with(-1, hasFailed ? allTests : 0);
  const groups = new Map<number, number[]>();
  for (const [at, total] of totals.entries()) {
    if (!groups.has(total)) groups.set(total, []);
    if (probabilities[at]) groups.get(total)?.push(at);
  }
  return [...groups.values()];
}
