import { type Answer, groupByAnswer, sameAnswer } from "@x/claims/answers";
import { statedAnswer } from "../parsing/reply.js";
import { parseSteps } from "../parsing/steps.js";
import type { Sample } from "../sampling/sampler.js";
import { MAX_MODEL_CALLS } from "../schema.js";
import type { Session } from "../session/session.js";
import { finalAnswer } from "../steps/proposal.js";

const MOST_PICKS = 5;

/** The final answers that the model's replies stated, most agreed first, without those that were only ever refuted. */
export function arbiterPicks({ calls, history, steps, derived }: Session): string[] {
  // Whole solutions were tallied after repair, which the stored replies do not show.
  if (derived) {
    const last = steps.findLast(({ final, source }) => final && source === "model");
    return [...new Set([(last && finalAnswer(last.text)?.text) ?? [], derived].flat())];
  }
  const answersOf = (items: { text: string }[]) => items.flatMap(({ text }) => finalAnswer(text) ?? []);
  const refuted = answersOf(history.flatMap(({ rejected = [] }) => rejected).filter(({ kind }) => kind === "refuted"));
  const upheld = answersOf(steps);
  const stated = calls.flatMap(({ sample }) => (sample ? answersIn(sample) : [])).slice(-MAX_MODEL_CALLS);
  const isAmong = (answer: Answer, others: Answer[]) => others.some((other) => sameAnswer(answer, other));
  return groupByAnswer(stated, (answer) => answer)
    .sort((a, b) => b.length - a.length)
    .flatMap(([first]) => (first && (!isAmong(first, refuted) || isAmong(first, upheld)) ? first.text : []))
    .slice(0, MOST_PICKS);
}

function answersIn(sample: Sample) {
  const drafts = parseSteps(sample.text, sample);
  const inSteps = drafts.flatMap(({ text }) => finalAnswer(text) ?? []);
  // Otherwise it may stand after the list, unless what looks like one is a step that only tests an answer.
  const isElsewhere = !sample.truncated && !drafts.some(({ text }) => statedAnswer(text));
  return isElsewhere ? (statedAnswer(sample.text) ?? []) : inSteps;
}
