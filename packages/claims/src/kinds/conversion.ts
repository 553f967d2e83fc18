import { type Decision, type Finding, findAll, HOLDS, refuted, UNCHECKED } from "../claim.js";
import { compute } from "../evaluator.js";
import {
  add,
  decimal,
  differ,
  divide,
  equal,
  format,
  isKnown,
  multiply,
  type Real,
  subtract,
} from "../numbers/real.js";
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
  return isScale || hasDecimalComma || results.some(isRounded)
    ? UNCHECKED
    : refuted("conversion", `${format(usual)} ${toName}`);
}

const CONTENTS =
  /\b[Tt]here are (?<count>\d[\d,.]{0,20}) (?<small>\w{1,12}) in (?<amount>\d[\d,.]{0,20}|an?|one) (?<large>\w{1,12})\b/g;

const degrees = (name: string) =>
  String.raw`(?<${name}>-?\d{1,6}(?:\.\d{1,6})?) ?(?:° ?|degrees )(?<${name}Scale>[CF])(?:elsius|ahrenheit)?\b`;
const TEMPERATURES = new RegExp(String.raw`(?<![\w.,−])${degrees("given")} (?:=|is|equals) ${degrees("claimed")}`, "g");

/** Finds "there are 100 minutes in 2 hours" and "100°C = 200°F". */
export function findConversions(text: string): Finding[] {
  const number = (digits = ""): Expression => ({ type: "number", text: /\d/.test(digits) ? digits : "1" });
  return [
    ...findAll(text, CONTENTS, ({ count, small = "", amount, large = "" }) =>
      convert([number(amount), large], [number(count), small]),
    ),
    ...findAll(text, TEMPERATURES, ({ given = "", givenScale, claimed = "", claimedScale }) =>
      givenScale === claimedScale ? undefined : convertTemperature(decimal(given), decimal(claimed), claimedScale),
    ),
  ];
}

/** A temperature has an offset as well as a factor, but a difference of temperatures has none. */
function convertTemperature(amount: Real, stated: Real, scale?: string): Decision {
  const [factor, offset] = [decimal("1.8"), decimal("32")];
  const difference = scale === "F" ? multiply(amount, factor) : divide(amount, factor);
  const actual = scale === "F" ? add(difference, offset) : divide(subtract(amount, offset), factor);
  if (equal(actual, stated)) return HOLDS;
  return differ(actual, stated, 1) && differ(difference, stated, 1)
    ? refuted("conversion", `${format(actual)} °${scale}`)
    : UNCHECKED;
}
