import { clip } from "@x/similarity";
import { type Belief, remaining } from "../hypotheses/belief.js";
import { groupChecks } from "../hypotheses/probes.js";
import { DEFAULT_ITERATIONS } from "../schema.js";
import type { Session } from "../session/session.js";
import type { Job } from "../steps/job.js";
import type { Facts } from "../task/facts.js";
import { listThatFits, type Phrases, quoted } from "../task/phrases.js";
import { MAX_STEP_LENGTH } from "../text.js";
import type { Proposal, Rejection } from "../types.js";
import { CROSS_CHECKS, type Method, methodsFor, wordingsFor } from "./methods.js";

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
export function* exactSteps(
  session: Session,
  facts: Facts,
  belief: Belief | undefined,
  rejected: Rejection[],
): Generator<Proposal> {
  for (const { actual } of rejected.flatMap(({ falseClaims = [] }) => falseClaims)) {
    yield exactStep(`Redo the refuted step with the true value, ${brief(actual)}, and recheck whatever followed.`);
  }
  const ending = endOfList(session);
  if (ending) return yield ending;

  for (const { claim, actual } of facts.falseClaims) {
    yield exactStep(`The task has a slip: "${brief(claim.split("=")[0] ?? "")}" comes to ${brief(actual)}.`);
  }
  for (const { expression, value } of facts.calculations) {
    yield exactStep(value.startsWith("≈") ? `${expression} ${value}` : `${expression} = ${value}`);
  }
  if (facts.answer) yield { ...exactStep(`Final answer: ${facts.answer}`), final: true };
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

/** A general method's step, and the number of stages by which it would jump ahead of the one that is due. */
interface MethodStep {
  proposal: Proposal;
  earlyBy: number;
}

/**
 * The next steps from general methods. The most useful ones that fit in the rest of the run come first, in the order
 * of their stages, so that a short run reaches the later stages too.
 */
export function methodSteps(session: Session, { context, count, lastStep }: Job): MethodStep[] {
  if (context.facts().answer || endOfList(session) || isAnsweringChecks(session)) return [];
  const done = session.history.length;
  // A caller who goes one step at a time is led through runs of the default length.
  const left = lastStep && lastStep > done ? lastStep - done : DEFAULT_ITERATIONS - (done % DEFAULT_ITERATIONS);
  const open = untakenMethods(session, context, Math.max(left, count));
  const planned = open.slice(0, left).sort((a, b) => a.stage - b.stage);

  let earlyBy = 0;
  return [...planned, ...open.slice(left)].slice(0, count).map(({ stage, proposal }, i, offered) => {
    if (i > 0 && (i >= left || stage !== offered[i - 1]?.stage)) earlyBy++;
    return { proposal, earlyBy };
  });
}

/** The caller has begun a search among suspects, and is owed its next check rather than general advice. */
const isAnsweringChecks = ({ hypotheses, choosing, search, observations }: Session) =>
  !choosing && hypotheses.length > 1 && (search !== undefined || observations.length > 0);

function untakenMethods(session: Session, context: Job["context"], most: number) {
  const taken = session.history.map(({ chosen }) => chosen.proposal);
  const phrases = { ...context.phrases(), ...listedIn(session) };
  // A phrase may hold a false claim, for which the verifier would refuse the whole step.
  const holds = (text: string) => context.claims(text).every(({ verdict }) => verdict !== "false");
  const open: { stage: number; proposal: Proposal }[] = [];
  const unused = methodsFor(phrases).filter(({ name }) => !taken.some((step) => step.method === name));
  for (const method of [...unused, ...CROSS_CHECKS]) {
    const wordings = [phrases, UNQUOTED].flatMap((filling) => wordingsFor(method, filling));
    const text = wordings.find((wording) => wording.length <= MAX_STEP_LENGTH && holds(wording));
    if (!text || taken.some((step) => step.text === text)) continue;
    if (open.push({ stage: method.stage, proposal: proposalOf(method, text) }) === most) break;
  }
  return open;
}

const UNQUOTED: Phrases = { goal: "the task", topic: "the task" };

function listedIn({ hypotheses, choosing }: Session): Pick<Phrases, "listed" | "options" | "fault"> {
  const names = remaining(hypotheses).map(({ name }) => quoted(name));
  const listed = names.length > 1 ? listThatFits(names, names.length) : undefined;
  if (choosing) return { listed, options: listed ?? "the options" };
  return { listed, ...(names.length > 1 && { fault: "the fault" }) };
}

const proposalOf = ({ name, rationale, howToVerify, outcomes, cost }: Method, text: string): Proposal => ({
  text,
  rationale,
  howToVerify,
  verification: { outcomes: outcomes.map((label) => ({ label })), cost },
  source: "heuristic",
  method: name,
});
