import { type Decision, type Form, HOLDS, refuted, UNCHECKED } from "../claim.js";
import { compute, literal } from "../evaluator.js";
import {
  add,
  decimal,
  differ,
  divide,
  equal,
  format,
  fraction,
  isKnown,
  multiply,
  ONE,
  type Real,
  subtract,
} from "../numbers/real.js";
import { NUMBER, type Parts, phrasebook } from "../phrasebook.js";
import { isPlainNumber, roundsTo } from "../rounding.js";
import { isShorthandWithoutUnits } from "../shorthand/index.js";
import { CURRENCY } from "../syntax/formulas.js";
import type { Token } from "../syntax/lexer.js";
import type { Link, Side } from "../syntax/links.js";
import { type Expression, parse } from "../syntax/parser.js";
import { factorsAround, factorsBetween, findUnit, type Unit } from "../units.js";

/** An amount and the name of its unit. */
type Quantity = [amount: Expression, unit: string];

/** Bounds the combinations of the units' sizes that are tried. */
const MAX_COMBINATIONS = 300;
/** For miles, months and the like: 1.6 km to the mile is out by 0.6%, and 30 cm to the foot by 1.6%. */
const RULE_OF_THUMB = 0.02;
/** Changing each base unit by its own prime changes both sides alike only if they have one dimension. */
const REBASED: Record<string, [bigint, bigint?]> = {
  length: [2n],
  mass: [3n],
  volume: [5n],
  time: [7n],
  data: [11n],
  bandwidth: [11n, 7n],
  count: [1n],
};

const isByRuleOfThumb = (units: Unit[], a: Real, b: Real): boolean =>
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

const amountOf = (digits = ""): Expression => ({ type: "number", text: /\d/.test(digits) ? digits : "1" });
const conversion = (form: Form) => (parts: Parts) =>
  convert([amountOf(parts.given), parts.from ?? ""], [amountOf(parts.claimed), parts.to ?? ""], form);

