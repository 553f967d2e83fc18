import type { Span } from "../claim.js";
import { add, ceil, decimal, divide, floor, multiply, type Real, toDecimal, UNKNOWN } from "../numbers/real.js";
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
