import type { VoteOutcome } from "@x/booster-core";
import { type Block, countOf, heading, paragraph, quote, type Text, table } from "@x/renderers";
import { percent, section, term } from "./wording.js";

const COUNTS = [
  {
    key: "repaired",
    column: "Repaired",
    meaning: "those of the votes whose sample reached this answer only once its arithmetic was recomputed.",
  },
  {
    key: "refuted",
    column: "On a false claim",
    meaning: "those of the votes whose sample holds a false claim that could not be repaired. They weigh less.",
  },
] as const;

const countsIn = ({ tally }: VoteOutcome) => COUNTS.filter(({ key }) => tally.some((entry) => entry[key]));

const repairsOf = ({ repairs = [] }: VoteOutcome): Text[] =>
  repairs.map(({ from, to, votes, slips }) => [
    { strong: `${from} → ${to}` },
    `, in ${countOf(votes, "sample")}`,
    ...slips.map(({ claim, actual }) => `\n${claim} (it is ${actual})`),
  ]);

export function voteBlocks(vote: VoteOutcome): Block[] {
  const { answer, agreement, tally, samples, message } = vote;
  const counts = countsIn(vote);
  const row = (name: Text, votes: number, parts: number[]): Text[] => [
    name,
    { meter: votes / samples, label: String(votes) },
    ...parts.map(String),
  ];
  const rows = tally.map((entry) =>
    row(
      entry.answer === answer ? { strong: `✓ ${entry.answer}` } : entry.answer,
      entry.votes,
      counts.map(({ key }) => entry[key] ?? 0),
    ),
  );
  const unanswered = samples - tally.reduce((sum, { votes }) => sum + votes, 0);
  if (unanswered > 0) rows.push(row("(no answer)", unanswered, Array(counts.length).fill(0)));
  const drawn = countOf(samples, "sample");
  return [
    heading(2, "Vote"),
    answer === null
      ? paragraph(`No answer after ${drawn}.`)
      : paragraph({ strong: answer }, `, with ${percent(agreement)} agreement over ${drawn}.`),
    ...(message ? [paragraph(message)] : []),
    ...(rows.length > 0 ? [table(["Answer", "Votes", ...counts.map(({ column }) => column)], rows)] : []),
    ...section("Repairs", repairsOf(vote)),
  ];
}

export const solutionBlocks = ({ solution }: VoteOutcome): Block[] =>
  solution ? [heading(2, "A solution that gave this answer"), quote(solution)] : [];

export const voteTerms = (vote: VoteOutcome): Text[] =>
  countsIn(vote).map(({ column, meaning }) => term(column, meaning));
