import type { SessionView } from "@x/booster-core";
import { countOf, heading, paragraph, quote } from "@x/renderers";
import { renderPage, titleOf } from "@x/renderers/page";
import { narrowingBlocks, narrowingTerms } from "./narrowing.js";
import { runGraph } from "./run.js";
import { scoreTerms } from "./scores.js";
import { sampleBlocks, solutionsBlocks, tallyTerms, voteBlocks } from "./vote.js";
import { whyStopped } from "./why.js";
import { section } from "./wording.js";

function factsOf({ id, diagnostics }: SessionView): string[] {
  const { provider, lastModel, totalCalls, tokenUsage } = diagnostics;
  const tokens = tokenUsage.inputTokens + tokenUsage.outputTokens;
  return [
    lastModel ? `${lastModel} (${provider})` : provider,
    countOf(totalCalls, "model call"),
    ...(tokens > 0 ? [countOf(tokens, "token")] : []),
    `session ${id}`,
  ];
}

/** A run, a search or a vote as one self-contained HTML file. It takes a whole view. */
export function renderSessionPage(session: SessionView): string {
  const { state, vote, solutions, diagnostics, narrowing } = session;
  const title = titleOf(state.task);
  // A search has its own headline, which follows the evidence.
  const final = state.steps.findLast((step) => step.final && !(narrowing && step.source === "heuristic"));
  const observations = narrowing ? [] : state.uncertainty?.observations?.map(({ text }) => text);
  const ending = [
    session.message ?? [],
    diagnostics.stoppedBecause ? whyStopped(diagnostics.stoppedBecause) : [],
  ].flat();
  const summary = [
    ...(title === state.task.trim() ? [] : [heading(2, "Task"), quote(state.task)]),
    ...(final && !session.culprit ? [heading(2, "Final step"), quote(final.text)] : []),
    ...(vote ? voteBlocks(vote) : []),
    ...(solutions ? solutionsBlocks(solutions) : []),
    ...narrowingBlocks(session),
    ...(ending.length > 0 && !session.probe && !session.verdict
      ? [heading(2, "End of the run"), paragraph(ending.join(" "))]
      : []),
    ...section("Observations", observations),
    ...section("Errors", diagnostics.errors),
  ];
  const terms = [...tallyTerms(vote ?? solutions), ...narrowingTerms(session), ...scoreTerms(session)];
  const appendix = [
    ...(vote ? sampleBlocks(vote) : []),
    ...section("Hints", state.hints),
    ...section("What the figures mean", terms),
  ];
  const graph = runGraph(session);
  return renderPage({ kind: "Reasoning Booster", title, facts: factsOf(session), summary, graph, appendix });
}
