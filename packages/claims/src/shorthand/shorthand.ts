import { differ } from "../numbers/real.js";
import { lastPlace, roundingUnit } from "../rounding.js";
import type { Link } from "../syntax/links.js";
import * as notation from "./notation.js";
import * as precision from "./precision.js";
import * as quantities from "./quantities.js";
import { rounded, type ShorthandRule } from "./rule.js";

/** Everything that these modules export is a rule. */
const OF_NUMBERS: ShorthandRule[] = [rounded, ...Object.values({ ...precision, ...notation })];
const OF_UNITS: ShorthandRule[] = Object.values(quantities);
/** The only ones that explain a result which is written in full and misses by a little. */
const OF_NEAR_MISSES: ShorthandRule[] = [
  precision.floatingPoint,
  notation.packedDate,
  notation.otherBase,
  notation.hoursAndMinutes,
  quantities.unlikeTerms,
  quantities.exchangeRate,
];

/** Less than the 2.4% between 1,000 and 1,024, the closest that two units come. */
const NEAR_MISS = 0.02;
/** Five significant digits, at least four of them before the point. */
const IN_FULL = /^[1-9]\d{3}(?:\d*[1-9]0*|\d*\.\d+)$/;

/** One operation on whole numbers or money leaves nothing to round along the way. */
const isOneOperation = ({ left }: Link): boolean =>
  left.tree.type === "binary" && left.tree.operator !== "^" && left.nodes.length === 3;

/** A result written in full that misses by a little is a slip: no rounding and no change of unit gives it. */
const isSlipInFull: ShorthandRule = (link, a, b) => {
  const { relation, right } = link;
  if (relation.text === "≈" || right.tree.type !== "number" || !IN_FULL.test(right.tree.text.replaceAll(",", "")))
    return false;
  const place = Math.max(lastPlace(right.tree)?.float ?? 1, roundingUnit(b));
  return (
    (a.exact?.d === 1n || isOneOperation(link)) && differ(a, b, place) && Math.abs(a.float / b.float - 1) < NEAR_MISS
  );
};

export const isShorthandWithoutUnits: ShorthandRule = (link, a, b) => OF_NUMBERS.some((rule) => rule(link, a, b));

/** Whether an equality that is false to the letter is a way in which careful people write. */
export const isShorthand: ShorthandRule = (link, a, b) =>
  isSlipInFull(link, a, b)
    ? OF_NEAR_MISSES.some((rule) => rule(link, a, b)) ||
      (link.left.text.includes("%") && notation.otherReading(link, a, b))
    : isShorthandWithoutUnits(link, a, b) || OF_UNITS.some((rule) => rule(link, a, b));
