import { type Answer, groupByAnswer, sameAnswer } from "@x/claims/answers";
import { clip } from "@x/similarity";
import { isProbing, isSearching, likeliest, namesOf, probeStep, remaining } from "../hypotheses/search.js";
import { statedAnswer } from "../parsing/reply.js";
import type { Sample } from "../sampling/sampler.js";
import { MAX_MODEL_CALLS } from "../schema.js";
import { isPaused, type Session } from "../session/session.js";
import { refutations, refutedSteps } from "../steps/hints.js";
import { stepsIn } from "../steps/propose.js";
import { finalAnswer } from "../steps/verifier.js";
import { percent } from "../text.js";
import type { Proposal, VoteOutcome } from "../types.js";
import { fallbackNotice, stopAdvice } from "./advice.js";

const SHOWN_STEPS = 100;
const SHOWN_OBSERVATIONS = 8;
const SHOWN_LEADERS = 5;
const SHOWN_PICKS = 5;

const short = (text: string, max = 200) => clip(text, max);
const line = (title: string, items: string[], separator = "; ") =>
  items.length > 0 && `${title}: ${short(items.join(separator), 1200)}`;

/** What is known, what is ruled out and what to do next. `picks` are the answers that the model stated. */
export function summaryOf(session: Session, picks = arbiterPicks(session)): string {
  const body = session.kind === "vote" ? voteLines(session.vote) : stepLines(session, picks);
  return [`Task: ${short(session.task)}`, ...body].filter(Boolean).join("\n");
}

function voteLines(vote: VoteOutcome | undefined) {
  if (!vote) return ["The vote has no result yet. Continue it with vote."];
  const tally = vote.tally.map(({ answer, votes }) => `${short(answer, 80)} (${votes})`);
  return [
    `Answer: ${short(vote.answer ?? "none")}`,
    line("Votes", tally),
    `Stopped after ${vote.samples} samples: ${vote.stoppedBecause}.`,
    vote.message,
  ];
}

function stepLines(session: Session, picks: string[]) {
  const { steps, hypotheses, observed, choosing, search } = session;
  const allHeuristic = steps.every(({ source }) => source === "heuristic");
  const numbered = steps.map(({ text, source }, i) => `${i + 1}. ${allHeuristic ? "" : `[${source}] `}${text}`);
  const open = remaining(hypotheses);
  const odds = likeliest(open, isProbing(session) || search?.count ? SHOWN_LEADERS : open.length).map(
    ({ name, prob }) => (choosing ? name : `${name} ${percent(prob)}`),
  );
  const known = observed.slice(-SHOWN_OBSERVATIONS).flatMap(({ observation: { text, ruledOut } }) =>
    // A bare "yes" means nothing without its question; what it ruled out is listed below.
    ruledOut && !text.includes(" ") ? [] : short(text, 140),
  );
  const conclusion = open.length === 1 && hypotheses.length > 1 ? [`only ${open[0]?.name} is left`] : [];
  const out = hypotheses.flatMap(({ prob }, i) => (prob === 0 ? i : []));
  const whose = session.derived ? "The model's answers" : "Answers that the model stated";
  const answers = picks.map((pick) => short(pick, 100));
  // The observations say what each probe was.
  const isListed = steps.length > 0 && !(isProbing(session) && allHeuristic);
  return [
    isListed && (allHeuristic ? "Steps (heuristic, not from a model; for you to carry out):" : "Steps:"),
    ...(isListed ? numbered.slice(-SHOWN_STEPS) : []),
    line("Known", [...conclusion, ...known]),
    line("Ruled out", namesOf(session, out)),
    open.length > 1 && line(odds.length < open.length ? `Likeliest of ${open.length}` : "Still open", odds),
    line("Repaired", steps.flatMap(repairsIn)),
    line("Refuted", refutations(session), " "),
    line(`${whose}, most agreed first`, answers),
    session.solutions?.message,
    fallbackNotice(session),
    `Next: ${next(session)}`,
  ];
}

const repairsIn = ({ repairs = [], moreRepairs }: Proposal): string[] => [
  ...repairs.map(({ claim, actual }) => `"${claim}" is ${actual}`),
  ...(moreRepairs ? [`and ${moreRepairs} more`] : []),
];

function next(session: Session): string {
  const { steps, hypotheses, pending, stoppedBecause } = session;
  const last = steps.at(-1);
  if (hypotheses.length > 0 && remaining(hypotheses).length === 0) {
    return "Everything listed is ruled out. Recheck the observations, or start again with new hypotheses.";
  }
  // Later runs may have overturned the last step.
  if (last && isProbing(session)) {
    const { proposal } = probeStep(session) ?? {};
    return proposal ? `${proposal.text} ${proposal.howToVerify}` : (stopAdvice(session, "no-new-steps") ?? "");
  }
  if (last?.final) return last.source === "heuristic" ? last.text : "Check the final step, then write your answer.";
  const check = pending.find((step) => step.verification);
  if (isPaused(stoppedBecause) || !last) return stopAdvice(session, stoppedBecause) ?? "Call step.";
  if (isSearching(session)) {
    const action = check ? `Run step ${steps.indexOf(check) + 1}` : "Test what is still open";
    return `${action}, and send step what it showed as observation ("ruled out: …" or "confirmed: …").`;
  }
  if (stoppedBecause === "max-steps") return stopAdvice(session, stoppedBecause) ?? "";
  return last.source === "heuristic"
    ? "Carry out the steps that apply, then write your answer."
    : "Write your answer if the steps settle it, or call step for more.";
}

const answersOf = (steps: { text: string }[]) => steps.flatMap(({ text }) => finalAnswer(text) ?? []);

/** The final answers that the model's replies stated, most agreed first, without those that were only ever refuted. */
export function arbiterPicks(session: Session): string[] {
  const { calls, steps, derived } = session;
  // Whole solutions were tallied after repair, which the stored replies do not show.
  if (derived) {
    const last = steps.findLast(({ final, source }) => final && source === "model");
    return [...new Set([(last && finalAnswer(last.text)?.text) ?? [], derived].flat())];
  }
  const refuted = answersOf(refutedSteps(session));
  const upheld = answersOf(steps);
  const stated = calls.flatMap(({ sample }) => (sample ? answersIn(sample) : [])).slice(-MAX_MODEL_CALLS);
  const isAmong = (answer: Answer, others: Answer[]) => others.some((other) => sameAnswer(answer, other));
  return groupByAnswer(stated, (answer) => answer)
    .sort((a, b) => b.length - a.length)
    .flatMap(([first]) => (first && (!isAmong(first, refuted) || isAmong(first, upheld)) ? first.text : []))
    .slice(0, SHOWN_PICKS);
}

function answersIn(sample: Sample) {
  const drafts = stepsIn(sample);
  // An answer may stand after the list, unless what looks like one is a step that only tests an answer.
  const isElsewhere = !sample.truncated && !drafts.some(({ text }) => statedAnswer(text));
  return isElsewhere ? (statedAnswer(sample.text) ?? []) : answersOf(drafts);
}
