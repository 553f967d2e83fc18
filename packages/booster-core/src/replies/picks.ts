import { statedAnswer } from "../parsing/answer.js";
import { parseSteps } from "../parsing/steps.js";
import type { Sample } from "../sampling/sampler.js";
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
  const keys = (items: { text: string }[]) => new Set(items.map(({ text }) => finalAnswer(text)?.key));
  const refuted = keys(history.flatMap(({ rejected = [] }) => rejected).filter(({ kind }) => kind === "refuted"));
  const upheld = keys(steps);
  const tally = new Map<string, { text: string; votes: number }>();
  for (const { key, text } of calls.flatMap(({ sample }) => (sample ? answersIn(sample) : []))) {
    if (refuted.has(key) && !upheld.has(key)) continue;
    const pick = tally.get(key) ?? { text, votes: 0 };
    tally.set(key, { ...pick, votes: pick.votes + 1 });
  }
  return [...tally.values()]
    .sort((a, b) => b.votes - a.votes)
    .slice(0, MOST_PICKS)
    .map(({ text }) => text);
}

function answersIn(sample: Sample) {
  const drafts = parseSteps(sample.text, sample);
  const inSteps = drafts.flatMap(({ text }) => finalAnswer(text) ?? []);
  // Otherwise it may stand after the list, unless what looks like one is a step that only tests an answer.
  const isElsewhere = !sample.truncated && !drafts.some(({ text }) => statedAnswer(text));
  return isElsewhere ? (statedAnswer(sample.text) ?? []) : inSteps;
}
