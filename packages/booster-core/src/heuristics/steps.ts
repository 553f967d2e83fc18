import { clip } from "@x/similarity";
import { type Belief, groupChecks } from "../hypotheses/belief.js";
import { hasSuspects, remaining } from "../hypotheses/search.js";
import { DEFAULT_ITERATIONS } from "../schema.js";
import type { Session } from "../session/session.js";
import type { Job } from "../steps/job.js";
import { listThatFits, type Phrases, quoted } from "../task/phrases.js";
import { MAX_STEP_LENGTH } from "../text.js";
import type { Proposal, Rejection } from "../types.js";
import { CROSS_CHECKS, METHODS, type Method } from "./methods.js";

/** Leaves room for the sentence around it in a step of 200 characters. */
const brief = (text: string) => clip(text, 80);

const plainStep = (text: string): Proposal => ({ text, rationale: "", howToVerify: "", source: "heuristic" });

const exactStep = (text: string): Proposal => ({
  ...plainStep(text),
  rationale: "Calculated exactly from the figures as they were written.",
  howToVerify: "Check that the figures were meant as plain arithmetic.",
  verification: { outcomes: [{ label: "they were" }, { label: "they mean something else" }], cost: 1 },
});

/** Exact values and checks of suspects, in the order to take them. The verifier drops those already taken. */
export function* exactSteps(session: Session, job: Job, rejected: Rejection[], belief?: Belief): Generator<Proposal> {
  for (const { actual } of rejected.flatMap(({ falseClaims = [] }) => falseClaims)) {
    yield exactStep(`Redo the refuted step with the true value, ${brief(actual)}, and recheck whatever followed.`);
  }
  const ending = endOfList(session);
  if (ending) return yield ending;

  const { falseClaims, calculations, answer } = job.facts(session.task);
  for (const { claim, actual } of falseClaims) {
    yield exactStep(`The task has a slip: "${brief(claim.split("=")[0] ?? "")}" comes to ${brief(actual)}.`);
  }
  for (const { expression, value } of calculations) {
    yield exactStep(value.startsWith("≈") ? `${expression} ${value}` : `${expression} = ${value}`);
  }
  if (answer) yield { ...exactStep(`Final answer: ${answer}`), final: true };
  else if (belief) yield* groupChecks(session, belief);
}

/** What there is to say once observations have left one hypothesis or none. */
function endOfList({ hypotheses, choosing }: Session): Proposal | undefined {
  const [first, second] = remaining(hypotheses);
  if (hypotheses.length > 0 && !first) {
    return plainStep("Everything listed is ruled out. Repeat the least certain check, then list what was left out.");
  }
  if (!first || second || hypotheses.length === 1) return undefined;
  const check = choosing ? "Check it against every requirement." : "Confirm it: undo it alone, and run again.";
  return { ...plainStep(`Only ${brief(first.name)} is left. ${check}`), final: true };
}

const SLOT = /\{(\w+)\}/g;
const UNQUOTED: Phrases = { goal: "the task", topic: "the task" };

/**
 * The next steps from general methods. The most useful ones that fit in the rest of the run come first, in the order
 * of their stages, so that a short run reaches the later stages too.
 */
export function methodSteps(session: Session, job: Job): { proposal: Proposal; earlyBy: number }[] {
  // A caller who has begun a search among suspects is owed its next check rather than general advice.
  const hasBegun = hasSuspects(session) && (session.search !== undefined || session.observed.length > 0);
  if (hasBegun || job.facts(session.task).answer || endOfList(session)) return [];
  const { count, lastStep = 0 } = job;
  const done = session.history.length;
  // A caller who goes one step at a time is led through runs of the default length.
  const left = lastStep > done ? lastStep - done : DEFAULT_ITERATIONS - (done % DEFAULT_ITERATIONS);
  const open = untakenMethods(session, job, Math.max(left, count));
  const planned = open.slice(0, left).sort((a, b) => a.stage - b.stage);

  let earlyBy = 0;
  return [...planned, ...open.slice(left)].slice(0, count).map(({ stage, proposal }, i, offered) => {
    if (i > 0 && (i >= left || stage !== offered[i - 1]?.stage)) earlyBy++;
    return { proposal, earlyBy };
  });
}

function untakenMethods(session: Session, job: Job, most: number) {
  const taken = session.history.map(({ chosen }) => chosen.proposal);
  const phrases: Phrases = { ...job.phrases(session.task), ...listedIn(session) };
  const isSuited = ({ suits }: Method) => suits?.some((slot) => phrases[slot]) ?? true;
  const unused = METHODS.filter(({ name }) => !taken.some((step) => step.method === name));
  // A phrase may hold a false claim, for which the verifier would refuse the whole step.
  const holds = (text: string) => job.claims(text).every(({ verdict }) => verdict !== "false");

  const open: { stage: number; proposal: Proposal }[] = [];
  for (const method of [...unused.filter(isSuited), ...unused.filter((one) => !isSuited(one)), ...CROSS_CHECKS]) {
    const { name, stage, wordings, rationale, howToVerify, outcomes, cost } = method;
    const filled = [...filledIn(wordings, phrases), ...filledIn(wordings, UNQUOTED)];
    const text = filled.find((wording) => wording.length <= MAX_STEP_LENGTH && holds(wording));
    if (!text || taken.some((step) => step.text === text)) continue;
    const verification = { outcomes: outcomes.map((label) => ({ label })), cost };
    open.push({ stage, proposal: { text, rationale, howToVerify, verification, source: "heuristic", method: name } });
    if (open.length === most) break;
  }
  return open;
}

/** The wordings with the task's phrases put in, leaving out those that need a phrase which it lacks. */
function filledIn(wordings: string[], phrases: Partial<Record<string, string>>): string[] {
  return wordings
    .filter((wording) => [...wording.matchAll(SLOT)].every(([, slot = ""]) => phrases[slot]))
    .map((wording) => wording.replace(SLOT, (_, slot) => phrases[slot] ?? ""));
}

/** The open hypotheses are `listed`, and are either `options` to choose from or the suspects of a `fault`. */
function listedIn({ hypotheses, choosing }: Session): Phrases {
  const names = remaining(hypotheses).map(({ name }) => quoted(name));
  const listed = names.length > 1 ? listThatFits(names, names.length) : undefined;
  if (choosing) return { listed, options: listed ?? "the options" };
  return { listed, ...(names.length > 1 && { fault: "the fault" }) };
}
