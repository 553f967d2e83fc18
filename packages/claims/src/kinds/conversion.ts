import { type Decision, type Form, HOLDS, refuted, UNCHECKED } from "../claim.js";
import { compute } from "../evaluator.js";
import { add, decimal, differ, divide, equal, format, isKnown, multiply, type Real } from "../numbers/real.js";
import { NUMBER, type Parts, phrasebook } from "../phrasebook.js";
import { isPlainNumber, roundsTo } from "../rounding.js";
import type { Link } from "../syntax/links.js";
import type { Expression } from "../syntax/parser.js";
import { factorsBetween, findUnit, type Unit } from "../units.js";

/** An amount and the name of its unit. */
type Quantity = [amount: Expression, unit: string];

/** For miles, months and the like: 1.6 km to the mile is out by 0.6%, and 30 cm to the foot by 1.6%. */
const RULE_OF_THUMB = 0.02;

export const isByRuleOfThumb = (units: Unit[], a: Real, b: Real): boolean =>
  units.some(({ customary }) => customary) && !differ(a, b, RULE_OF_THUMB * Math.abs(a.float));

/** Decides "5 km = 500 m". Gives nothing unless each side is a number and a unit of one dimension. */
export function decideConversion({ left, relation, right }: Link): Decision | undefined {
  if (!isPlainNumber(left.tree) || !isPlainNumber(right.tree)) return undefined;
  return convert([left.tree, left.labels.join("")], [right.tree, right.labels.join("")], "conversion", relation.text);
}

function convert([given, fromName]: Quantity, [claimed, toName]: Quantity, form: Form, relation = "=") {
  const [from, to] = [findUnit(fromName), findUnit(toName)];
  if (!from || !to || from === to || from.dimension !== to.dimension) return undefined;
  const [amount, stated] = [compute(given), compute(claimed)];
  if (!isKnown(amount) || !isKnown(stated)) return UNCHECKED;
  const factors = factorsBetween(from, to);
  const results = factors.map((factor) => multiply(amount, factor));
  if (results.some((result) => equal(result, stated))) return HOLDS;

  const [usual = amount] = results;
  // "1 cm = 5 km" is the scale of a map or a chart.
  if (amount.float === 1 && usual.float < 1 && stated.float >= 1) return UNCHECKED;
  const withComma = (node: Expression) => compute(node, { notation: "decimal comma" });
  if (factors.some((factor) => equal(multiply(withComma(given), factor), withComma(claimed)))) return UNCHECKED;
  // Working days and weeks are counted whole, never rounded.
  const roundable = from.dimension === "time" && !from.customary && !to.customary ? [usual] : results;
  const isRounded = (result: Real) =>
    roundsTo(result, stated, claimed, relation === "≈") || isByRuleOfThumb([from, to], result, stated);
  return roundable.some(isRounded) ? UNCHECKED : refuted(form, `${format(usual)} ${toName}`);
}

const ONE_UNIT = String.raw`\b(?<given>[Aa]n?|[Oo]ne) (?<from>\w{1,12})`;
const GIVEN = String.raw`(?<![\w.,])(?<given>${NUMBER}|[Aa]n?|[Oo]ne) (?<from>\w{1,12})`;
const CLAIMED = String.raw`(?<claimed>${NUMBER}) (?<to>\w{1,12})\b`;
const THAT_IS = String.raw`(?:i\.e\.|that is|which is|in other words),?`;

const degrees = (name: string, scale: string) =>
  String.raw`(?<${name}>-?\d{1,6}(?:\.\d{1,6})?) ?(?:° ?|degrees )(?<${scale}>[CF])(?:elsius|ahrenheit)?\b`;

const amountOf = (digits = ""): Expression => ({ type: "number", text: /\d/.test(digits) ? digits : "1" });
const conversion = (form: Form) => (parts: Parts) =>
  convert([amountOf(parts.given), parts.from ?? ""], [amountOf(parts.claimed), parts.to ?? ""], form);

/** Finds "there are 100 minutes in 2 hours", "a day has 84,600 seconds", "3 hours, i.e. 200 minutes" and "5°C = 9°F". */
export const findConversions = phrasebook(/(?:are|has|is,?|equals|i\.e\.,?|words,?) \d|[a-z] \(\d|°|degrees/, [
  [String.raw`\b[Tt]here are ${CLAIMED} in ${GIVEN}\b`, conversion("conversion")],
  [`${ONE_UNIT} (?:has|is|equals) ${CLAIMED}`, conversion("gloss")],
  [String.raw`${GIVEN},? \(?${THAT_IS} ${CLAIMED}`, conversion("gloss")],
  // Only times: "5 MB (800 KB)" may be the size once compressed.
  [String.raw`${GIVEN}(?<=(?:second|minute|hour|day)s?) \(${CLAIMED}\)`, conversion("gloss")],
  [String.raw`(?<![\w.,−])${degrees("given", "from")} (?:=|is|equals) ${degrees("claimed", "to")}`, convertDegrees],
]);

/** A temperature has an offset as well as a factor, but a difference of temperatures has none. */
function convertDegrees({ given = "", from, claimed = "", to }: Parts): Decision | undefined {
  if (from === to) return undefined;
  const [amount, stated, factor] = [decimal(given), decimal(claimed), decimal("1.8")];
  const difference = to === "F" ? multiply(amount, factor) : divide(amount, factor);
  const actual = to === "F" ? add(difference, decimal("32")) : divide(add(amount, decimal("-32")), factor);
  if (equal(actual, stated)) return HOLDS;
  const isWrong = differ(actual, stated, 1) && differ(difference, stated, 1);
  return isWrong ? refuted("conversion", `${format(actual)} °${to}`) : UNCHECKED;
}
