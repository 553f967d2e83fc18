import { createLoopDetector } from "@x/coconut-core/loops";
import { levenshtein, read } from "@x/similarity";
import { percent, printTable } from "../benchmark.js";
import type { Pair } from "./data.js";

/** The two constants of the score: the threshold, and the weight of a word that only one thought has. */
const THRESHOLDS = [0.7, 0.75, 0.8, 0.85, 0.9];
const WEIGHTS = [0.3, 0.4, 0.5, 0.75, 1];

interface Candidate {
  name: string;
  /** For each pair, whether it raises an alarm. */
  alarms: boolean[];
}

export function tally(pairs: Pair[], alarms: boolean[], counts: (pair: Pair) => boolean = () => true) {
  const raised = pairs.filter((pair, at) => counts(pair) && alarms[at]);
  const right = raised.filter(({ isRepeat }) => isRepeat).length;
  const repeats = pairs.filter((pair) => counts(pair) && pair.isRepeat).length;
  return {
    f1: (2 * right) / (raised.length + repeats),
    precision: percent(right, raised.length),
    recall: percent(right, repeats),
  };
}

/** Each run is judged with the constants that did best on all the other runs. */
export function crossValidate(pairs: Pair[]): void {
  const features = pairs.map(({ chain: [earlier, later] }) => {
    const [a, b] = [read(earlier).keys, read(later).keys];
    const shared = [...b].filter((key) => a.has(key)).length;
    // With no threshold, only the vetoes are left.
    const detector = createLoopDetector({ cycleDetectionThreshold: 0 });
    detector.add(earlier);
    const allowed = detector.check(later) !== undefined;
    return { allowed, edit: levenshtein(earlier, later), shared, differing: a.size + b.size - 2 * shared };
  });
  const families: Record<string, Candidate[]> = {
    "Levenshtein alone": THRESHOLDS.map((threshold) => ({
      name: `threshold ${threshold}`,
      alarms: features.map(({ edit }) => edit >= threshold),
    })),
    "The detector's rule": THRESHOLDS.flatMap((threshold) =>
      WEIGHTS.map((weight) => ({
        name: `threshold ${threshold}, weight ${weight}`,
        alarms: features.map(
          ({ allowed, edit, shared, differing }) =>
            allowed && (edit >= threshold || shared / (shared + weight * differing) >= threshold),
        ),
      })),
    ),
  };

  const runs = [...new Set(pairs.map(({ run }) => run))];
  const rows = Object.entries(families).map(([Rule, candidates]) => {
    const bestWithout = (left: number) =>
      candidates
        .map((candidate) => ({ candidate, ...tally(pairs, candidate.alarms, ({ run }) => run !== left) }))
        .reduce((best, next) => (next.f1 > best.f1 ? next : best)).candidate;
    const chosen = new Map(runs.map((run) => [run, bestWithout(run)]));
    const { f1, precision, recall } = tally(
      pairs,
      pairs.map(({ run }, at) => chosen.get(run)?.alarms[at] === true),
    );
    const names = [...chosen.values()].map(({ name }) => name);
    const Chosen = [...new Set(names)].map((name) => `${name} (${names.filter((other) => other === name).length})`);
    return { Rule, F1: f1.toFixed(3), Precision: precision, Recall: recall, "Chosen (folds)": Chosen.join("; ") };
  });
  printTable(`Loop F1 on agent-runs (${pairs.length} pairs), leaving out each of ${runs.length} runs in turn`, rows);
}
