import { createBudget } from "./budget.js";
import { type CheckOptions, type Claim, type Decision, type FalseClaim, type Finding, UNCHECKED } from "./claim.js";
import { assertedIn } from "./context/asserted.js";
import { ownWords } from "./context/surroundings.js";
import { decideAlgebra, findDerivations, hasVariables } from "./kinds/algebra.js";
import { decideArithmetic, decideComparison } from "./kinds/arithmetic.js";
import { findDateClaims, findTimeZones } from "./kinds/dates.js";
import { decideConversion, decideQuantities, findConversions, findTemperatures } from "./kinds/quantities.js";
import { findIntegerFacts, findOperations } from "./kinds/worded.js";
import { findLinks, type Link } from "./syntax/links.js";

/** Many thoughts have no number and no formula at all. */
const MAY_HOLD_A_CLAIM = /[\d=＝¼-¾]|day (?:is|was|will|would)/;
const PHRASEBOOKS = [
  findOperations,
  findDateClaims,
  findIntegerFacts,
  findConversions,
  findTemperatures,
  findTimeZones,
];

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
  const [links, attempt, isAsserted] = [findLinks(prose), createBudget(), assertedIn(prose, task)];
  const findings = links.map((link): Finding => {
    const [start, end] = [link.left.start, link.right.end];
    return { start, end, ...(attempt(end - start, () => decide(link)) ?? UNCHECKED) };
  });
  const derivations = attempt(text.length, () => findDerivations(prose, links)) ?? [];
  return [...findings, ...derivations, ...PHRASEBOOKS.flatMap((find) => find(prose))]
    .sort((a, b) => a.start - b.start)
    .map((found) => (found.verdict === "false" && !isAsserted(found, found.form) ? { ...found, ...UNCHECKED } : found));
}

function decide(link: Link): Decision {
  // `==` is code, where it asks rather than tells.
  if (link.relation.text === "==") return UNCHECKED;
  if (/[<≤>≥≠]/.test(link.relation.text)) return decideComparison(link);
  if (hasVariables(link)) return decideAlgebra(link);
  return decideConversion(link) ?? decideQuantities(link) ?? decideArithmetic(link);
}
