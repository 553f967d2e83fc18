import { type Decision, type Finding, HOLDS, refuted, UNCHECKED } from "../claim.js";
import { compute, type Notation, notationsOf, type Scope } from "../evaluator.js";
import type { Real } from "../numbers/real.js";
import { add, differ, divide, equal, format, fraction, isKnown, isWhole, subtract, ZERO } from "../numbers/real.js";
import { isPlainNumber, lastPlace } from "../rounding.js";
import type { Link } from "../syntax/links.js";
import { counterexample, termCount } from "./algebra.js";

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
  const root = subtract(fraction(1n), divide(at(1n), slope));
  return isLinear && isKnown(root) ? root : undefined;
}

/** The value was rounded, as in "7n = 30, so n = 5", or the symbols have another meaning. */
function fitsLoosely(premise: Link, conclusion: Link, root: Real): boolean {
  // In a trace, "k + 1 = 5 → k = 5" stores the result.
  if (equal(root, compute(premise.right.tree)) && /^[a-z] ?[-+] ?1$/.test(premise.left.text)) return true;
  const place = lastPlace(conclusion.right.tree);
  const signAt = (value: Real) => Math.sign(imbalance(premise, value).float);
  const exactRoot = linearRoot(premise);
  const neededRounding = !place || !exactRoot || !isWhole(divide(exactRoot, place));
  if (place && neededRounding && signAt(subtract(root, place)) * signAt(add(root, place)) < 0) return true;
  return [premise, conclusion]
    .flatMap(notationsOf)
    .filter((notation) => notation !== "integer division" || isWhole(root))
    .some((notation) => balances(premise, linearRoot(conclusion, { notation }) ?? root, notation));
}
