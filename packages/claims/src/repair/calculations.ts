import { findLinks, type Link } from "../syntax/links.js";
import { findUnit } from "../units.js";

export const blank = (text: string): string => " ".repeat(text.length);

const AFTER_A_SUM = /(?<=(?:[-+*/×÷]|\\\w+| x )[^=≈\n]{1,260})(?: \([a-z'’ ]{3,80}\))?/;
const TO_A_LATER_LINE = /[\s.$\\\]]{0,12}\n(?:[^\d\n]*\n){0,9}(?:[^=≈\n]{0,200}[:.] )?[^=≈\n\w]{0,12}/;
const NAME = /([a-zA-Z][^=≈\n]{0,100}?)[\s&*]{0,4}(?=[=≈]|\\approx)/;
/** In working, any name may be restated, and lines of words may come first. */
const RESTATEMENT = new RegExp(
  `${AFTER_A_SUM.source}(?:${TO_A_LATER_LINE.source}|\\. (?=[A-Z][a-z]))${NAME.source}`,
  "y",
);
/** The break between a line that is only a sum and one that is only a sum or a number. */
const BARE_LINES =
  /\n(?<=\n[ $(]{0,12}\d[\d$,.() ]{0,80}[-+*/×÷][-+*/×÷\d$,.() ]{1,120}\n)(?=[ $(]{0,12}\d[-+*/×÷\d$,.() ]{0,200}(?:\n|$))/g;
/** "4 * 25 =" with its result on the next line, or with an arrow or a table's bar for the sign. */
const RESULT_BELOW = /(?<=[\w)] ?=) {0,4}\n(?=[ $*]{0,12}\d[\d,.]{0,40}[ *a-z.]{0,40}(?:\n|$))/g;
const STANDS_FOR_EQUALS =
  /(?:;|→|⇒|[-=]>|\\(?:to|rightarrow)\b)(?<=(?:^|[\n;:])[^\n;=]{0,120}\d\)? [-+−–*/×÷x] \(?\$?\d[^\n;=]{0,80}(?:;|→|⇒|>|to|arrow))(?= [$*]{0,3}\d[\d,.]{0,40}[ *a-z.]{0,40}(?:[;\n]|$))/g;
/** "Dividing 84 by 4 gives 21" */
const OPERATION =
  /\b(add|subtract|multiply|divid)(?:e|ing)?( \$?\d[\d,.]{0,40} )(?:and|to|from|by)( \$?\d[\d,.]{0,40}(?<=\d)),? (?:gives(?: us)?|yields|leaves|results in|we get|to get|is|equals)(?= \$?\d)/gi;
const SIGNS: Record<string, string> = { a: "+", s: "+", m: "*", d: "/" };
/** "4 * 25, which equals 100" */
const WHICH_IS =
  /(?<=[\w)%]),? (?:which|that) (?:is|equals|gives(?: us)?|comes to|results in)(?: equal to| a total of)?(?= \\?\$?\d)/g;
/** "3 pairs of shorts * $16": what is counted does not change the arithmetic. */
const WHAT_IS_COUNTED = /(?<=[\d)%]) (?:[a-z'’/-]{2,20} ){1,6}(?=[-+*/×÷=] |\\(?:times|div|cdot)\b)/gi;
/** "$36,400 (teaching) + ...", or a rate's unit as a LaTeX fraction. */
const REMARK = /(?<=[\da-z,]) (?:\([a-z][a-z'’ -]{2,60}\)|\\frac(?:\{\\text\{[a-z ]{1,30}\}\}){2})(?= ?[-+*/×÷=])/gi;
const CHANGES_THE_AMOUNT =
  /\b(?:times|plus|minus|divided|multiplied|percent|squared|cubed|and|or|so|is|are|but|then|remainder)\b/i;

const asEquals = (words: string): string => "=".padStart(Math.min(2, words.length)).padEnd(words.length);

/** The operation in signs, each number in its place. The brackets keep its verb in what is quoted of it. */
function inSigns(words: string, verb: string, first: string, second: string): string {
  const initial = verb.charAt(0).toLowerCase();
  const at = words.indexOf(first);
  const lead = (initial === "s" ? "(-" : "(").padEnd(at) + first + SIGNS[initial];
  return `${lead.padEnd(words.indexOf(second, at + first.length))}${second})=`.padEnd(words.length);
}

/** The links of a derivation, read more freely than claims are: as the working of one who is only calculating. */
export function findCalculations(text: string): Link[] {
  const plain = text
    .replace(RESULT_BELOW, blank)
    .replace(BARE_LINES, "=")
    .replace(STANDS_FOR_EQUALS, asEquals)
    .replace(OPERATION, inSigns)
    .replace(REMARK, blank)
    .replace(WHICH_IS, asEquals)
    .replace(WHAT_IS_COUNTED, (words) =>
      CHANGES_THE_AMOUNT.test(words) || findUnit(words.trim()) ? words : blank(words),
    );
  return findLinks(plain, RESTATEMENT);
}
