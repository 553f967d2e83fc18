import type { SolverName } from "./run.js";
import type { Traits } from "./traits.js";

/** Gecode settles most puzzles at once. What it has not settled in this much of the time left, another does better. */
export const firstTry = (ms: number): number => Math.min(0.03 * ms, 250);
export const GECODE_LARGEST = 2_147_483_646;
const CHUFFED_LARGEST = 500_000_000;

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
