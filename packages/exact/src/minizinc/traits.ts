/** What a compiled model asks of a solver. Solvers give wrong answers, not errors, on what they cannot hold. */
export interface Traits {
  hasFloats: boolean;
  /** It multiplies or divides variables, and some can be negative. */
  hasSignedProducts: boolean;
  hasStrictReals: boolean;
  hasUnboundedIntegers: boolean;
  /** Every constraint is a sum or a clause. */
  isLinear: boolean;
  /** The size of the largest constant or bound, intermediate results included. */
  largestInteger: number;
}

const NOT_LINEAR = /^constraint (?!int_lin_(?:eq|le)\(|int_(?:eq|le)\(|bool2int\(|bool_clause\()/m;

/** Reads FlatZinc. */
export function traitsOf(flat: string): Traits {
  let largestInteger = 0;
  for (const [digits] of flat.replace(/^%.*/gm, "").matchAll(/(?<!\w|\d\.)\d{7,}(?!\w|\.\d)/g)) {
    largestInteger = Math.max(largestInteger, Number(digits));
  }
  return {
    hasFloats: /^var (?:float\b|-?\d+(?:\.\d|e))/m.test(flat),
    hasSignedProducts:
      /^constraint \w*int_(?:div|mod|times|pow)/m.test(flat) &&
      /^var \{?-|^constraint int_(?:div|mod|times)\(.*-/m.test(flat),
    hasStrictReals: /^constraint float_(?:lin_)?(?:lt|ne)/m.test(flat),
    hasUnboundedIntegers: /^var int:/m.test(flat),
    isLinear: !NOT_LINEAR.test(flat),
    largestInteger,
  };
}
