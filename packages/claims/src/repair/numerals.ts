import type { Span } from "../claim.js";
import { add, ceil, decimal, divide, equal, floor, multiply, type Real, toDecimal, UNKNOWN } from "../numbers/real.js";
import { NUMBER_WORDS } from "../numbers/words.js";
import { findUnit } from "../units.js";

/** A number as it is written, without its sign. */
export interface Numeral extends Span {
  text: string;
  value: Real;
  /** One spelling for each value. */
  key: string;
  places: number;
}

/** Groups may be of the wrong length, as small models write them: 1,997,1576. */
const NUMERAL =
  /(?<![\w.]|\d,(?=\d{3}))(?:\d{1,4}(?:(?:,|\{,\}|,\\!|\\,)\d{3,5}(?!\d))+|\d{1,40}|(?=\.\d))(?:\.\d{1,40})?(?![\d])/g;
const SEPARATOR = /\{,\}|,\\!|\\,|,/g;
/** Places given to a value whose digits never end. */
const ENDLESS_PLACES = 4;
const HALF = decimal("0.5");
const DIRECTIONS = ["nearest", "down", "up"] as const;

export function numeralsIn(text: string): Numeral[] {
  return [...text.matchAll(NUMERAL)].map(({ 0: written, index }) => {
    const plain = written.replace(SEPARATOR, "");
    const value = decimal(plain);
    const places = plain.split(".")[1]?.length ?? 0;
    return { start: index, end: index + written.length, text: written, value, key: keyOf(value), places };
  });
}

/** Such as "twelve", "dozen" and "hundred". */
export const spelledIn = (text: string): number[] =>
  (text.toLowerCase().match(/[a-z-]{3,}/g) ?? []).flatMap((word) => {
    const unit = findUnit(word);
    return NUMBER_WORDS.get(word) ?? (unit?.dimension === "count" ? unit.sizes.map(({ float }) => float) : []);
  });

export const keyOf = ({ exact }: Real): string => (exact && toDecimal(exact)) ?? "";
export const significantDigits = ({ key }: Numeral): number => key.replace(".", "").replace(/^0+|0+$/g, "").length;

export function rounded(value: Real, places: number, direction: (typeof DIRECTIONS)[number] = "nearest"): Real {
  if (!value.exact) return Number.isFinite(value.float) ? decimal(value.float.toFixed(places)) : UNKNOWN;
  const unit = decimal(`1e${-places}`);
  const units = divide(value, unit);
  const whole = direction === "up" ? ceil(units) : floor(direction === "down" ? units : add(units, HALF));
  return multiply(whole, unit);
}

/** The way in which `value` was rounded to give the numeral, if it was. */
export const directionOf = (value: Real, { key, places }: Numeral) =>
  DIRECTIONS.find((direction) => keyOf(rounded(value, places, direction)) === key);

/** `value` in the style of a numeral. */
export function written(value: Real, like: Numeral): string {
  const ends = keyOf(value);
  const [whole = "", places = ""] = (ends || keyOf(rounded(value, Math.max(like.places, ENDLESS_PLACES)))).split(".");
  const separator = like.text.match(SEPARATOR)?.[0] ?? "";
  const padded = places && like.places === 2 ? places.padEnd(2, "0") : places;
  return whole.replace(/\B(?=(?:\d{3})+$)/g, separator) + (padded && `.${padded}`);
}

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
