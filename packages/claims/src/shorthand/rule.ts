import type { Real } from "../numbers/real.js";
import { roundsTo } from "../rounding.js";
import type { Link } from "../syntax/links.js";

/** An honest reason why the two sides of an equality, worth `a` and `b`, differ. */
export type ShorthandRule = (link: Link, a: Real, b: Real) => boolean;

/** 10/3 = 3.33, 0.3 = 1/3 */
export const rounded: ShorthandRule = ({ left, relation, right }, a, b) =>
  roundsTo(a, b, right.tree, relation.text === "≈") || roundsTo(b, a, left.tree);
