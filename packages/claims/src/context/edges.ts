import { MONTH } from "../calendar.js";
import { anyOf, either, type Surroundings } from "./surroundings.js";

const { raw } = String;
const NO_OPERATOR = anyOf(
  "is so then but while thus hence because since has have (?:give|make|take|need|cost|leave|mean|yield)s?",
);
const ADJUSTMENT = anyOf("tax taxes vat fees? tip interest discounts? headroom overhead margin padding sign absolute");

/** What comes before makes the first number part of something longer. */
const BEGAN_EARLIER = either(
  // "the last digit of 7^4 = 1"
  `${anyOf(`of in on at for by to from per over under with than into between mod modulo log lg root square
    double twice triple half negative xor shl shr div de du des del di da von aus durch mal fois por`)} $| (?:от|из|на) $`,
  // "the sum of x and 1/7 is 6"
  raw`\b(?:of|between|both|add\w*|multipl\w+)\b(?: \S+){0,4}(?<!,) and $`,
  // "10 div 3 + 1 = 4"
  raw`\d%? (?!${NO_OPERATOR})[^\s\d!-@[-~]*[a-zà-ž]+ $`,
  // "option 1 + 2 = $40"
  `${anyOf(`(?:step|day|week|month|year|case|option|phase|part|item|line|row|column|page|chapter|section)s?
    (?:level|round|version|figure|table|question|problem|equation|test|tier|stage|task|node|port)s? python java windows ios android`)} $`,
  // A name, a bracket or an operator that touches it.
  raw`[\w)\]}\\#@'’/万萬亿億千百的の]$|[\w)][.,]$|\w[([]$|[)}] $`,
  raw`(?:[-+*/^×÷·%]|\\[a-z]+(?<!rrow|quad|implies|therefore|approx|boxed|[lg]eq?))\s*[({[]?$`,
);
/** A name in mid-sentence takes the number after it, as a month does on either side. */
const NAMED = new RegExp(`[a-z,] [A-Z][a-z]+ $|\\b${MONTH} $`);
const ENDS_IN_A_MONTH = new RegExp(`\\d ${MONTH}$`);
/** A segment or a unit that we do not know: "5 AB", "2 MP". */
const INITIALS = /^ [A-Z]{2}\b/;
/** Leads that look like the above and are not. */
const BEGINS_HERE = either(
  `${anyOf(`total_of results?_in resulting_in (?:up|out|equal|equates|amounts|comes|leads|simplifies)_to left_with
    (?:increas|decreas|grow|ris|drop|fall)\\w*_by (?:last|run|work|wait)(?:s|ed)?_for`)} $`,
  raw`(?:[=<>≈]| is )\s*\S+ (?:\w+ )?(?:and|und|et|y|e|и) $`,
);

/** What follows makes the last number part of something longer. */
const GOES_ON = either(
  raw`^[\w([{'’]|^ +\d|^ ?[万萬亿億千百余倍]`,
  raw`^\s*(?:[+*/^×÷·]|\\(?:times|cdot|[lc]?dots)|\.\.)|^ *(?:\n *&?)?- \d(?![^\n]*=)`,
  raw`^ (?:and|or|to) (?:\d[\d.,/]*(?![\d.,/]| ?[-+*/x×=])|a half)`,
  `^[ ,(]*${anyOf("rem r r\\d+ with_\\d+ base carry")}`,
  `^ ${anyOf(`over less fewer lower smaller above below off short shorter earlier faster slower (?:\\w+_)?than
    am pm [ap]\\.m o'clock halves thirds? quarters? fifths tenths hundredths point in_\\d+ of_\\d+`)}`,
  // The result has been adjusted: "100 * 3 = 330 with tax", "8 - 12 = 4 in absolute value".
  raw`^[ ,(]*(?:with|after|including|ignoring|in) (?:\S+ ){0,2}${ADJUSTMENT}`,
);

export const OPENS_A_CLAUSE = either(
  raw`(?:^|[\n.,:;!=(—→⇒]|${anyOf(`and but so then thus hence therefore because since as that now also clearly obviously indeed
    know get have think see well yes okay ok note means`)})\s*(?:the )?$`,
);
export const CLOSES_A_CLAUSE = either(
  raw`^\s*(?:$|[.,;:!()=<>≈—→⇒✓\\]|- )|^ *\n`,
  `^ ${anyOf("and but so then which because since therefore we it exactly in_total")}`,
);

/** Whether we read the whole formula, rather than the part of it that is in symbols we know. */
export function isWhole({ lead, claim, trail, written }: Surroundings): boolean {
  // A leading minus may be a dash, or may subtract from a word.
  const mayBeADash = /^[-−–]\s/.test(claim) || (/^[-−–]/.test(claim) && !OPENS_A_CLAUSE.test(lead));
  if (mayBeADash && !/(?:=|\bis) ?$/.test(lead)) return false;
  const isNamed = NAMED.test(written.lead) || ENDS_IN_A_MONTH.test(written.claim) || INITIALS.test(written.trail);
  return !isNamed && (!BEGAN_EARLIER.test(lead) || BEGINS_HERE.test(lead)) && !GOES_ON.test(trail);
}

/** "The day after March 3, 2025 is a Tuesday" says nothing of March 3 itself. */
const SHIFTS_A_DATE = either(
  `${anyOf("after before from following preceding since of for than to plus minus around near by ending black good cyber")} $`,
  raw`[-+\d] ?$|[^\s,] (?:and|or) $`,
);

export const isWholeDate = ({ lead, trail }: Surroundings): boolean =>
  (!SHIFTS_A_DATE.test(lead) || BEGINS_HERE.test(lead)) && !/^ ?(?:[-+] \d|plus|minus|or\b)/.test(trail);
