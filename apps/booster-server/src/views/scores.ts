import type { Candidate, Iteration, ScoreParts, SessionView } from "@x/booster-core";
import { type Block, type Text, table } from "@x/renderers";
import { term } from "./wording.js";

/** The name of each part of a score, and what it is given for. */
export const PARTS: Record<keyof ScoreParts, [name: string, givenFor: string]> = {
  rules: ["Wording", "being short, specific and easy to check"],
  novelty: ["Novelty", "differing from the steps before it"],
  consistency: ["Consistency", "fitting the task and the checked facts"],
  information: ["Information", "what its check should reveal for its cost"],
  final: ["Answer", "stating an answer"],
  rank: ["Rank", "its place in the order: heuristic steps go last and by stage, and the test that reveals most first"],
};

/** Stands for the applied step, whose text is just above. */
const CHOSEN = { strong: "✓ This step" };

/** With every digit that the engine keeps, so that the parts add up as shown. */
const figure = (value: number): string => value.toFixed(3).replace("-", "−");

const partsOf = ({ parts }: Candidate) => (Object.keys(PARTS) as (keyof ScoreParts)[]).filter((key) => parts?.[key]);

/** The score of a lone candidate decided nothing. */
const isContested = ({ candidates }: Iteration): boolean => candidates.length > 1;

/** The parts go under each candidate: as columns they would not fit on a phone. */
function candidateCell(candidate: Candidate, isChosen: boolean): Text {
  const { proposal, parts } = candidate;
  const text = isChosen ? CHOSEN : `${proposal.text}${proposal.source === "heuristic" ? " (heuristic)" : ""}`;
  const sum = partsOf(candidate).map((key) => `${PARTS[key][0]}\u00a0${figure(parts?.[key] ?? 0)}`);
  return [text, sum.length > 0 ? `\n${sum.join(" · ")}` : ""];
}

export function scoreTables(iteration: Iteration, bestScore: number): Block[] {
  const { candidates, chosen, beam = [] } = iteration;
  const rows = candidates.map((candidate, index): Text[] => [
    candidateCell(candidate, index === 0),
    { meter: candidate.score.totalScore / bestScore, label: figure(candidate.score.totalScore) },
  ]);
  const paths = beam.map(({ steps: [first = "", ...later], value }, index): Text[] => [
    [first === chosen.proposal.text ? CHOSEN : first, ...later.map((step) => ` → ${step}`)],
    index === 0 ? { strong: figure(value) } : figure(value),
  ]);
  return [
    ...(isContested(iteration) ? [table(["Candidate", "Total"], rows)] : []),
    ...(paths.length > 0 ? [table(["Look-ahead", "Value"], paths)] : []),
  ];
}

/** What each figure in the run's tables means. */
export function scoreTerms({ history }: SessionView): Text[] {
  const candidates = history.filter(isContested).flatMap(({ candidates }) => candidates);
  const parts = [...new Set(candidates.flatMap(partsOf))].map((key) => term(PARTS[key][0], `for ${PARTS[key][1]}.`));
  const total = "the sum of its weighted parts. It orders the candidates, and is no probability of being right.";
  const value = "the mean total of a candidate and of the steps that could follow it.";
  return [
    ...(candidates.length > 0 ? [term("Total", total), ...parts] : []),
    ...(history.some(({ beam }) => beam) ? [term("Value", value)] : []),
  ];
}
