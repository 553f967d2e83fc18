import { type Decision, HOLDS, refuted, UNCHECKED } from "../claim.js";
import { compute } from "../evaluator.js";
import { equal, format, isKnown, sign, subtract } from "../numbers/real.js";
import { isPlainNumber } from "../rounding.js";
import type { Link, Side } from "../syntax/links.js";

const ORDERS: Record<string, number[]> = { "<": [-1], "≤": [-1, 0], ">": [1], "≥": [0, 1], "≠": [-1, 1] };

export const isComparison = ({ relation }: Link): boolean => relation.text in ORDERS;

export function decideComparison(link: Link): Decision {
  const { left, relation, right } = link;
  const [a, b] = [compute(left.tree), compute(right.tree)];
  const gap = subtract(a, b);
  if (!isKnown(gap) || !isAlike(left, right)) return UNCHECKED;
  const order = equal(a, b) ? 0 : sign(gap);
  if (ORDERS[relation.text]?.includes(order)) return HOLDS;

  const isPlain = isPlainNumber(left.tree) && isPlainNumber(right.tree);
  // 2>1 redirects, 3 > 1 > 2 ranks, and 0.1 + 0.2 > 0.3 in floating point.
  const isOtherNotation = !relation.spaced || (isPlain && link.chainLength > 1) || /^\d+[-–]\d+$/.test(left.text);
  const isNearTie = !isPlain && /\./.test(left.text + right.text) && Math.abs(gap.float) <= gap.error;
  // Nobody pads one decimal and not the other, so 4.10 > 4.9 is about versions.
  const areVersions =
    [left, right].some(({ text }) => /^\d+\.\d0$/.test(text)) &&
    [left, right].some(({ text }) => /^\d+\.\d$/.test(text));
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
