import type { Claim, FalseClaim } from "@x/claims";
import type { Session } from "../session/session.js";
import { numbersIn } from "../text.js";
import { refutedSteps } from "./hints.js";
import type { Job } from "./job.js";

/** An expression, as in "make 24 from these", shows its own working. */
const EXPRESSION = /[\d)] ?[-+*×÷^] ?[\d(]/;

/** Where such a task gives no figures, the caller has them from elsewhere, and any sum may be its working. */
const ASKS_FOR_SUM = /\b(?:work out|calculat|comput|total|sum\b)/i;

const isEquation = ({ claim }: { claim: string }) => /(?<![<>!])=/.test(claim);
/** Equal for "1,200", "$1200.00" and "1200 apples". */
const keyOf = (value: string) => `${/^\W*[-−]/.test(value) ? "-" : ""}${numbersIn(value)}`;
const resultOf = (claim: string) => keyOf(claim.slice(claim.lastIndexOf("=") + 1));
const operandsOf = (claim: string) => numbersIn(claim.slice(0, claim.lastIndexOf("=") + 1)).map(String);
/** A single digit is as likely a constant, such as the 2 of "twice", as an earlier result. */
const hasSeveralDigits = (value: string) => value.length > 1;

/**
 * The slip that an answer rests on. Each false result is followed through later lines, in the session and among the
 * `claims` that have just been sent. A value that a sound calculation gives too rests on none.
 */
export function slipBehind(answer: string, claims: Claim[], session: Session, job: Job): FalseClaim | undefined {
  const key = keyOf(answer);
  const earlier = refutedSteps(session).flatMap(({ text, falseClaims = [] }) =>
    falseClaims.map((slip) => ({ text, slip })),
  );
  const fresh = claims.filter((claim) => claim.verdict === "false");
  const refuted = [...earlier.map(({ slip }) => slip), ...fresh].filter(isEquation);
  if (refuted.length === 0 || key === "" || EXPRESSION.test(answer)) return undefined;

  const slips = new Map<string, FalseClaim>(refuted.map((slip) => [resultOf(slip.claim), slip]));
  const sound = new Set<string>();
  const carried = new Set<string>();
  const given = new Set(numbersIn([session.task, ...session.hints].join("\n")).map(String));
  const slipOf = (value: string) => (sound.has(value) ? undefined : slips.get(value));
  const applied = session.steps.flatMap(({ text, rationale }) => [text, rationale]).flatMap(job.claims);
  for (const { claim } of [...applied, ...claims].filter((one) => one.verdict === "holds" && isEquation(one))) {
    const derived = operandsOf(claim).filter((value) => hasSeveralDigits(value) && !given.has(value));
    const inherited = derived.map(slipOf).find(Boolean);
    if (inherited) slips.set(resultOf(claim), inherited);
    (inherited ? carried : sound).add(resultOf(claim));
  }

  const slip = slipOf(key);
  if (!slip || fresh.some((one) => one === slip) || carried.has(key)) return slip;

  // An answer may equal the result of an earlier slip by chance. It rests on one that was working on this task.
  if (given.size === 0 && ASKS_FOR_SUM.test(session.task)) return slip;
  const operands = operandsOf(slip.claim);
  const known = operands.filter((value) => given.has(value) || sound.has(value));
  if (known.some(hasSeveralDigits) || known.length > operands.length / 2) return slip;
  const { terms } = job.wording(earlier.find((one) => one.slip === slip)?.text.replace(/\d/g, "") ?? "");
  return [...terms].some((term) => job.taskTerms.has(term)) ? slip : undefined;
}
