import { withinBudget } from "./budget.js";
import { type CheckOptions, type Claim, type Decision, type FalseClaim, type Finding, UNCHECKED } from "./claim.js";
import { assertedIn } from "./context/asserted.js";
import { ownWords } from "./context/quotations.js";
import { decideAlgebra, hasVariables } from "./kinds/algebra.js";
import { decideArithmetic } from "./kinds/arithmetic.js";
import { decideComparison, isComparison } from "./kinds/comparison.js";
import { decideConversion, findConversions } from "./kinds/conversion.js";
import { findDateClaims } from "./kinds/dates.js";
import { findDerivations } from "./kinds/derivation.js";
import { findIntegerFacts } from "./kinds/integers.js";
import { findOperations } from "./kinds/operations.js";
import { decideQuantities } from "./kinds/quantities.js";
import { findTemperatures } from "./kinds/temperature.js";
import { findTimeZones } from "./kinds/time-zones.js";
import { findLinks, type Link } from "./syntax/links.js";

/** Many thoughts have no number and no formula at all. */
const MAY_HOLD_A_CLAIM = /[\d=＝¼-¾]|day (?:is|was|will|would)/;

/** Finds the claims in a text, in order, and decides each one. When in doubt a claim is unchecked, never false. */
export function checkClaims(text: string, { checks = [], task }: CheckOptions = {}): Claim[] {
  return [
    ...(MAY_HOLD_A_CLAIM.test(text) ? builtInClaims(text.replaceAll("\r\n", "\n"), task) : []),
    ...checks.flatMap((check) => check(text)),
  ];
}

/** The false claims of a text, each one once. */
export function falseClaims(text: string, options?: CheckOptions): FalseClaim[] {
  const found = new Map<string, FalseClaim>();
  for (const { claim, verdict, actual } of checkClaims(text, options)) {
    if (verdict === "false") found.set(claim, { claim, actual });
  }
  return [...found.values()];
}

function builtInClaims(text: string, task?: string): Claim[] {
  return findClaims(text, task).map((finding): Claim => {
    const claim = text.slice(finding.start, finding.end).replace(/\s{2,}|[^\S ]/g, " ");
    return finding.verdict === "false"
      ? { claim, verdict: "false", actual: finding.actual }
      : { claim, verdict: finding.verdict };
  });
}

/** In order. A finding is false only if the text asserts it. */
export function findClaims(text: string, task = ""): Finding[] {
  const prose = ownWords(text);
  const links = findLinks(prose);
  const findings: Finding[] = [
    ...withinBudget((attempt) => [
      ...links.map((link) => {
        const [start, end] = [link.left.start, link.right.end];
        return { start, end, ...(attempt(end - start, () => decide(link)) ?? UNCHECKED) };
      }),
      ...(attempt(text.length, () => findDerivations(prose, links)) ?? []),
    ]),
    ...findOperations(prose),
    ...findDateClaims(prose),
    ...findIntegerFacts(prose),
    ...findConversions(prose),
    ...findTemperatures(prose),
    ...findTimeZones(prose),
  ];
  const isAsserted = assertedIn(prose, task);
  return findings
    .sort((a, b) => a.start - b.start)
    .map((finding) =>
      finding.verdict === "false" && !isAsserted(finding, finding.form) ? { ...finding, ...UNCHECKED } : finding,
    );
}

function decide(link: Link): Decision {
  // `==` is code, where it asks rather than tells.
  if (link.relation.text === "==") return UNCHECKED;
  if (isComparison(link)) return decideComparison(link);
  if (hasVariables(link)) return decideAlgebra(link);
  return decideConversion(link) ?? decideQuantities(link) ?? decideArithmetic(link);
}
