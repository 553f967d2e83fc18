import { type Decision, HOLDS, refuted, UNCHECKED } from "../claim.js";
import { add, decimal, differ, divide, equal, format, multiply, subtract } from "../numbers/real.js";
import { type Parts, phrasebook } from "../phrasebook.js";

const degrees = (name: string, scale: string) =>
  String.raw`(?<${name}>-?\d{1,6}(?:\.\d{1,6})?) ?(?:° ?|degrees )(?<${scale}>[CF])(?:elsius|ahrenheit)?\b`;

/** Finds "100°C = 200°F". */
export const findTemperatures = phrasebook(/°|degrees/, [
  [String.raw`(?<![\w.,−])${degrees("given", "from")} (?:=|is|equals) ${degrees("claimed", "to")}`, decide],
]);

/** A temperature has an offset as well as a factor, but a difference of temperatures has none. */
function decide({ given = "", from, claimed = "", to }: Parts): Decision | undefined {
  if (from === to) return undefined;
  const [amount, stated, factor, offset] = [decimal(given), decimal(claimed), decimal("1.8"), decimal("32")];
  const difference = to === "F" ? multiply(amount, factor) : divide(amount, factor);
  const actual = to === "F" ? add(difference, offset) : divide(subtract(amount, offset), factor);
  if (equal(actual, stated)) return HOLDS;
  return differ(actual, stated, 1) && differ(difference, stated, 1)
    ? refuted("conversion", `${format(actual)} °${to}`)
    : UNCHECKED;
}
