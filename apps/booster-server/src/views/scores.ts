import type { Candidate, Iteration, ScoreParts, SessionView } from "@x/booster-core";
import { type Block, type Text, table } from "@x/renderers";
import { term } from "./wording.js";

/** In the order of their columns. `wins` completes "mainly for …". */
export const PARTS: Record<keyof ScoreParts, { column: string; meaning: string; wins: string }> = {
  rules: {
    column: "Wording",
    meaning: "for being short, specific and easy to check.",
    wins: "being specific and easy to check",
  },
  novelty: {
    column: "Novelty",
    meaning: "for differing from the steps before it.",
    wins: "adding something new",
  },
  consistency: {
    column: "Consistency",
    meaning: "for keeping to the task and making a claim that holds. It is 0 if the step conflicts with what is known.",
    wins: "fitting the task and the checked facts",
  },
  information: {
    column: "Information",
    meaning: "for what its check is expected to reveal, against its cost.",
    wins: "what it should reveal for its cost",
  },
  final: {
    column: "Answer",
    meaning: "for stating the answer.",
    wins: "stating an answer",
  },
  rank: {
    column: "Rank",
    meaning:
      "taken off when a rule puts another first: heuristic steps go last and in their order, and the test that reveals most goes first.",
    wins: "being next in order",
  },
};

export const PART_NAMES = Object.keys(PARTS) as (keyof ScoreParts)[];

/** Stands for the applied step, whose text is just above. */
const CHOSEN = { strong: "✓ This step" };

/** With every digit that the engine keeps, so that the parts add up as shown. */
const figure = (value: number): string => value.toFixed(3).replace("-", "−");

/** A column of zeros is left out. */
const partsIn = (candidates: readonly Candidate[]) =>
  PART_NAMES.filter((name) => candidates.some(({ parts }) => parts?.[name]));

/** The score of a lone candidate decided nothing. */
const isContested = ({ candidates }: Iteration): boolean => candidates.length > 1;

export function scoreTables(iteration: Iteration, bestScore: number): Block[] {
  if (!isContested(iteration)) return [];
  const { candidates, beam } = iteration;
  const names = partsIn(candidates);
  const rows = candidates.map(({ proposal, score, parts }, index): Text[] => [
    index === 0 ? CHOSEN : `${proposal.text}${proposal.source === "heuristic" ? " (heuristic)" : ""}`,
    { meter: score.totalScore / bestScore, label: figure(score.totalScore) },
    ...names.map((name) => figure(parts?.[name] ?? 0)),
  ]);
  const paths = (beam ?? []).map(({ steps, value }, index): Text[] => [
    [
      steps[0] === candidates[0]?.proposal.text ? CHOSEN : (steps[0] ?? ""),
      ...steps.slice(1).map((step) => ` → ${step}`),
    ],
    index === 0 ? { strong: figure(value) } : figure(value),
  ]);
  return [
    table(["Candidate", "Total", ...names.map((name) => PARTS[name].column)], rows),
    ...(beam ? [table(["Look-ahead", "Value"], paths)] : []),
  ];
}

/** What each column of the run's tables means. */
export function scoreTerms(session: SessionView): Text[] {
  const history = session.history.filter(isContested);
  if (history.length === 0) return [];
  const names = partsIn(history.flatMap(({ candidates }) => candidates));
  const sum = names.length > 0 ? "the sum of the columns after it, each already weighted. " : "";
  return [
    term("Total", `${sum}It orders the candidates that passed the exact checks, and is no probability of being right.`),
    ...names.map((name) => term(PARTS[name].column, PARTS[name].meaning)),
    ...(history.some(({ beam }) => beam)
      ? [term("Value", "the mean total of a candidate and of the steps that could follow it.")]
      : []),
  ];
}
