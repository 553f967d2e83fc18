import { differ } from "../numbers/real.js";
import { lastPlace } from "../rounding.js";
import type { Link } from "../syntax/links.js";
import { type Excuse, rounded } from "./excuse.js";
import * as notation from "./notation.js";
import * as precision from "./precision.js";
import * as quantities from "./quantities.js";

/** Everything that these modules export is an excuse. */
const OF_NUMBERS: Excuse[] = [rounded, ...Object.values({ ...precision, ...notation })];
const OF_UNITS: Excuse[] = Object.values(quantities);

/** Less than the 2.4% between 1,000 and 1,024, the closest that two units come. */
const NEAR_MISS = 0.02;
/** Five significant digits, at least four of them before the point. */
const IN_FULL = /^[1-9]\d{3}(?:\d*[1-9]0*|\d*\.\d+)$/;

/** One operation on whole numbers or money leaves nothing to round along the way. */
const isOneOperation = ({ left }: Link): boolean =>
  left.tree.type === "binary" && left.tree.operator !== "^" && left.nodes.length === 3;

/** A result written in full that misses by a little is a slip: no rounding and no change of unit gives it. */
const isSlipInFull: Excuse = (link, a, b) => {
  const { relation, right } = link;
  if (relation.text === "≈" || right.tree.type !== "number" || !IN_FULL.test(right.tree.text.replaceAll(",", "")))
    return false;
  const zeros = right.tree.text.includes(".") ? 0 : (/0*$/.exec(String(b.float))?.[0].length ?? 0);
  const place = Math.max(1, (lastPlace(right.tree)?.float ?? 1) * 10 ** zeros);
  return (
    (a.exact?.d === 1n || isOneOperation(link)) && differ(a, b, place) && Math.abs(a.float / b.float - 1) < NEAR_MISS
  );
};

export const isShorthandWithoutUnits: Excuse = (link, a, b) => OF_NUMBERS.some((excuse) => excuse(link, a, b));

/** Whether an equality that is false to the letter is a way in which careful people write. */
export const isShorthand: Excuse = (link, a, b) =>
  isSlipInFull(link, a, b)
    ? [precision.floatingPoint, quantities.unlikeTerms, quantities.exchangeRate].some((excuse) => excuse(link, a, b)) ||
      (link.left.text.includes("%") && notation.otherReading(link, a, b))
    : isShorthandWithoutUnits(link, a, b) || OF_UNITS.some((excuse) => excuse(link, a, b));
