import { createBudget } from "./budget.js";
import { type CheckOptions, type Claim, type Decision, type FalseClaim, type Finding, UNCHECKED } from "./claim.js";
import { type Form, isAsserted, NUMBER_SYSTEM } from "./context/asserted.js";
import { ownWords, surroundingsOf } from "./context/surroundings.js";
import { decideAlgebra, hasVariables } from "./kinds/algebra.js";
import { decideArithmetic, decideComparison } from "./kinds/arithmetic.js";
import { decideConversion, findConversions } from "./kinds/conversion.js";
import { findDateClaims, findTimeZones } from "./kinds/dates.js";
import { findDerivations } from "./kinds/derivation.js";
import { decideQuantities } from "./kinds/quantities.js";
import { findIntegerFacts, findOperations } from "./kinds/worded.js";
import { findLinks, type Link } from "./syntax/links.js";

/** Many thoughts have no number and no formula at all. */
const MAY_HOLD_A_CLAIM = /[\d=＝¼-¾]|day (?:is|was|will|would)/;
const WORDED = [findOperations, findDateClaims, findIntegerFacts, findConversions, findTimeZones];
/** One false equation in a task may be a mistake to find. Several are the examples of a puzzle's rule. */
const EXAMPLES = 2;

/** Finds the claims in a text, in order, and decides each one. When in doubt a claim is unchecked, never false. */
export function checkClaims(text: string, { checks = [], task }: CheckOptions = {}): Claim[] {
  const plain = MAY_HOLD_A_CLAIM.test(text) && text.replaceAll("\r\n", "\n");
  const builtIn = plain ? findClaims(plain, task).map((finding) => quote(plain, finding)) : [];
  return [...builtIn, ...checks.flatMap((check) => check(text))];
}

/** The false claims of a text, each one once. */
export function falseClaims(text: string, options?: CheckOptions): FalseClaim[] {
  const found = new Map<string, FalseClaim>();
  for (const { claim, verdict, actual } of checkClaims(text, options)) {
    if (verdict === "false") found.set(claim, { claim, actual });
  }
  return [...found.values()];
}

function quote(text: string, finding: Finding): Claim {
  const claim = text.slice(finding.start, finding.end).replace(/\s{2,}|[^\S ]/g, " ");
  if (finding.verdict === "false") return { claim, verdict: "false", actual: finding.actual };
  return { claim, verdict: finding.verdict };
}

/** In order. A finding is false only if the text asserts it. */
export function findClaims(text: string, task = ""): Finding[] {
  const prose = ownWords(text);
  const [links, attempt, asserts] = [findLinks(prose), createBudget(), assertedIn(prose, task)];
  const findings = links.map((link): Finding => {
    const [start, end] = [link.left.start, link.right.end];
    return { start, end, ...(attempt(end - start, () => decide(link)) ?? UNCHECKED) };
  });
  const derivations = attempt(text.length, () => findDerivations(prose, links)) ?? [];
  return [...findings, ...derivations, ...WORDED.flatMap((find) => find(prose))]
    .sort((a, b) => a.start - b.start)
    .map((found) => (found.verdict === "false" && !asserts(found, found.form) ? { ...found, ...UNCHECKED } : found));
}

function decide(link: Link): Decision {
  // `==` is code, where it asks rather than tells.
  if (link.relation.text === "==") return UNCHECKED;
  if (/[<≤>≥≠]/.test(link.relation.text)) return decideComparison(link);
  if (hasVariables(link)) return decideAlgebra(link);
  return decideConversion(link) ?? decideQuantities(link) ?? decideArithmetic(link);
}

/** Makes the test of whether a text asserts a span. Both checks and repair ask it before they call anything wrong. */
export function assertedIn(text: string, task: string) {
  let hasOwnArithmetic: boolean | undefined;
  return ({ start, end }: { start: number; end: number }, form: Form): boolean => {
    hasOwnArithmetic ??= setsOwnArithmetic(task);
    return isAsserted(surroundingsOf(text, start, end), form, hasOwnArithmetic);
  };
}

/** Whether a task gives the signs another meaning, for the whole of any text that answers it. */
function setsOwnArithmetic(task: string): boolean {
  if (NUMBER_SYSTEM.test(task.toLowerCase())) return true;
  const equations = findLinks(task).filter(({ relation }) => relation.text === "=");
  return equations.filter((link) => decideArithmetic(link).verdict === "false").length >= EXAMPLES;
}
