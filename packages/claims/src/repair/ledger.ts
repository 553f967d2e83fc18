import { equal, type Real, UNKNOWN } from "../numbers/real.js";
import { directionOf, type Numeral, rounded, significantDigits } from "./numerals.js";

/** A number with this many significant digits is no constant, and is not met twice by chance. */
export const DISTINCTIVE_DIGITS = 5;
/** Up to here a number may have been written as a word, or be a step's own. */
const EVERYDAY = 12;
/** A new number this much smaller than every wrong one is taken for a constant, and not for a share of one. */
const SHARE = 1 / 20;
/** How many of the latest numbers a new one is compared with. */
const RECENT = 30;

/** What each number of a derivation should have been. `UNKNOWN` marks one that cannot be followed. */
export class Ledger {
  /** The latest numbers as they were written, newest first. */
  recent: { numeral: Numeral; real: Real }[] = [];
  private readonly reals = new Map<string, Real>();
  private smallestWrong = Number.POSITIVE_INFINITY;

  constructor(given: Numeral[]) {
    for (const numeral of given) this.enter(numeral, numeral.value);
  }

  has({ key }: Numeral): boolean {
    return this.reals.has(key);
  }

  /** A number that is used or restated. */
  mention(numeral: Numeral): Real {
    return this.reals.get(numeral.key) ?? this.enter(numeral, this.originOf(numeral));
  }

  /** A number that a calculation ends in. If it has stood for something else, later uses of it could mean either. */
  result(numeral: Numeral, real: Real): void {
    const earlier = this.reals.get(numeral.key);
    const isAmbiguous = earlier && !equal(earlier, real) && significantDigits(numeral) < DISTINCTIVE_DIGITS;
    this.enter(numeral, isAmbiguous ? UNKNOWN : real);
  }

  private enter(numeral: Numeral, real: Real): Real {
    this.reals.set(numeral.key, real);
    this.recent = [{ numeral, real }, ...this.recent.slice(0, RECENT)];
    if (!equal(numeral.value, real)) this.smallestWrong = Math.min(this.smallestWrong, numeral.value.float);
    return real;
  }

  private originOf(numeral: Numeral): Real {
    const { value, places } = numeral;
    const isDistinctive = significantDigits(numeral) >= DISTINCTIVE_DIGITS;
    for (const { numeral: earlier, real } of this.recent) {
      const direction = earlier.places > places && value.float > EVERYDAY && directionOf(earlier.value, numeral);
      if (direction) return equal(earlier.value, real) ? value : rounded(real, places, direction);
    }
    // It may have been worked out from a wrong number in the writer's head.
    const mayBeDerived = isDistinctive || (value.float > EVERYDAY && value.float > this.smallestWrong * SHARE);
    return mayBeDerived && Number.isFinite(this.smallestWrong) ? UNKNOWN : value;
  }
}
