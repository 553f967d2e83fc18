import { type Decision, type Form, HOLDS, refuted, UNCHECKED } from "../claim.js";
import { compute, hasRadix, literal } from "../evaluator.js";
import { equal, format, HUNDRED, isKnown, multiply, type Real, sign, subtract, toInteger } from "../numbers/real.js";
import { isPlainNumber, roundsTo } from "../rounding.js";
import { isShorthand } from "../shorthand/index.js";
import type { Link, Side } from "../syntax/links.js";
import { nodesOf, parse } from "../syntax/parser.js";

const ORDERS: Record<string, number[]> = { "<": [-1], "≤": [-1, 0], ">": [1], "≥": [0, 1], "≠": [-1, 1] };

/** Decides an equality between two sides that have no variables. */
export function decideArithmetic(written: Link, givenForm?: Form): Decision {
  const link = hasDecimalComma(written) ? withDecimalPoints(written) : written;
  if (!link) return UNCHECKED;
  const { left, relation, right } = link;
  const [a, b] = [compute(left.tree), compute(right.tree)];
  if (!isKnown(a) || !isKnown(b) || !statesAResult(link, a, b)) return UNCHECKED;
  if (equal(a, b)) return HOLDS;
  if (isShorthand(link, a, b)) return relation.text === "≈" && roundsTo(a, b, right.tree, true) ? HOLDS : UNCHECKED;

  const form = givenForm ?? (relation.spoken || isPlainNumber(left.tree) ? "sentence" : "equation");
  if (isPlainNumber(right.tree)) return refuted(form, inTheStyleOf(right, asMeant(link, a)));
  if (isPlainNumber(left.tree)) return refuted(form, inTheStyleOf(left, b));
  return refuted(form, isFraction(right) ? format(a) : `${format(a)}, not ${format(b)}`);
}

/** "2,5 × 4": no thousands are grouped so. A pair in brackets is a point, and a longer run is a list. */
function hasDecimalComma({ left, right }: Link): boolean {
  const text = `${left.text} = ${right.text}`;
  return /\d,\d\d?\b/.test(left.text) && !/\d\.\d|,\d+,|,\d{3}|[([{]-?\d+,\d+[)\]}]/.test(text);
}

function withDecimalPoints(link: Link): Link | undefined {
  // "In cases 1,2 * 3 = 6" has a list instead.
  const lastItem = (text: string) => literal(text.replace(/.*,/, ""));
  if (equal(compute(link.left.tree, { number: lastItem }), compute(link.right.tree))) return undefined;
  const withPoints = (side: Side): Side => {
    const tokens = side.tokens.map((token) => ({ ...token, text: token.text.replace(/(?<=\d),/, ".") }));
    const tree = parse(tokens) ?? side.tree;
    return { ...side, tokens, tree, nodes: nodesOf(tree) };
  };
  return { ...link, left: withPoints(link.left), right: withPoints(link.right) };
}

const takesAPart = ({ tokens }: Side): boolean => tokens.some(({ text }) => text === "of");
const isFraction = ({ text }: Side): boolean => /^-?(?:[¼-¾⅐-⅞]|\d+\/\d+|\\\w?frac\{-?\d+\}\{\d+\})$/.test(text);

/** "=" and "is" also name, assign and map: "1 = low", "day 2 is 3 + 4", "3/4 is 12 pupils". */
function statesAResult({ left, relation, right, chainLength }: Link, a: Real, b: Real): boolean {
  if (left.tree.type === "pi") return false;
  if (isPlainNumber(left.tree)) {
    if (left.labels.length > 0 || (relation.text === "is" && !takesAPart(right))) return false;
    // "0x10 = 5" is an address and what it holds.
    const changesBase = hasRadix(left.text) !== hasRadix(right.text) && a.float < 2 * b.float && b.float < 2 * a.float;
    const percents = [left, right].filter(({ tree }) => tree.type === "percent").length;
    const restatesAShare = percents === 1 && a.float < 1 && b.float < 1 && !right.currency && right.labels.length === 0;
    return restatesAShare || changesBase || !isPlainNumber(right.tree) || equal(a, b);
  }
  if (!relation.spoken || relation.text === "=") return true;
  const isResult = (isPlainNumber(right.tree) || isFraction(right)) && chainLength === 1;
  // "12/25 is 3 days away" and "2^10 is 4 digits long" describe their subject.
  const mayBeAName = relation.text === "is" && /^\d+[-/x]\d+$/.test(left.text) && !/[.%]/.test(right.text);
  return isResult && !mayBeAName && (takesAPart(left) || right.labels.length === 0 || left.labels.length > 0);
}

/** "80 + 10%" is meant as 88, not 80.1. */
function asMeant({ left, right }: Link, value: Real): Real {
  const isIncrease =
    right.tree.type !== "percent" && left.nodes.find(({ type }) => type !== "binary")?.type === "number";
  return isIncrease ? compute(left.tree, { notation: "percent increase" }) : value;
}

function inTheStyleOf({ tree }: Side, value: Real): string {
  const whole = toInteger(value);
  if (tree.type === "number" && hasRadix(tree.text) && whole !== undefined && whole >= 0n) {
    const [prefix, radix] = [tree.text.slice(0, 2), { x: 16, b: 2, o: 8 }[tree.text.charAt(1)]];
    return prefix + whole.toString(radix).toUpperCase();
  }
  return tree.type === "percent" ? `${format(multiply(value, HUNDRED))}%` : format(value);
}

export function decideComparison({ left, relation, right, chainLength }: Link): Decision {
  const [a, b] = [compute(left.tree), compute(right.tree)];
  const gap = subtract(a, b);
  if (!isKnown(gap) || !isAlike(left, right)) return UNCHECKED;
  const order = equal(a, b) ? 0 : sign(gap);
  if (ORDERS[relation.text]?.includes(order)) return HOLDS;

  const isPlain = isPlainNumber(left.tree) && isPlainNumber(right.tree);
  // 2>1 redirects, 3 > 1 > 2 ranks, and 0.1 + 0.2 > 0.3 in floating point.
  const isOtherNotation = !relation.spaced || (isPlain && chainLength > 1) || /^\d+[-–]\d+$/.test(left.text);
  const isNearTie = !isPlain && /\./.test(left.text + right.text) && Math.abs(gap.float) <= gap.error;
  // Nobody pads one decimal and not the other, so 4.10 > 4.9 is about versions.
  const areVersions = [/^\d+\.\d0$/, /^\d+\.\d$/].every((shape) => shape.test(left.text) || shape.test(right.text));
  if (relation.text === "≠" || areVersions || isOtherNotation || isNearTie) return UNCHECKED;
  return refuted("comparison", `${shown(left)} ${"<=>"[order + 1]} ${shown(right)}`);
}

/** 5 km > 900 m and 60% > 50 are true in their own terms. */
function isAlike(left: Side, right: Side): boolean {
  const terms = ({ labels, text }: Side) => `${labels.join()}${/°|circ/.test(text)}`;
  const percents = [left, right].filter(({ tree }) => tree.type === "percent");
  const isShare = ({ tree }: Side) => tree.type === "percent" || compute(tree).float <= 1;
  return terms(left) === terms(right) && (percents.length !== 1 || (isShare(left) && isShare(right)));
}

const shown = ({ tree, text }: Side): string =>
  isPlainNumber(tree) ? text : format(compute(tree)).replace(/^.*≈ /, "≈");
