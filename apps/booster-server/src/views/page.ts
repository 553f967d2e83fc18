import type { SessionView, Uncertainty, VoteOutcome } from "@x/booster-core";
import { type Block, countOf, heading, list, paragraph, quote, type Text, table } from "@x/renderers";
import { renderPage, titleOf } from "@x/renderers/page";
import { runGraph } from "./run.js";

const percent = (share: number): string => `${Math.round(100 * share)}%`;

const section = (title: string, items: readonly Text[] = []): Block[] =>
  items.length > 0 ? [heading(2, title), list(items)] : [];

function voteBlocks({ answer, agreement, tally, samples, message }: VoteOutcome): Block[] {
  const votesCast = tally.reduce((sum, { votes }) => sum + votes, 0);
  const rows = tally.map((entry): Text[] => [
    entry.answer === answer ? { strong: `✓ ${entry.answer}` } : entry.answer,
    { meter: entry.votes / votesCast, label: String(entry.votes) },
    String(entry.refuted ?? 0),
  ]);
  const drawn = countOf(samples, "sample");
  return [
    heading(2, "Vote"),
    answer === null
      ? paragraph(`No answer after ${drawn}.`)
      : paragraph({ strong: answer }, `, with ${percent(agreement)} agreement over ${drawn}.`),
    ...(message ? [paragraph(message)] : []),
    ...(rows.length > 0 ? [table(["Answer", "Votes", "On a false claim"], rows)] : []),
  ];
}

function uncertaintyBlocks({ hypotheses = [], observations = [] }: Uncertainty): Block[] {
  const rows = hypotheses.map(({ name, prob }): Text[] => [
    prob > 0 ? name : `${name} (ruled out)`,
    { meter: prob, label: percent(prob) },
  ]);
  const seen = observations.map(({ text, ruledOut }) =>
    ruledOut?.length ? `${text} (rules out ${ruledOut.join(", ")})` : text,
  );
  return [...(rows.length > 0 ? [table(["Hypothesis", "Probability"], rows)] : []), ...section("Observations", seen)];
}

function factsOf({ id, diagnostics }: SessionView): string[] {
  const { provider, lastModel, totalCalls, tokenUsage, stoppedBecause } = diagnostics;
  const tokens = tokenUsage.inputTokens + tokenUsage.outputTokens;
  return [
    lastModel ? `${lastModel} (${provider})` : provider,
    countOf(totalCalls, "model call"),
    ...(tokens > 0 ? [countOf(tokens, "token")] : []),
    ...(stoppedBecause ? [`stopped: ${stoppedBecause}`] : []),
    `session ${id}`,
  ];
}

/** A run or a vote as one self-contained HTML file. */
export function renderSessionPage(session: SessionView): string {
  const { state, vote, diagnostics } = session;
  const title = titleOf(state.task);
  const final = state.steps.findLast((step) => step.final);
  const summary = [
    ...(title === state.task.trim() ? [] : [heading(2, "Task"), quote(state.task)]),
    ...(final ? [heading(2, "Final step"), quote(final.text)] : []),
    ...(vote ? voteBlocks(vote) : []),
    ...uncertaintyBlocks(state.uncertainty ?? {}),
    ...section("Errors", diagnostics.errors),
  ];
  const appendix = [
    ...(vote?.solution ? [heading(2, "A solution that gave this answer"), quote(vote.solution)] : []),
    ...section("Hints", state.hints),
  ];
  const graph = runGraph(session);
  return renderPage({ kind: "Reasoning Booster", title, facts: factsOf(session), summary, graph, appendix });
}
