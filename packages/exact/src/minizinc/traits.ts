import { TOLERANCE } from "./decimals.js";

/** What a compiled model asks of a solver. Solvers give wrong answers, not errors, on what they cannot hold. */
export interface Traits {
  hasFloats: boolean;
  /** Some real is the solver's to choose, and is not worked out from integers. */
  hasReals: boolean;
  /** It multiplies or divides variables, and some can be negative. */
  hasSignedProducts: boolean;
  /** HiGHS reads `x < 1` as `x <= 0.999999`, and a value may lie between the two. */
  mayMissValues: boolean;
  /** HiGHS cannot tell them apart, and rules solutions out wrongly. */
  hasFineCoefficients: boolean;
  hasUnboundedIntegers: boolean;
  /** Every constraint is a sum or a clause. */
  isLinear: boolean;
  /** The size of the largest constant or bound, intermediate results included. */
  largestInteger: number;
}

const NOT_LINEAR = /^constraint (?!int_lin_(?:eq|le)\(|int_(?:eq|le)\(|bool2int\(|bool_clause\()/m;

/** Sums of whole parts of one of these differ by more than 10⁻⁶: five decimal places, or two and a small divisor. */
const DENOMINATORS = [100_000, 252_000, 360_000];

function areCoarse(flat: string): boolean {
  const constants = (flat.replace(/^(?:var|%).*/gm, "").match(/\d+(?:\.\d+)?e[+-]?\d+|\d+\.\d+/g) ?? []).map(Number);
  return DENOMINATORS.some((d) =>
    constants.every((c) => Math.abs(c - Math.round(c * d) / d) < 3 * TOLERANCE + 1e-13 * c),
  );
}

/** Against brute force, HiGHS gave false proofs with 90,001 beside 90,002, and none in 220 tries with 9,001 and 9,002. */
function areTooFine(list: string): boolean {
  const large = [...new Set(list.match(/(?<![\d.])\d{5,}(?:\.\d+)?/g))].map(Number).sort((a, b) => a - b);
  return large.some((c, i) => Math.abs(Number(c.toPrecision(6)) - c) > 1e-13 * c || c - (large[i - 1] ?? 0) < 1e-4 * c);
}

/** Reads FlatZinc. */
export function traitsOf(flat: string): Traits {
  let largestInteger = 0;
  for (const [digits] of flat.replace(/^%.*/gm, "").matchAll(/(?<!\w|\d\.)\d{7,}(?!\w|\.\d)/g)) {
    largestInteger = Math.max(largestInteger, Number(digits));
  }
  const floats = flat.match(/^var (?:float\b|-?\d+(?:\.\d|e)).*/gm) ?? [];
  const hasReals = floats.some((line) => !line.includes("is_defined_var"));
  const isStrict = /^constraint float_(?:lin_)?(?:lt|ne)/m.test(flat);
  const mayBeNegated = /^constraint float_\w+_(?:reif|imp)/m.test(flat);
  const lists = flat.replace(/^(?:%|array .* of var ).*/gm, "").match(/\[[-\d.e+,]+\]/g) ?? [];
  return {
    hasFloats: floats.length > 0,
    hasReals,
    hasSignedProducts:
      /^constraint \w*int_(?:div|mod|times|pow)/m.test(flat) &&
      /^var \{?-|^constraint int_(?:div|mod|times)\(.*-/m.test(flat),
    mayMissValues: hasReals ? isStrict : (isStrict || mayBeNegated) && !areCoarse(flat),
    hasFineCoefficients: lists.some(areTooFine),
    hasUnboundedIntegers: /^var int:/m.test(flat),
    isLinear: !NOT_LINEAR.test(flat),
    largestInteger,
  };
}
