import { type History, type Span, START } from "./history.js";
import { bestProbe, type Costs, type Probe, testableChances } from "./plan.js";
import { type Marginals, marginalsOf, type Posterior, priorOf, type Runs, restricted, weighed } from "./posterior.js";
import { type RateHints, rateGrid } from "./rates.js";
import { type Standing, standingOf } from "./standing.js";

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

export const MAX_RUNS = 2_000;
const DOUBT = 0.001;
/** A commit of a shorter range needs as much evidence as one among so many. Else one pass and one failure convict it. */
const FEWEST_SUSPECTS = 16;

/**
 * A short search is cheap to confirm, and is the kind that a few lucky runs mislead. A long one knows its rates, and
 * its last percent would cost many runs. Chosen on tuning seeds of `bench -- search`.
 */
const confidenceAfter = (runs: number) => 1 - Math.min(0.025, Math.max(0.007, runs / 5_000));

interface State {
  posterior: Posterior;
  testable: ReadonlyMap<number, boolean>;
  runs: number;
  hasFailed: boolean;
}

/** A search for the one suspect that made a test fail more often. It never changes: `with` gives a new one. */
export class Search {
  #marginals?: Marginals;
  #standing?: Standing;

  private constructor(
    private readonly history: History,
    private readonly options: SearchOptions,
    private readonly state: State,
  ) {}

  static over(history: History, options: SearchOptions = {}): Search {
    const { priors = history.map(() => 1), mayBeNone = true, failureRate = 1 } = options;
    if (priors.length !== history.length) throw new RangeError("Give one prior for each suspect.");
    if (!(failureRate > 0 && failureRate <= 1)) throw new RangeError("failureRate must be above 0 and at most 1.");
    const none = options.canTestStart === false ? 1 : Math.max(1, FEWEST_SUSPECTS / history.length);
    const posterior = priorOf(rateGrid(options), priors, mayBeNone ? none : 0);
    return new Search(history, options, { posterior, testable: new Map(), runs: 0, hasFailed: false });
  }

  with(evidence: Evidence): Search {
    const { history, options, state } = this;
    const changed = (change: Partial<State>) => new Search(history, options, { ...state, ...change });
    const marking = (indexes: readonly number[], isTestable: boolean) =>
      new Map([...state.testable, ...indexes.map((at) => [at, isTestable] as const)]);
    if ("among" in evidence) return changed({ posterior: restricted(state.posterior, evidence.among) });
    if ("skipped" in evidence) return changed({ testable: marking([evidence.skipped].flat(), false) });

    const { runs, failures } = evidence;
    if (!(runs >= 1 && (failures === "some" || (failures >= 0 && failures <= runs)))) {
      throw new RangeError(`${failures} failures in ${runs} runs are not possible.`);
    }
    const inPlay = "inPlay" in evidence ? evidence.inPlay : evidence.at === START ? [] : history[evidence.at];
    if (!inPlay) throw new RangeError(`The suspects are numbered from 0 to ${history.length - 1}.`);
    return changed({
      posterior: weighed(state.posterior, inPlay, evidence, options.doubt ?? DOUBT),
      testable: "at" in evidence ? marking([evidence.at], true) : state.testable,
      runs: state.runs + runs,
      hasFailed: state.hasFailed || failures !== 0,
    });
  }

  get standing(): Standing {
    const { posterior, testable, hasFailed, runs } = this.state;
    const { maxRuns = MAX_RUNS, confidence = confidenceAfter(hasFailed ? runs : 0) } = this.options;
    const known = { testable, hasFailed, confidence, isSpent: runs >= maxRuns, canTestStart: this.#canTestStart };
    this.#marginals ??= marginalsOf(posterior);
    this.#standing ??= standingOf(this.history, posterior.grid.rates, this.#marginals, known);
    return this.#standing;
  }

  /** What to run next, or nothing once there is a verdict. By default, a change of suspect is free. */
  next(costs: Costs = () => ({ change: 0, run: 1 })): Probe | undefined {
    const { posterior, testable } = this.state;
    if (this.standing.verdict) return undefined;
    const chances = testableChances(this.history.length, testable);
    const options = [...this.history.keys(), ...(this.#canTestStart ? [START] : [])]
      .filter((at) => testable.get(at) !== false)
      .map((at) => {
        const { change, run } = costs(at);
        // A try that ends in a skip costs a change and a run, for nothing.
        const wasted = (change + run) * (1 / (chances[at] ?? 1) - 1);
        return { at, change: change + wasted, run };
      });
    return bestProbe(this.history, posterior, this.#marginals ?? marginalsOf(posterior), options);
  }

  get #canTestStart(): boolean {
    return this.options.canTestStart !== false && this.state.testable.get(START) !== false;
  }
}
