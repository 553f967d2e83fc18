import type { Solutions, VoteOutcome } from "@x/booster-core";
import { type Block, countOf, heading, paragraph, quote, type Text, table } from "@x/renderers";
import { percent, section, slipText, term } from "./wording.js";

const COUNTS = [
  { key: "repaired", column: "Repaired", meaning: "reached this answer only once its arithmetic was recomputed." },
  { key: "refuted", column: "Refuted", meaning: "holds a false claim that could not be repaired. They weigh less." },
] as const;

const countsIn = (tally: Solutions["tally"] = []) => COUNTS.filter(({ key }) => tally.some((entry) => entry[key]));

/** Each answer with its votes, then what was wrong in the samples. */
function tallyBlocks({ tally, samples, message, repairs = [] }: Solutions, winner?: string | null): Block[] {
  const counts = countsIn(tally);
  const unanswered = samples - tally.reduce((sum, { votes }) => sum + votes, 0);
  const entries: typeof tally = unanswered > 0 ? [...tally, { answer: "(no answer)", votes: unanswered }] : tally;
  const rows = entries.map((entry): Text[] => [
    entry.answer === winner ? { strong: `✓ ${winner}` } : entry.answer,
    { meter: entry.votes / samples, label: String(entry.votes) },
    ...counts.map(({ key }) => String(entry[key] ?? 0)),
  ]);
  const refutations = tally.flatMap(({ answer, falseClaims = [] }) =>
    falseClaims.map((slip): Text => ["Behind ", { strong: answer }, `: ${slipText(slip)}`]),
  );
  const slipsBySample = repairs.map(
    ({ sample, from, to, votes, slips, moreSlips }): Text => [
      sample ? `Sample ${sample}: ` : `The first of ${countOf(votes, "sample")}: `,
      { strong: `${from} → ${to}` },
      ...slips.map((slip) => `\n${slipText(slip)}`),
      moreSlips ? `\nand ${moreSlips} more` : "",
    ],
  );
  return [
    ...(message ? [paragraph(message)] : []),
    ...(rows.length > 0 ? [table(["Answer", "Votes", ...counts.map(({ column }) => column)], rows)] : []),
    ...section("False claims", refutations),
    ...section("Repairs", slipsBySample),
  ];
}

export function voteBlocks(vote: VoteOutcome): Block[] {
  const { answer, agreement, samples } = vote;
  const drawn = countOf(samples, "sample");
  const result =
    answer === null
      ? paragraph(`No answer after ${drawn}.`)
      : paragraph({ strong: answer }, `, with ${percent(agreement)} agreement over ${drawn}.`);
  return [heading(2, "Vote"), result, ...tallyBlocks(vote, answer)];
}

/** The whole solutions that `solve` took its steps from. */
export function solutionsBlocks(solutions: Solutions): Block[] {
  const { tally, samples, solutionRepaired } = solutions;
  const agreeing = Math.max(...tally.map(({ votes }) => votes));
  let support = `${agreeing} of the ${samples} solutions agree.`;
  if (samples === 1) support = "Only one solution was drawn, so nothing confirms its answer.";
  else if (agreeing === 1) support = `The ${samples} solutions all differ, so the final answer is in doubt.`;
  const rewritten = solutionRepaired
    ? " The steps are from a solution that was rewritten with its slips repaired."
    : "";
  return [heading(2, "Solutions"), paragraph(support, rewritten), ...tallyBlocks(solutions)];
}

export function sampleBlocks({ solution, solutionRepaired }: VoteOutcome): Block[] {
  const title = solutionRepaired ? "A solution, rewritten with its slips repaired" : "A solution that gave this answer";
  return solution ? [heading(2, title), quote(solution)] : [];
}

export const tallyTerms = (drawn: Solutions | undefined): Text[] =>
  countsIn(drawn?.tally).map(({ column, meaning }) => term(column, `those of the votes whose sample ${meaning}`));
