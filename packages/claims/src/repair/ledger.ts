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

interface Entry {
  numeral: Numeral;
  real: Real;
}

/** What each number of a derivation should have been. `UNKNOWN` marks one that cannot be followed. */
export class Ledger {
  private readonly entries = new Map<string, Entry>();
  private recent: Entry[] = [];
  private smallestWrong = Number.POSITIVE_INFINITY;

  constructor(given: Numeral[]) {
    for (const numeral of given) this.enter(numeral, numeral.value);
  }

  has({ key }: Numeral): boolean {
    return this.entries.has(key);
  }

  /** The numbers met lately, as they were written. */
  get values(): number[] {
    return this.recent.map(({ numeral }) => numeral.value.float);
  }

  /** A number that is used or restated. */
  mention(numeral: Numeral): Real {
    return this.entries.get(numeral.key)?.real ?? this.enter(numeral, this.originOf(numeral));
  }

  /** A number that a calculation ends in. If it has stood for something else, later uses of it could mean either. */
  result(numeral: Numeral, real: Real): void {
    const earlier = this.entries.get(numeral.key);
    const isAmbiguous = earlier && !equal(earlier.real, real) && significantDigits(numeral) < DISTINCTIVE_DIGITS;
    this.enter(numeral, isAmbiguous ? UNKNOWN : real);
  }

  private enter(numeral: Numeral, real: Real): Real {
    const entry = { numeral, real };
    this.entries.set(numeral.key, entry);
    this.recent = [entry, ...this.recent.slice(0, RECENT)];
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
