// Solvers give wrong answers, not errors, on what they cannot hold. A compiled model shows which can be trusted with it.
import { TOLERANCE } from "./decimals.js";
import type { Runner, SolverName } from "./run.js";

export const GECODE_LARGEST = 2_147_483_646;
const CHUFFED_LARGEST = 500_000_000;
/** Half of what Gecode holds. A value this far out, of a variable with no range, is only where its integers end. */
export const EDGE_OF_RANGE = 2 ** 30;
/** Sums of whole parts of one of these differ by more than 10⁻⁶: five decimal places, or two and a small divisor. */
const DENOMINATORS = [100_000, 252_000, 360_000];

const NOT_LINEAR = /^constraint (?!int_lin_(?:eq|le)\(|int_(?:eq|le)\(|bool2int\(|bool_clause\()/m;
const LINEAR = /^(?:var|array|constraint (?:(?:int|float)_(?:lin_)?(?:eq|le|lt)|bool2int|int2float|bool_eq)\()/;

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

export type Traits = ReturnType<typeof traitsOf>;

/** What a FlatZinc model asks of a solver. */
export function traitsOf(flat: string) {
  const integers: string[] = flat.replace(/^%.*/gm, "").match(/(?<!\w|\d\.)\d{7,}(?!\w|\.\d)/g) ?? [];
  const floats = flat.match(/^var (?:float\b|-?\d+(?:\.\d|e)).*/gm) ?? [];
  const hasReals = floats.some((line) => !line.includes("is_defined_var"));
  const isStrict = /^constraint float_(?:lin_)?(?:lt|ne)/m.test(flat);
  const mayBeNegated = /^constraint float_\w+_(?:reif|imp)/m.test(flat);
  const lists = flat.replace(/^(?:%|array .* of var ).*/gm, "").match(/\[[-\d.e+,]+\]/g) ?? [];
  const hasProducts = /^constraint \w*int_(?:div|mod|times|pow)/m.test(flat);
  return {
    hasFloats: floats.length > 0,
    /** Some real is the solver's to choose, and is not worked out from integers. */
    hasReals,
    /** It multiplies or divides variables, and some can be negative. */
    hasSignedProducts: hasProducts && /^var \{?-|^constraint int_(?:div|mod|times)\(.*-/m.test(flat),
    /** HiGHS reads `x < 1` as `x <= 0.999999`, and a value may lie between the two. */
    mayMissValues: hasReals ? isStrict : (isStrict || mayBeNegated) && !areCoarse(flat),
    /** HiGHS cannot tell them apart, and rules solutions out wrongly. */
    hasFineCoefficients: lists.some(areTooFine),
    hasUnboundedIntegers: /^var int:/m.test(flat),
    /** Every constraint is a sum or a clause. */
    isLinear: !NOT_LINEAR.test(flat),
    /** The size of the largest constant or bound, intermediate results included. */
    largestInteger: integers.reduce((largest, digits) => Math.max(largest, Number(digits)), 0),
  };
}

/** A solver, and its share of the time that is left. */
type Turn = [SolverName, number];

/** The solvers to try in turn after Gecode's first try, which found `found` solutions. */
export function planFor(traits: Traits, hasObjective: boolean, found: number): Turn[] {
  // On real numbers Gecode misses solutions and says that there are none.
  if (traits.hasFloats) return [["highs", 1]];
  // With no ranges to narrow, Gecode would try each integer in turn on the simplest equations.
  if (traits.isLinear && traits.hasUnboundedIntegers && found === 0) return [["highs", 1]];
  // Chuffed loses solutions where negative numbers are divided.
  const suitsChuffed =
    traits.largestInteger < CHUFFED_LARGEST && !traits.hasUnboundedIntegers && !traits.hasSignedProducts;
  const chuffed = (share: number): Turn[] => (suitsChuffed ? [["chuffed", share]] : []);
  // Gecode is the faster at listing solutions, and Chuffed at finding rare ones.
  if (!hasObjective) return [...(found < 2 ? chuffed(1) : []), ["gecode", 1]];
  // Chuffed is made for schedules, and HiGHS for packing and assignment.
  const opening: Turn[] = traits.isLinear ? [["highs", 0.6]] : [...chuffed(0.2), ["highs", 0.3]];
  return [...(traits.hasFineCoefficients ? [] : opening), ...chuffed(1), ["gecode", 1]];
}

/**
 * Proves that no solution of a FlatZinc model lies beyond the solvers' integers, where a search would have missed it.
 * HiGHS, which has no such limit, pushes the variables with no range as far as the linear constraints alone allow.
 */
export async function staysInRange(run: Runner, flat: string, deadline: number): Promise<boolean> {
  const namesIn = (pattern: RegExp) => Array.from(flat.matchAll(pattern), ([, name = ""]) => name);
  // The factors of a bounded product other than 0 are no larger than it is.
  const nonZero = new Set(namesIn(/^var (?:-?[1-9]\d*\.\.-\d+|[1-9]\d*\.\.\d+): (\w+)/gm));
  const unbounded = new Set(namesIn(/^var int: (\w+)/gm));
  for (const [, a = "", b = "", product = ""] of flat.matchAll(/^constraint int_times\((\w+),(\w+),(-?\w+)\)/gm)) {
    if (Number(product) || nonZero.has(product)) for (const factor of [a, b]) unbounded.delete(factor);
  }
  const floored = new Set(namesIn(/^constraint int_l[et]\(-?\d{1,5},(\w+)\)/gm));
  const upwards = [...unbounded].filter((name) => floored.has(name)).join(" + ");
  const bothWays = [...unbounded].flatMap((name) => (floored.has(name) ? [] : [name, `-${name}`]));
  const relaxed = flat.split("\n").filter((line) => LINEAR.test(line));

  for (const direction of [upwards, ...bothWays].filter(Boolean)) {
    if (performance.now() > deadline) return false;
    const text = [...relaxed, `solve maximize ${direction};`].join("\n");
    const args = ["--output-mode", "json", "--output-objective"];
    const { status, solutions } = await run({ text, solver: "highs", ms: (deadline - performance.now()) / 4, args });
    if (status === "unsatisfiable") return true;
    if (status !== "complete" || !(Number(solutions.at(-1)?.json?._objective) < EDGE_OF_RANGE)) return false;
  }
  return true;
}
