import { type Decision, HOLDS, inForm, refuted, UNCHECKED } from "../claim.js";
import { compute } from "../evaluator.js";
import { differ, equal, format, isKnown, multiply, type Real } from "../numbers/real.js";
import { NUMBER, type Parts, phrasebook } from "../phrasebook.js";
import { isPlainNumber, roundsTo } from "../rounding.js";
import type { Link } from "../syntax/links.js";
import type { Expression } from "../syntax/parser.js";
import { factorsBetween, findUnit } from "../units.js";

type Quantity = [amount: Expression, unit: string];

/** 1.6 km to the mile is out by 0.6%, and 30 cm to the foot by 1.6%. */
const RULE_OF_THUMB = 0.02;

/** Decides "5 km = 500 m". Gives nothing unless each side is a number and a unit of one dimension. */
export function decideConversion({ left, relation, right }: Link): Decision | undefined {
  if (!isPlainNumber(left.tree) || !isPlainNumber(right.tree)) return undefined;
  return convert([left.tree, left.labels.join("")], [right.tree, right.labels.join("")], relation.text === "≈");
}

function convert(
  [given, fromName]: Quantity,
  [claimed, toName]: Quantity,
  approximately = false,
): Decision | undefined {
  const [from, to] = [findUnit(fromName), findUnit(toName)];
  if (!from || !to || from === to || from.dimension !== to.dimension) return undefined;
  const [amount, stated] = [compute(given), compute(claimed)];
  if (!isKnown(amount) || !isKnown(stated)) return UNCHECKED;

  const factors = factorsBetween(from, to);
  const results = factors.map((factor) => multiply(amount, factor));
  if (results.some((result) => equal(result, stated))) return HOLDS;
  const [usual = amount] = results;
  const slack = from.customary || to.customary ? RULE_OF_THUMB : 0;
  const isRounded = (result: Real) =>
    roundsTo(result, stated, claimed, approximately) || !differ(result, stated, Math.abs(result.float) * slack);
  // "1 cm = 5 km" is the scale of a map or a chart.
  const isScale = amount.float === 1 && usual.float < 1 && stated.float >= 1;
  const scope = { reading: "decimal comma" } as const;
  const hasDecimalComma = factors.some((factor) =>
    equal(multiply(compute(given, scope), factor), compute(claimed, scope)),
  );
  // Working days and weeks are counted whole, never rounded.
  const roundable = from.dimension === "time" && slack === 0 ? [usual] : results;
  return isScale || hasDecimalComma || roundable.some(isRounded)
    ? UNCHECKED
    : refuted("conversion", `${format(usual)} ${toName}`);
}

const ONE_UNIT = String.raw`\b(?<given>[Aa]n?|[Oo]ne) (?<from>\w{1,12})`;
const GIVEN = String.raw`(?<![\w.,])(?<given>${NUMBER}|[Aa]n?|[Oo]ne) (?<from>\w{1,12})`;
const CLAIMED = String.raw`(?<claimed>${NUMBER}) (?<to>\w{1,12})\b`;
const THAT_IS = String.raw`(?:i\.e\.|that is|which is|in other words),?`;

const amountOf = (digits = ""): Expression => ({ type: "number", text: /\d/.test(digits) ? digits : "1" });
const asserted = ({ given, from = "", claimed, to = "" }: Parts) =>
  convert([amountOf(given), from], [amountOf(claimed), to]);
const glossed = (parts: Parts) => inForm("gloss", asserted(parts));

/** Finds "there are 100 minutes in 2 hours", "a day has 84,600 seconds" and "3 hours, i.e. 200 minutes". */
export const findConversions = phrasebook(/(?:are|has|is,?|equals|i\.e\.,?|words,?) \d|[a-z] \(\d/, [
  [String.raw`\b[Tt]here are ${CLAIMED} in ${GIVEN}\b`, asserted],
  [`${ONE_UNIT} (?:has|is|equals) ${CLAIMED}`, glossed],
  [String.raw`${GIVEN},? \(?${THAT_IS} ${CLAIMED}`, glossed],
  // Only times: "5 MB (800 KB)" may be the size once compressed.
  [String.raw`${GIVEN}(?<=(?:second|minute|hour|day)s?) \(${CLAIMED}\)`, glossed],
]);
