import { clip, sentences } from "@x/similarity";
import { statedAnswer } from "../parsing/reply.js";
import { applyEvent, type Session } from "../session/session.js";
import { listed, withoutMarkup } from "../text.js";
import type { Iteration } from "../types.js";
import { SHOWN_SLIPS, shownSlips } from "../vote/ballot.js";
import type { Standing } from "../vote/tally.js";
import type { Context } from "./context.js";
import { recordOf } from "./iteration.js";
import type { Job } from "./job.js";
import { type Ranking, rank, topUp } from "./verifier.js";

export interface Replay {
  answer: string;
  iterations: Iteration[];
  /** The verifier let the answer stand, so the last iteration states it. */
  isUpheld: boolean;
}

/** Turns a whole solution into at most `size` steps: the last of its working, then its answer. Each is checked. */
export function replaySolution(own: Standing, all: Standing[], size: number, start: Session, job: Job): Replay {
  const { context } = job;
  const { working, refuted } = sortLines(own.solution, context);
  const iterations: Iteration[] = [];
  let session = start;

  function apply(ranking: Ranking): void {
    const [chosen] = ranking.candidates;
    if (!chosen) return;
    const iteration = recordOf(session, ranking, chosen, chosen.proposal.source === "model" ? "agreement" : "only");
    iterations.push(iteration);
    session = applyEvent(session, { type: "iterated", iteration }, 0);
  }

  const leftOut = Math.max(0, working.length - (size - 1));
  for (const text of working.slice(leftOut)) apply(rank([{ text }], "model", session, context));

  // The false lines go in beside the answer, so that the verifier can tell whether it rests on one.
  // Lines that the tally did not hold against the answer stay out.
  const falseLines = refuted.slice(0, own.refuted === own.votes ? SHOWN_SLIPS : 0).map((text) => ({ text }));
  const final = { text: `Final answer: ${own.answer.text}`, rationale: supportFor(own, all) };
  const ending = rank([...falseLines, final], "model", session, context);
  for (const { proposal } of ending.candidates) {
    if (own.repairs.length > 0) proposal.repairs = shownSlips(own.repairs);
    if (own.repairs.length > SHOWN_SLIPS) proposal.moreRepairs = own.repairs.length - SHOWN_SLIPS;
  }
  apply(topUp(ending, 1, session, job));
  return { answer: own.answer.text, iterations, isUpheld: iterations.at(-1)?.chosen.proposal.final === true };
}

/** A solution's working is its calculations that hold, or all of its prose when it has no calculation. */
function sortLines(solution: string, context: Context): { working: string[]; refuted: string[] } {
  const lines = sentences(solution)
    .map(withoutMarkup)
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !line.endsWith(":") && !statedAnswer(line));
  const has = (line: string, verdict: string) => context.claims(line).some((claim) => claim.verdict === verdict);
  const refuted = lines.filter((line) => has(line, "false"));
  const sound = lines.filter((line) => has(line, "holds") && !has(line, "false"));
  return { working: sound.length + refuted.length > 0 ? sound : lines, refuted };
}

function supportFor(own: Standing, all: Standing[]): string {
  if (own.votes > 1) return `${own.votes} solutions agree.`;
  const others = all.filter((other) => other !== own).map(({ answer }) => clip(answer.text, 50));
  return others.length > 0
    ? `Only one solution gave it. The rest gave ${listed(others)}.`
    : "Only one solution gave it.";
}
