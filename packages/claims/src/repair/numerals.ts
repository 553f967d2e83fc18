import type { Span } from "../claim.js";
import { FUNCTIONS, roundDown } from "../numbers/functions.js";
import { toDecimal } from "../numbers/rational.js";
import { add, decimal, divide, fraction, multiply, type Real, UNKNOWN } from "../numbers/real.js";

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

export function numeralsIn(text: string): Numeral[] {
  return [...text.matchAll(NUMERAL)].map(({ 0: written, index }) => {
    const plain = written.replace(SEPARATOR, "");
    const value = decimal(plain);
    const places = plain.split(".")[1]?.length ?? 0;
    return { start: index, end: index + written.length, text: written, value, key: keyOf(value), places };
  });
}

export const keyOf = ({ exact }: Real): string => (exact && toDecimal(exact)) ?? "";

export const significantDigits = ({ key }: Numeral): number => key.replace(".", "").replace(/^0+|0+$/g, "").length;

type Direction = "nearest" | "down" | "up";

export function rounded(value: Real, places: number, direction: Direction = "nearest"): Real {
  if (!value.exact) return Number.isFinite(value.float) ? decimal(value.float.toFixed(places)) : UNKNOWN;
  const unit = decimal(`1e${-places}`);
  const units = divide(value, unit);
  const whole =
    direction === "up" ? FUNCTIONS.ceil(units) : roundDown(direction === "down" ? units : add(units, fraction(1n, 2n)));
  return multiply(whole, unit);
}

/** The way in which `value` was rounded to give the numeral, if it was. */
export const directionOf = (value: Real, { key, places }: Numeral): Direction | undefined =>
  (["nearest", "down", "up"] as const).find((direction) => keyOf(rounded(value, places, direction)) === key);

/** `value` in the style of a numeral. */
export function written(value: Real, like: Numeral): string {
  const ends = keyOf(value);
  const [whole = "", places = ""] = (ends || keyOf(rounded(value, Math.max(like.places, ENDLESS_PLACES)))).split(".");
  const separator = like.text.match(SEPARATOR)?.[0] ?? "";
  const padded = places && like.places === 2 ? places.padEnd(2, "0") : places;
  return whole.replace(/\B(?=(?:\d{3})+$)/g, separator) + (padded && `.${padded}`);
}
