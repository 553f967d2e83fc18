import type { SessionView, StopReason, VoteStop } from "@x/booster-core";
import { countOf, heading, paragraph, quote } from "@x/renderers";
import { renderPage, titleOf } from "@x/renderers/page";
import { narrowingBlocks, narrowingTerms } from "./narrowing.js";
import { runGraph, scoreTerms } from "./run.js";
import { sampleBlocks, solutionsBlocks, tallyTerms, voteBlocks } from "./vote.js";
import { section } from "./wording.js";

const STOPS: Record<StopReason | VoteStop, string> & Partial<Record<string, string>> = {
  iterations: "it took as many steps as were asked for",
  "final-step": "a step stated the answer",
  "max-steps": "the session holds as many steps as it may",
  "no-new-steps": "there was no further step to take",
  "awaiting-observation": "it needs the result of a test to go on",
  deadline: "time ran out",
  "rate-limited": "the provider was limiting the rate of calls",
  decided: "more samples were unlikely to change the answer",
  "no-consensus": "no answer was pulling ahead, and more samples were unlikely to change that",
  "max-samples": "it drew as many samples as it may before one answer was clearly ahead",
  failed: "the calls to the model failed",
};

function factsOf({ id, diagnostics }: SessionView): string[] {
  const { provider, lastModel, totalCalls, tokenUsage } = diagnostics;
  const tokens = tokenUsage.inputTokens + tokenUsage.outputTokens;
  const model = lastModel ? `${lastModel} (${provider})` : provider;
  return [model, countOf(totalCalls, "model call"), ...(tokens > 0 ? [countOf(tokens, "token")] : []), `session ${id}`];
}

/** A run, a search or a vote as one self-contained HTML file. It takes a whole view. */
export function renderSessionPage(session: SessionView): string {
  const { state, vote, solutions, diagnostics, narrowing } = session;
  const title = titleOf(state.task);
  // A search has its own headline, which follows the evidence.
  const final = state.steps.findLast((step) => step.final && !(narrowing && step.source === "heuristic"));
  const observations = narrowing ? [] : state.uncertainty?.observations?.map(({ text }) => text);
  const reason = diagnostics.stoppedBecause;
  const ending = [session.message, reason && `Stopped because ${STOPS[reason] ?? reason}.`].filter(Boolean).join(" ");
  const summary = [
    ...(title === state.task.trim() ? [] : [heading(2, "Task"), quote(state.task)]),
    ...(final && !session.culprit ? [heading(2, "Final step"), quote(final.text)] : []),
    ...(vote ? voteBlocks(vote) : []),
    ...(solutions ? solutionsBlocks(solutions) : []),
    ...narrowingBlocks(session),
    ...(ending && !session.probe && !session.verdict ? [heading(2, "End of the run"), paragraph(ending)] : []),
    ...section("Observations", observations),
    ...section("Errors", diagnostics.errors),
  ];
  const terms = [...tallyTerms(vote ?? solutions), ...narrowingTerms(narrowing), ...scoreTerms(session)];
  const appendix = [
    ...(vote ? sampleBlocks(vote) : []),
    ...section("Hints", state.hints),
    ...section("What the figures mean", terms),
  ];
  const graph = runGraph(session);
  return renderPage({ kind: "Reasoning Booster", title, facts: factsOf(session), summary, graph, appendix });
}
