import { divide, fraction, multiply, ONE, power, type Real } from "../numbers/real.js";
import { findUnit } from "../units.js";

export interface Measure {
  dimension: string;
  /** In the dimension's base unit. */
  size: Real;
  /** It has one size only, unlike a month or a gallon, so it can be converted. */
  isFixed: boolean;
}

const POWER = String.raw`(?: ?\^\{?([23])\}?|([²³])| (squared|cubed))?`;
const UNIT = new RegExp(String.raw`^ ?(?:(square|sq\.?|cubic) )?([\p{L}$]+)${POWER}(?![\p{L}\d])`, "iu");
const PER = /^(?: ?\/| (?:per|an?|each|every)(?= ))/;
/** The table of units has speeds in km/h. */
const METRES_A_SECOND = fraction(5n, 18n);

/** Units that convert to no other. */
const OWN_UNITS = Object.entries({
  "%": /^ ?(?:%|(?:per ?cent|pct|percentage(?! point))\b)/i,
  "°C": /^ ?(?:(?:°|deg(?:rees?)?) ?C(?:elsius)?\b|℃|Celsius)/i,
  "°F": /^ ?(?:(?:°|deg(?:rees?)?) ?F(?:ahrenheit)?\b|℉|Fahrenheit)/i,
  "°": /^ ?(?:°|deg(?:rees?)?\b)/i,
  "€": /^ ?(?:€|euros?\b|EUR\b)/i,
  "£": /^ ?(?:£|GBP\b)/,
  "¥": /^ ?¥/,
  "₹": /^ ?(?:₹|rupees?\b|INR\b)/i,
});

function simpleUnit(text: string) {
  const [found, prefix, name = "", ...suffixes] = UNIT.exec(text) ?? [];
  const rest = text.slice(found?.length);
  // Before another word, "in" is a preposition.
  const unit = findUnit(name === "USD" ? "$" : name === "in" && !/^ \w/.test(rest) ? "inch" : name);
  if (!unit?.sizes[0] || unit.dimension === "count") return undefined;
  const raised = prefix ?? suffixes.find(Boolean);
  const exponent = raised ? (/^[3³c]/i.test(raised) ? 3n : 2n) : 1n;
  const isSpeed = unit.dimension === "speed";
  const measure = {
    dimension: isSpeed ? "length/time" : unit.dimension + (raised ? exponent : ""),
    size: power(multiply(unit.sizes[0], isSpeed ? METRES_A_SECOND : ONE), fraction(exponent)),
    isFixed: unit.sizes.length === 1,
  };
  return { measure, rest };
}

/** The unit that a text starts with, such as "km", "square feet" or "miles per hour". */
export function measureAt(text: string): { measure: Measure; rest: string } | undefined {
  for (const [dimension, spellings] of OWN_UNITS) {
    const rest = text.replace(spellings, "");
    if (rest !== text) return { measure: { dimension, size: ONE, isFixed: true }, rest };
  }
  const top = simpleUnit(text);
  // In "$5 a day" and "5 hours a day" the rate is only the task's setting.
  if (!top || /^(?:money|time)$/.test(top.measure.dimension) || !PER.test(top.rest)) return top;
  const bottom = simpleUnit(top.rest.replace(PER, ""));
  if (!bottom) return top;
  const measure = {
    dimension: `${top.measure.dimension}/${bottom.measure.dimension}`,
    size: divide(top.measure.size, bottom.measure.size),
    isFixed: top.measure.isFixed && bottom.measure.isFixed,
  };
  return { measure, rest: bottom.rest };
}

/** The "million" or "dozen" that a text starts with. A lone k or M is one only in a sum of money. */
export function scaleAt(text: string, isMoney: boolean): { scale: Real; rest: string } {
  const [found = "", name = ""] = /^ ?(\p{L}+)/u.exec(text) ?? [];
  const unit = name.length > 1 || isMoney ? findUnit(name) : undefined;
  const scale = unit?.dimension === "count" ? unit.sizes[0] : undefined;
  return scale ? { scale, rest: text.slice(found.length) } : { scale: ONE, rest: text };
}
