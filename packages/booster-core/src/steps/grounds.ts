import type { Claim, FalseClaim } from "@x/claims";
import { normalizeAnswer } from "../parsing/normalize.js";
import type { Session } from "../session/session.js";
import type { Context } from "./context.js";

/** The false calculation that an answer rests on, if any. */
export type SlipBehind = (answer: string) => FalseClaim | undefined;

const NUMBER = /\d+(?:,\d{3})*(?:\.\d+)?/g;
/** An expression, as in "make 24 from these", shows its own working. */
const EXPRESSION = /[\d)] ?[-+*×÷^] ?[\d(]/;

/** A whole number is its own normal form, and a reply can hold thousands. */
const keyOf = (value: string) => (/^\d+$/.test(value) ? value : normalizeAnswer(value).key);
const numbersIn = (text: string) => (text.match(NUMBER) ?? []).map(keyOf);
const isEquation = ({ claim }: { claim: string }) => /(?<![<>!])=/.test(claim);
const resultOf = (claim: string) => keyOf(claim.slice(claim.lastIndexOf("=") + 1).trim());
const operandsOf = (claim: string) => numbersIn(claim.slice(0, claim.lastIndexOf("=") + 1));

/**
 * Follows each false result through later lines, in the session and among the `claims` that have just been sent. A
 * value that a sound calculation gives too rests on no slip.
 */
export function traceSlips(claims: Claim[], session: Session, context: Context): SlipBehind {
  const refuted = [
    ...session.history.flatMap(({ rejected = [] }) => rejected).flatMap(({ falseClaims = [] }) => falseClaims),
    ...claims.filter((claim) => claim.verdict === "false"),
  ].filter(isEquation);
  if (refuted.length === 0) return () => undefined;

  const slips = new Map<string, FalseClaim>(refuted.map((slip) => [resultOf(slip.claim), slip]));
  const sound = new Set<string>();
  const given = new Set(numbersIn(session.task));
  const slipOf = (value: string) => (sound.has(value) ? undefined : slips.get(value));
  const applied = session.steps.flatMap(({ text, rationale }) => [text, rationale]).flatMap(context.claims);
  for (const { claim } of [...applied, ...claims].filter((one) => one.verdict === "holds" && isEquation(one))) {
    // A single digit is as likely a constant, such as the 2 of "twice", as an earlier result.
    const derived = operandsOf(claim).filter((value) => value.length > 1 && !given.has(value));
    const inherited = derived.map(slipOf).find(Boolean);
    if (inherited) slips.set(resultOf(claim), inherited);
    else sound.add(resultOf(claim));
  }
  return (answer) => (EXPRESSION.test(answer) ? undefined : slipOf(keyOf(answer)));
}
