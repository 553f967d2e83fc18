import { clip } from "@x/similarity";
import { type Belief, groupChecks } from "../hypotheses/belief.js";
import { remaining } from "../hypotheses/search.js";
import type { Session } from "../session/session.js";
import type { Job } from "../steps/job.js";
import type { Proposal, Rejection } from "../types.js";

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
export function endOfList({ hypotheses, choosing }: Session): Proposal | undefined {
  const [first, second] = remaining(hypotheses);
  if (hypotheses.length > 0 && !first) {
    return plainStep("Everything listed is ruled out. Repeat the least certain check, then list what was left out.");
  }
  if (!first || second || hypotheses.length === 1) return undefined;
  const check = choosing ? "Check it against every requirement." : "Confirm it: undo it alone, and run again.";
  return { ...plainStep(`Only ${brief(first.name)} is left. ${check}`), final: true };
}
