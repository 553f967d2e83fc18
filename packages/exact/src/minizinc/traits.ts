/** What a compiled model asks of a solver. Solvers give wrong answers, not errors, on what they cannot hold. */
export interface Traits {
  hasFloats: boolean;
  hasUnboundedIntegers: boolean;
  /** A product has no range, so it may leave the solvers' integers while its factors are still small. */
  mayOverflow: boolean;
  /** A variable with no range is divided, so the least solution may be a product of the divisors. */
  dividesUnbounded: boolean;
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
  const unbounded = new Set(Array.from(flat.matchAll(/^var int: (\w+)/gm), ([, name]) => name));
  const isUnbounded = (operand: RegExp) => [...flat.matchAll(operand)].some(([, name]) => unbounded.has(name));
  return {
    hasFloats: /^var (?:float\b|-?\d+(?:\.\d|e))/m.test(flat),
    hasUnboundedIntegers: unbounded.size > 0,
    mayOverflow: isUnbounded(/^constraint \w*int_(?:times|pow)\w*\([^()]*,(\w+)\)/gm),
    dividesUnbounded: isUnbounded(/^constraint int_(?:mod|div)\((\w+)/gm),
    isLinear: !NOT_LINEAR.test(flat),
    largestInteger,
  };
}
