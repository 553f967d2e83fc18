import { createLoopDetector } from "@x/coconut-core/loops";
import { type Algorithm, levenshtein } from "@x/similarity";
import { type BenchOptions, percent, printTable, readRows } from "../benchmark.js";
import { crossValidate, tally } from "./cross-validation.js";
import { readOutcomes, readPairs, type Solution } from "./data.js";

/** Whether any thought of a chain raises an alarm. */
type Rule = (chain: string[]) => boolean;

const plainRule: Rule = (chain) =>
  chain.some((thought, at) => chain.slice(0, at).some((earlier) => levenshtein(thought, earlier, 0.8) > 0));

const detectorRule =
  (similarityAlgorithm: Algorithm): Rule =>
  (chain) => {
    const detector = createLoopDetector({ similarityAlgorithm });
    return chain.some((thought) => detector.observe(thought));
  };

const RULES = {
  "Plain rule": plainRule,
  "Detector (default)": detectorRule("levenshtein"),
  "With jaccard": detectorRule("jaccard"),
  "With cosine": detectorRule("cosine"),
};

export function measureQuality(options: BenchOptions): void {
  const pairs = readPairs(options);
  crossValidate(pairs);

  const maths = readRows<Solution>(options, "processbench");
  const templated = readRows<Solution>(options, "bigbench-mistake");
  const outcomes = readOutcomes(options);
  const errorFree = (rows: Solution[]) => rows.filter((row) => row.firstError === null).map((row) => row.steps);
  const runs = (resolved: boolean) => outcomes.filter((run) => run.resolved === resolved).map((run) => run.thoughts);
  const chainsBySet = {
    "Resolved runs with an alarm, agent-actions": runs(true),
    "Unresolved runs with an alarm": runs(false),
    "False alarms, processbench": errorFree(maths),
    "False alarms, bigbench-mistake": errorFree(templated),
    "The same, all traces up to their first error": templated.map((row) =>
      row.steps.slice(0, row.firstError ?? undefined),
    ),
  };
  const row = (Measure: string, measure: (rule: Rule) => string) => ({
    Measure,
    ...Object.fromEntries(Object.entries(RULES).map(([name, rule]) => [name, measure(rule)])),
  });

  printTable("With the default constants, on rows that the rules were written with", [
    row("Loop F1, agent-runs", (rule) =>
      tally(
        pairs,
        pairs.map(({ chain }) => rule(chain)),
      ).f1.toFixed(3),
    ),
    ...Object.entries(chainsBySet).map(([name, chains]) =>
      row(`${name} (${chains.length})`, (rule) => percent(chains.filter(rule).length, chains.length)),
    ),
  ]);
}
