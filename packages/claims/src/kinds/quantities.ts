import { type Decision, HOLDS, refuted, UNCHECKED } from "../claim.js";
import { compute, literal } from "../evaluator.js";
import { divide, equal, format, fraction, isKnown, multiply, ONE, type Real } from "../numbers/real.js";
import { isPlainNumber, roundsTo } from "../rounding.js";
import { isShorthandWithoutUnits } from "../shorthand/index.js";
import { CURRENCY } from "../syntax/formulas.js";
import type { Token } from "../syntax/lexer.js";
import type { Link, Side } from "../syntax/links.js";
import { type Expression, parse } from "../syntax/parser.js";
import { factorsAround, findUnit, type Unit } from "../units.js";
import { isByRuleOfThumb } from "./conversion.js";

/** Bounds the combinations of the units' sizes that are tried. */
const MAX_COMBINATIONS = 300;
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
  const rebased = ({ sizes, dimension }: Unit) => multiply(sizes[0] ?? ONE, fraction(...(REBASED[dimension] ?? [0n])));
  const usual = resultAt(units.map(({ sizes }) => sizes[0] ?? ONE));
  const count = units.reduce((product, { sizes }) => product * sizes.length, 1);
  if (count > MAX_COMBINATIONS || !equal(usual, resultAt(units.map(rebased)))) return undefined;
  const results = combinations(units.map(({ sizes }) => sizes)).map(resultAt);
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

/** Every way to take one value from each list. */
const combinations = (lists: Real[][]): Real[][] =>
  lists.reduce<Real[][]>((all, list) => all.flatMap((some) => list.map((value) => [...some, value])), [[]]);

/** For each factor such as 8 or 60 that does part of the converting, as in 1 TB * 8 / 1 Gbps: what it may change. */
function halfConverted({ tokens }: Side, units: Unit[]): Real[][] {
  const factors = new Set([8, ...units.flatMap(factorsAround)]);
  const isFactor = ({ kind, text }: Token, at: number) => {
    const isBareOrRate = tokens[at + 1]?.kind !== "label" || /^(?:\/|per)$/.test(tokens[at + 2]?.text ?? "");
    return kind === "number" && isBareOrRate && factors.has(literal(text).float);
  };
  const used = tokens.filter(isFactor).map(({ text }) => literal(text));
  return used.slice(0, 3).map((factor) => [ONE, factor, divide(ONE, factor)]);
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
