import { type Decision, type Finding, type Form, HOLDS, refuted, UNCHECKED } from "../claim.js";
import { compute, type Notation, notationsOf, type Scope } from "../evaluator.js";
import {
  abs,
  add,
  differ,
  divide,
  equal,
  format,
  fraction,
  isKnown,
  isWhole,
  multiply,
  ONE,
  type Real,
  sign,
  subtract,
  ZERO,
} from "../numbers/real.js";
import { sameValues, valuesOf } from "../points.js";
import { isPlainNumber, lastPlace } from "../rounding.js";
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

function counterexample({ left, right }: Link, names: string[], variable: (name: string) => Real): string {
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

const termCount = (node: Expression): number =>
  node.type === "binary" && /[-+]/.test(node.operator) ? termCount(node.left) + 1 : 1;

const DELIMITERS = /\\[()[\]\\]|\\q?quad|\\text|[\s$&{}.,:;]+/g;
const THEREFORE = "(?:and )?(?:so|thus|hence|therefore)|[→⇒⟹]|[-=]>|\\\\(?:Rightarrow|implies|Longrightarrow)";
const REARRANGING =
  "(?:solving(?: for \\w)?|simplifying(?: the equation| this)?|\\w+ (?:\\S+ (?:from|to) )?both sides(?: by \\S+)?)";
const YIELDS =
  "(?:(?:which|this|that) )?(?:gives(?: us)?|giving|yields|means(?: that)?|implies(?: that)?|simplifies to|we (?:get|have|find))";
/** All that may stand between an equation and what is drawn from it alone. */
const FOLLOWS = new RegExp(`^(?:(?:${THEREFORE}) )?(?:${REARRANGING} )?(?:${YIELDS} )?$`, "i");
const MAX_GAP = 100;
/** How many equations back another case of the same variable may stand, as in "x - 1 = 0 or x + 2 = 0, so x = 1". */
const CASES = 4;

/**
 * Finds steps such as "3x + 5 = 20, so x = 6". An equation is never false in itself,
 * but a value or a factoring that is drawn from one must fit it.
 */
export function findDerivations(text: string, links: readonly Link[]): Finding[] {
  return links.flatMap((conclusion, i) => {
    const premise = links[i - 1];
    const name = premise?.chainLength === 1 && unknownOf(conclusion);
    // `x = 2x + 1` and `x = 3` may be assignments.
    if (!name || premise.left.tree.type === "variable" || unknownOf(premise) !== name) return [];
    const gap = text.slice(premise.right.end, conclusion.left.start);
    if (gap.length > MAX_GAP || !follows(gap, premise, conclusion)) return [];
    const cases = links.slice(Math.max(0, i - CASES), i - 1).filter((link) => unknownOf(link) === name);
    const decide = isFactoring(premise, conclusion) ? decideFactoring : decideValue;
    const decision = decide(premise, conclusion, cases, name);
    return decision ? [{ start: premise.left.start, end: conclusion.right.end, ...decision }] : [];
  });
}

function follows(gap: string, premise: Link, conclusion: Link): boolean {
  const words = `${gap} `.replace(DELIMITERS, " ").replace(/ +/g, " ").trimStart();
  const factors = isFactoring(premise, conclusion);
  if (words) return FOLLOWS.test(words) || (factors && /^\D*factor\D*$/i.test(words));
  // With no word between them, the second line must close in on the value: otherwise it may be another equation.
  const { left, right } = conclusion;
  const movesAConstant = isPlainNumber(right.tree) && /^ ?[-+] ?[\d.]+$/.test(premise.left.text.replace(left.text, ""));
  return /\n|\\[\\\]]/.test(gap) && (left.tree.type === "variable" || movesAConstant || factors);
}

/** "x^2 - 5x + 6 = 0, so (x - 1)(x - 6) = 0" */
function isFactoring(premise: Link, { left, right }: Link): boolean {
  const isProduct = termCount(left.tree) === 1 && /\) ?(?:\\left)?\(/.test(left.text);
  return isProduct && termCount(premise.left.tree) > 1 && premise.right.text === "0" && right.text === "0";
}