/** Finds "there are 100 minutes in 2 hours", "a day has 84,600 seconds" and "3 hours, i.e. 200 minutes". */
export const findConversions = phrasebook(/(?:are|has|is,?|equals|i\.e\.,?|words,?) \d|[a-z] \(\d/, [
  [String.raw`\b[Tt]here are ${CLAIMED} in ${GIVEN}\b`, conversion("conversion")],
  [`${ONE_UNIT} (?:has|is|equals) ${CLAIMED}`, conversion("gloss")],
  [String.raw`${GIVEN},? \(?${THAT_IS} ${CLAIMED}`, conversion("gloss")],
  // Only times: "5 MB (800 KB)" may be the size once compressed.
  [String.raw`${GIVEN}(?<=(?:second|minute|hour|day)s?) \(${CLAIMED}\)`, conversion("gloss")],
]);

const degrees = (name: string, scale: string) =>
  String.raw`(?<${name}>-?\d{1,6}(?:\.\d{1,6})?) ?(?:° ?|degrees )(?<${scale}>[CF])(?:elsius|ahrenheit)?\b`;

/** Finds "100°C = 200°F". */
export const findTemperatures = phrasebook(/°|degrees/, [
  [String.raw`(?<![\w.,−])${degrees("given", "from")} (?:=|is|equals) ${degrees("claimed", "to")}`, convertDegrees],
]);

/** A temperature has an offset as well as a factor, but a difference of temperatures has none. */
function convertDegrees({ given = "", from, claimed = "", to }: Parts): Decision | undefined {
  if (from === to) return undefined;
  const [amount, stated, factor, offset] = [decimal(given), decimal(claimed), decimal("1.8"), decimal("32")];
  const difference = to === "F" ? multiply(amount, factor) : divide(amount, factor);
  const actual = to === "F" ? add(difference, offset) : divide(subtract(amount, offset), factor);
  if (equal(actual, stated)) return HOLDS;
  const isWrong = differ(actual, stated, 1) && differ(difference, stated, 1);
  return isWrong ? refuted("conversion", `${format(actual)} °${to}`) : UNCHECKED;
}

/**
 * Decides "10M * 200 B = 20 GB" by working it with its units. Gives nothing unless the numbers alone disagree, every
 * unit is known, and both sides have one dimension.
 */
export function decideQuantities(link: Link): Decision | undefined {
  const { left, relation, right } = link;
  if (left.labels.length + right.labels.length === 0 || isPlainNumber(left.tree) || !isPlainNumber(right.tree)) return;
  const [bare, stated] = [compute(left.tree), compute(right.tree)];
  if (!isKnown(bare) || !isKnown(stated) || equal(bare, stated) || relation.spoken) return undefined;
  const units: Unit[] = [];
  const [amount, claimed] = [withUnits(left, units), withUnits(right, units)];
  if (!amount || !claimed || units.length === 0) return undefined;
  // In "3 * 4 = 2k" and "2k + 1 = 7" the letter is an unknown.
  const mayBeAlgebra = right.labels.length === 0 || (left.labels.length === 0 && bare.float < 1000);
  if (mayBeAlgebra && [...left.labels, ...right.labels].every((label) => label.length === 1)) return undefined;

  /** The number that the right side should have, with the units at these sizes. */
  const resultAt = (sizes: Real[]): Real => {
    const variable = (name: string) => sizes[Number(name)] ?? ONE;
    return multiply(stated, divide(compute(amount, { variable }), compute(claimed, { variable })));
  };
  if (units.reduce((count, { sizes }) => count * sizes.length, 1) > MAX_COMBINATIONS) return undefined;
  const [usual = bare, ...others] = combinations(units.map(({ sizes }) => sizes)).map(resultAt);
  const rebased = units.map(({ sizes, dimension }) =>
    multiply(sizes[0] ?? ONE, fraction(...(REBASED[dimension] ?? [0n]))),
  );
  if (!equal(usual, resultAt(rebased))) return undefined;
  const results = [usual, ...others];
  if (results.some((result) => equal(result, stated))) return HOLDS;

  const isRounded = (result: Real) =>
    roundsTo(result, stated, right.tree, relation.text === "≈") || isByRuleOfThumb(units, stated, result);
  const factors = halfConverted(left, units);
  const converted = combinations([results, ...factors]).map((parts) => parts.reduce(multiply));
  if (converted.some(isRounded) || isShorthandWithoutUnits(link, bare, stated)) return UNCHECKED;

  const distance = (value: Real) => Math.abs(Math.log(Math.abs(value.float / stated.float)));
  const [unit = ""] = right.labels;
  // A bare 12 would mislead where the truth is 12M or 12 GB.
  const isNewMultiple = !left.labels.includes(unit) && /^(?:count|data)$/.test(findUnit(unit)?.dimension ?? "");
  // In "2 hours * 60 = 130 minutes" the writer converts by hand.
  const isByHand = factors.length > 0 && distance(bare) < distance(usual);
  if (equal(bare, usual) ? !isNewMultiple : isByHand) return refuted("equation", format(bare));
  const joint = right.tokens.find(({ text }) => text === unit)?.spaced ? " " : "";
  const label = right.labels.join(" ").replaceAll(" / ", "/");
  return refuted("equation", format(usual).replace(/^.*≈/, "≈") + joint + label);
}

/** Every way to take one value from each list, the first of each coming first. */
const combinations = (lists: Real[][]): Real[][] =>
  lists.reduce<Real[][]>((all, list) => all.flatMap((some) => list.map((value) => [...some, value])), [[]]);

/** For each factor such as 8 or 60 that does part of the converting, as in 1 TB * 8 / 1 Gbps: what it may change. */
function halfConverted({ tokens }: Side, units: Unit[]): Real[][] {
  const factors = new Set([8, ...units.flatMap(factorsAround)]);
  const isBareOrRate = (at: number) =>
    tokens[at + 1]?.kind !== "label" || /^(?:\/|per)$/.test(tokens[at + 2]?.text ?? "");
  const numbers = tokens
    .filter(({ kind }, at) => kind === "number" && isBareOrRate(at))
    .map(({ text }) => literal(text));
  const used = numbers.filter(({ float }) => factors.has(float)).slice(0, 3);
  return used.map((factor) => [ONE, factor, divide(ONE, factor)]);
}

/** The side with each unit as a variable that multiplies its number. A variable's name is its place in `units`. */
function withUnits({ tokens }: Side, units: Unit[]): Expression | undefined {
  const result: Token[] = [];
  for (const [at, token] of tokens.entries()) {
    if (token.kind === "label") continue;
    const end = tokens.findIndex(({ kind }, later) => later > at && kind !== "label");
    const labels = tokens.slice(at + 1, end < 0 ? undefined : end).filter(({ text }) => !CURRENCY.test(text));
    result.push(token);
    if (labels.length === 0) continue;
    if (token.kind !== "number" || (/^[/^]$/.test(tokens[at - 1]?.text ?? "") && !token.spaced)) return undefined;
    const made = (kind: Token["kind"], text: string): Token => ({ ...token, kind, text, spaced: true });
    result.splice(-1, 0, made("open", "("));
    let [operator, isNamed] = ["*", false];
    for (const { text: label } of labels) {
      const unit = findUnit(label);
      if (label === "/" || label === "per") [operator, isNamed] = ["/", false];
      // "square feet", "m^2" and "5 m users" are not what their words are alone.
      else if (unit ? isNamed || !(unit.dimension in REBASED) : !/^\p{L}{3}/u.test(label)) return undefined;
      else {
        if (unit && !units.includes(unit)) units.push(unit);
        if (unit) result.push(made("operator", operator), made("variable", String(units.indexOf(unit))));
        isNamed = unit?.dimension !== "count";
      }
    }
    result.push(made("close", "("));
  }
  return parse(result);
}
