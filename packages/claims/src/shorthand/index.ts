import { differ, isNear } from "../numbers/real.js";
import { isRounded, lastPlace, roundingUnit } from "../rounding.js";
import * as digits from "./digits.js";
import * as notation from "./notation.js";
import type { ShorthandRule } from "./precision.js";
import * as precision from "./precision.js";
import * as units from "./quantities.js";

/** Everything that these modules export is a rule. */
const OF_NUMBERS: ShorthandRule[] = [isRounded, ...Object.values({ ...precision, ...notation, ...digits })];
const OF_UNITS: ShorthandRule[] = Object.values(units);
/** The only ones that explain a result which is written in full and misses by a little. */
const OF_NEAR_MISSES = [...Object.values(digits), precision.floatingPoint, units.unlikeTerms, units.exchangeRate];

/** Less than the 2.4% between 1,000 and 1,024, the closest that two units come. */
const NEAR_MISS = 0.02;
/** Five significant digits, at least four of them before the point. */
const IN_FULL = /^[1-9]\d{3}(?:\d*[1-9]0*|\d*\.\d+)$/;

/** A result written in full that misses by a little is a slip: no rounding and no change of unit gives it. */
const isSlipInFull: ShorthandRule = ({ left, relation, right: { tree } }, a, b) => {
  if (relation.text === "≈" || tree.type !== "number" || !IN_FULL.test(tree.text.replaceAll(",", ""))) return false;
  // One operation on whole numbers or money leaves nothing to round along the way.
  const isOneOperation = left.tree.type === "binary" && left.tree.operator !== "^" && left.nodes.length === 3;
  const place = Math.max(lastPlace(tree)?.float ?? 1, roundingUnit(b));
  return (a.exact?.d === 1n || isOneOperation) && differ(a, b, place) && isNear(a, b, NEAR_MISS);
};

export const isShorthandWithoutUnits: ShorthandRule = (link, a, b) => OF_NUMBERS.some((rule) => rule(link, a, b));

/** Whether an equality that is false to the letter is a way in which careful people write. */
export const isShorthand: ShorthandRule = (link, a, b) => {
  const applies = (rule: ShorthandRule) => rule(link, a, b);
  if (!isSlipInFull(link, a, b)) return OF_NUMBERS.some(applies) || OF_UNITS.some(applies);
  return OF_NEAR_MISSES.some(applies) || (link.left.text.includes("%") && applies(notation.otherNotation));
};