/** One must be a multiple of the other, unless a factor was dropped or brought in, which changes the degree. */
function decideFactoring(premise: Link, conclusion: Link): Decision {
  const ratioAt = (x: bigint) => divide(imbalance(premise, fraction(x)), imbalance(conclusion, fraction(x)));
  const [near, far, farther] = [ratioAt(101n), ratioAt(10n ** 9n), ratioAt(10n ** 12n)];
  if (equal(near, far)) return HOLDS;
  const hasSameDegree = Math.abs(far.float / farther.float - 1) < 1e-3;
  if (!hasSameDegree || !differ(near, far)) return UNCHECKED;
  const reason = `${conclusion.left.text} does not multiply out to ${premise.left.text}`;
  return refuted("equation", reason.replace(/\s+/g, " "));
}

/** `cases` are earlier equations in the same variable. */
function decideValue(premise: Link, conclusion: Link, cases: Link[], name: string): Decision | undefined {
  const root = linearRoot(conclusion);
  if (!root) return undefined;
  if (balances(premise, root)) return HOLDS;
  if (!differ(imbalance(premise, root), ZERO) || cases.some((link) => balances(link, root))) return UNCHECKED;
  if (fitsLoosely(premise, conclusion, root)) return UNCHECKED;
  const solution = linearRoot(premise);
  return refuted("equation", solution ? `${name} = ${format(solution)}` : counterexample(premise, [name], () => root));
}

/** The one variable of an equation with no units or function calls. */
export function unknownOf({ left, relation, right }: Link): string | undefined {
  const [name, ...others] = [...left.variables, ...right.variables];
  if (!name || /[ie]/.test(name) || others.some((other) => other !== name) || relation.text !== "=") return undefined;
  const hasCall = /(?<![a-z])[a-z](?:\(|\^\{-1)|sin|cos|tan/i.test(`${left.text} ${right.text}`);
  return hasCall || left.labels.length + right.labels.length > 0 ? undefined : name;
}

function imbalance({ left, right }: Link, value: Real, given?: Scope): Real {
  const scope = { ...given, variable: () => value };
  return subtract(compute(left.tree, scope), compute(right.tree, scope));
}

const balances = (link: Link, value: Real, notation?: Notation): boolean =>
  equal(imbalance(link, value, { notation }), ZERO);

export function linearRoot(link: Link, scope?: Scope): Real | undefined {
  const at = (x: bigint) => imbalance(link, fraction(x), scope);
  const slope = subtract(at(2n), at(1n));
  const isLinear = equal(slope, subtract(at(12n), at(11n))) && equal(slope, subtract(at(-5n), at(-6n)));
  const root = subtract(ONE, divide(at(1n), slope));
  return isLinear && isKnown(root) ? root : undefined;
}

/** The value was rounded, as in "7n = 30, so n = 5", or the symbols have another meaning. */
function fitsLoosely(premise: Link, conclusion: Link, root: Real): boolean {
  // In a trace, "k + 1 = 5 → k = 5" stores the result.
  if (equal(root, compute(premise.right.tree)) && /^[a-z] ?[-+] ?1$/.test(premise.left.text)) return true;
  const place = lastPlace(conclusion.right.tree);
  const straddles = (step: Real) =>
    sign(imbalance(premise, subtract(root, step))) * sign(imbalance(premise, add(root, step))) < 0;
  const exactRoot = linearRoot(premise);
  const neededRounding = !place || !exactRoot || !isWhole(divide(exactRoot, place));
  if (place && neededRounding && straddles(place)) return true;
  return [premise, conclusion]
    .flatMap(notationsOf)
    .filter((notation) => notation !== "integer division" || isWhole(root))
    .some((notation) => balances(premise, linearRoot(conclusion, { notation }) ?? root, notation));
}
