import { type Decision, type Form, HOLDS, refuted, UNCHECKED } from "../claim.js";
import { compute, type Notation, notationsOf } from "../evaluator.js";
import { abs, differ, divide, equal, format, fraction, multiply, type Real, subtract } from "../numbers/real.js";
import { sameValues, valuesOf } from "../points.js";
import type { Link, Side } from "../syntax/links.js";
import type { Expression } from "../syntax/parser.js";

/** Gives the nth variable a value that shows the shape of a formula, or is small enough to quote. */
type Point = (n: number) => bigint;
/** An expression as a function of its variables. */
type Valued = (point: Point) => Real;

const SMALL: Point = (n) => BigInt(2 + n);
const OTHER: Point = (n) => BigInt(7 + 4 * n * n);
const SMALL_BY_OTHER: Point = (n) => SMALL(n) * OTHER(n);
const ONES: Point = () => 1n;
/** The first variable is far enough out that only its leading term counts. */
const FAR: Point = (n) => (n === 0 ? 10n ** 9n : OTHER(n));
const NEAR: Point = (n) => (n === 0 ? 0n : OTHER(n));

export const hasVariables = ({ left, right }: Link): boolean => left.variables.length + right.variables.length > 0;

/**
 * Decides a rewrite by evaluating both sides. Sides that differ are as a rule an equation to be solved,
 * so they are false only when their shape leaves no doubt that one was meant as a form of the other.
 */
export function decideAlgebra(link: Link): Decision {
  const { left, relation, right } = link;
  const names = [...new Set(left.variables)].sort();
  const sameNames = [...new Set(right.variables)].sort().join() === names.join();
  if (!sameNames || left.labels.length + right.labels.length > 0 || relation.text === "≈") return UNCHECKED;
  const coincide = (notation?: Notation) => sameValues(valuesOf(left.tree, notation), valuesOf(right.tree, notation));
  if (coincide()) return HOLDS;

  const at = (point: Point) => (name: string) => fraction(point(names.indexOf(name)));
  const f: Valued = (point) => compute(left.tree, { variable: at(point) });
  const g: Valued = (point) => compute(right.tree, { variable: at(point) });
  const witness = [SMALL, OTHER].find((point) => differ(f(point), g(point)));
  if (!witness || !isOrdinary(left) || !isOrdinary(right) || notationsOf(link).some(coincide)) return UNCHECKED;
  const form = formOf(link, f, g);
  return form ? refuted(form, counterexample(link, names, at(witness))) : UNCHECKED;
}

function formOf(link: Link, f: Valued, g: Valued): Form | undefined {
  if (link.relation.text === "=") return isRewrite(link, f, g) ? "rewrite" : "identity";
  // In a chain, "simplifies to" joins whole equations.
  if (link.chainLength > 1) return undefined;
  return link.relation.text === "becomes" ? "rewrite" : "expansion";
}

export function counterexample({ left, right }: Link, names: string[], variable: (name: string) => Real): string {
  const values = names.map((name) => `${name} = ${format(variable(name))}`).join(", ");
  const [a, b] = [left, right].map(({ tree }) => format(compute(tree, { variable })));
  return `at ${values} the left side is ${a} and the right side is ${b}`;
}

/** Capitals are matrices, sets and events; i, e and d have values or roles of their own; `f(x)` is no product. */
function isOrdinary(side: Side): boolean {
  const isCall = /[fgh]\(|[a-z]\([^-+()]*\)/.test(side.text.replace(/[a-z]{3,}/g, ""));
  return !isCall && side.variables.every((name) => /[a-cf-hj-z]/.test(name));
}

function isRewrite({ left, right, continues }: Link, f: Valued, g: Valued): boolean {
  const gathersTerms = left.variables.length > right.variables.length;
  if (isSingleTerm(f) && isSingleTerm(g)) {
    // 3x + 2x = 6x, (2x)^2 = 2x^2, x^2 * x^3 = x^6.
    const areLikeTerms = equal(divide(f(SMALL), g(SMALL)), divide(f(OTHER), g(OTHER)));
    const absorbs = right.tree.type === "variable"; // n + n = n, in orders of growth
    const simplifies = (gathersTerms || hasBrackets(left)) && !hasBrackets(right);
    return !absorbs && simplifies && (areLikeTerms || left.text.includes("^"));
  }
  const [bracketed, expanded] = hasBrackets(left) ? [left, right] : [right, left];
  const changesForm = hasBrackets(bracketed) && !hasBrackets(expanded);
  const leadsAlike = Math.abs(divide(f(FAR), g(FAR)).float - 1) < 1e-3;
  if (!leadsAlike || !(changesForm || gathersTerms || continues)) return false;
  // Sides one term apart meet only at zero, which nobody sets out to solve: 2(x + 3) = 2x + 3.
  if (isSingleTerm((point) => subtract(f(point), g(point)))) return true;
  if (!changesForm || termCount(bracketed.tree) > 1) return false;
  // (x - 3)^2 = x^2 - 9 and (x + 2)(x + 3) = x^2 + 6x + 5, unlike (x + 1)^2 = x^2 + 25.
  const endsAlike = equal(abs(f(NEAR)), abs(g(NEAR)));
  return endsAlike || (termCount(expanded.tree) >= 3 && expanded.tokens.some(({ text }) => text === "^"));
}

/** Only c·x^m·y^n has f(pq)·f(1) = f(p)·f(q). */
function isSingleTerm(f: Valued): boolean {
  const joined = multiply(f(SMALL_BY_OTHER), f(ONES));
  return joined.float !== 0 && equal(joined, multiply(f(SMALL), f(OTHER)));
}

const hasBrackets = ({ tokens }: Side): boolean => tokens.some(({ text }) => text === "(");

export const termCount = (node: Expression): number =>
  node.type === "binary" && /[-+]/.test(node.operator) ? termCount(node.left) + 1 : 1;
