import { createLoopDetector } from "@x/coconut-core";
import type { Algorithm } from "@x/similarity";
import { distance } from "fastest-levenshtein";
import { type BenchOptions, percent, printTable, readRows } from "../benchmark.js";

export interface AgentRun {
  thoughts: string[];
  labels: (string | null)[];
}

export interface Solution {
  steps: string[];
  firstError: number | null;
}

/** Whether any thought of a chain raises an alarm. */
type Rule = (chain: string[]) => boolean;

export const plainSimilarity = (a: string, b: string): number => 1 - distance(a, b) / Math.max(a.length, b.length, 1);

const plainRule: Rule = (chain) =>
  chain.some((thought, at) => chain.slice(0, at).some((earlier) => plainSimilarity(thought, earlier) >= 0.8));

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
  const pairs = readRows<AgentRun>(options, "agent-runs").flatMap(({ thoughts, labels }, run) =>
    labels
      .map((label, at) => ({ chain: [thoughts[at - 1] ?? "", thoughts[at] ?? ""], label, run }))
      .filter(({ chain, label }) => label && chain.every((thought) => thought.trim())),
  );
  const maths = readRows<Solution>(options, "processbench");
  const templated = readRows<Solution>(options, "bigbench-mistake");
  const errorFree = (rows: Solution[]) => rows.filter((row) => row.firstError === null).map((row) => row.steps);
  const honest = {
    "False alarms, processbench": errorFree(maths),
    "False alarms, bigbench-mistake": errorFree(templated),
    "The same, all traces up to their first error": templated.map((row) =>
      row.steps.slice(0, row.firstError ?? undefined),
    ),
  };

  const repeats = pairs.filter(({ label }) => label === "Redundancy");
  const alarms = (rule: Rule, among: typeof pairs) => among.filter(({ chain }) => rule(chain)).length;
  const f1 = (rule: Rule, counts: (run: number) => boolean) => {
    const wanted = repeats.filter(({ run }) => counts(run));
    const raised = alarms(
      rule,
      pairs.filter(({ run }) => counts(run)),
    );
    return ((2 * alarms(rule, wanted)) / (raised + wanted.length)).toFixed(3);
  };
  const row = (Measure: string, measure: (rule: Rule) => string) => ({
    Measure,
    ...Object.fromEntries(Object.entries(RULES).map(([name, rule]) => [name, measure(rule)])),
  });

  printTable("Loop detection", [
    row(`Loop F1, agent-runs (${pairs.length} pairs, ${repeats.length} repeats)`, (rule) => f1(rule, () => true)),
    row("Its precision", (rule) => percent(alarms(rule, repeats), alarms(rule, pairs))),
    row("Its recall", (rule) => percent(alarms(rule, repeats), repeats.length)),
    row("F1 on even, odd runs", (rule) => [0, 1].map((half) => f1(rule, (run) => run % 2 === half)).join(", ")),
    ...Object.entries(honest).map(([name, chains]) =>
      row(`${name} (${chains.length})`, (rule) => percent(chains.filter(rule).length, chains.length)),
    ),
  ]);
}
