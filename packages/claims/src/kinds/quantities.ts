import { type Decision, HOLDS, refuted, UNCHECKED } from "../claim.js";
import { compute } from "../evaluator.js";
import { divide, equal, format, fraction, isKnown, multiply, ONE, type Real } from "../numbers/real.js";
import { isPlainNumber, roundsTo } from "../rounding.js";
import { isShorthandWithoutUnits } from "../shorthand/shorthand.js";
import type { Token } from "../syntax/lexer.js";
import type { Link, Side } from "../syntax/links.js";
import { type Expression, parse } from "../syntax/parser.js";
import { factorsAround, findUnit, type Unit } from "../units.js";

/** Bounds the combinations of the units' sizes that are tried. */
const MAX_READINGS = 300;
/** Rules of thumb for miles, months and the like. */
const CUSTOMARY_SLACK = 0.02;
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
  const hasOnlyLetters = [...left.labels, ...right.labels].every((label) => label.length === 1);
  if (hasOnlyLetters && (right.labels.length === 0 || (left.labels.length === 0 && bare.float < 1000)))
    return undefined;

  /** The number that the right side should have, with the units at these sizes. */
  const resultAt = (sizes: Real[]): Real => {
    const variable = (name: string) => sizes[Number(name)] ?? ONE;
    return multiply(stated, divide(compute(amount, { variable }), compute(claimed, { variable })));
  };
  const readings = units.reduce((count, { sizes }) => count * sizes.length, 1);
  const usualSizes = units.map(({ sizes }) => sizes[0] ?? ONE);
  const rebased = usualSizes.map((size, i) =>
    multiply(size, fraction(...(REBASED[units[i]?.dimension ?? ""] ?? [0n]))),
  );
  const usual = resultAt(usualSizes);
  if (readings > MAX_READINGS || !equal(usual, resultAt(rebased))) return undefined;

  const results = units
    .reduce<Real[][]>((all, { sizes }) => all.flatMap((some) => sizes.map((size) => [...some, size])), [[]])
    .map(resultAt);
  if (results.some((result) => equal(result, stated))) return HOLDS;
  const slack = units.some(({ customary }) => customary) ? CUSTOMARY_SLACK : 0;
  const isRounded = (result: Real) =>
    roundsTo(result, stated, right.tree, relation.text === "≈") || Math.abs(result.float / stated.float - 1) <= slack;
  const factors = halfConverted(left, units);
  const converted = factors.flatMap((factor) => results.map((result) => multiply(result, factor)));
  if (converted.some(isRounded) || isShorthandWithoutUnits(link, bare, stated)) return UNCHECKED;

  const distance = (value: Real) => Math.abs(Math.log(Math.abs(value.float / stated.float)));
  const [unit = ""] = right.labels;
  // A bare 12 would mislead where the truth is 12M or 12 GB.
  const isNewMultiple = !left.labels.includes(unit) && /^(?:count|data)$/.test(findUnit(unit)?.dimension ?? "");
  // In "2 hours * 60 = 130 minutes" the writer converts by hand.
  if (equal(bare, usual) ? !isNewMultiple : factors.length > 1 && distance(bare) < distance(usual))
    return refuted("equation", format(bare));
  const joint = right.tokens.find(({ text }) => text === unit)?.spaced ? " " : "";
  return refuted(
    "equation",
    `${format(usual).replace(/^.*≈/, "≈")}${joint}${right.labels.join(" ").replaceAll(" / ", "/")}`,
  );
}

/** What a result is out by when a factor such as 8 or 60 does part of the converting, as in 1 TB * 8 / 1 Gbps. */
function halfConverted({ tokens }: Side, units: Unit[]): Real[] {
  const factors = new Set([8, ...units.flatMap(factorsAround)]);
  return tokens
    .filter(
      ({ kind }, i) =>
        kind === "number" && (tokens[i + 1]?.kind !== "label" || /^(?:\/|per)$/.test(tokens[i + 2]?.text ?? "")),
    )
    .map(({ text }) => compute({ type: "number", text }))
    .filter(({ float }) => factors.has(float))
    .slice(0, 3)
    .reduce((all, factor) => all.flatMap((some) => [some, multiply(some, factor), divide(some, factor)]), [ONE]);
}

/** The side with each unit as a variable that multiplies its number. A variable's name is its place in `units`. */
function withUnits({ tokens }: Side, units: Unit[]): Expression | undefined {
  const result: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    const token = tokens[at++] as Token;
    const words: string[] = [];
    for (; tokens[at]?.kind === "label"; at++) words.push(tokens[at]?.text ?? "");
    const labels = words.filter((word) => !/^\p{Sc}$/u.test(word));
    const made = (kind: Token["kind"], text: string): Token => ({ ...token, kind, text, spaced: true });
    if (labels.length === 0) {
      result.push(token);
      continue;
    }
    if (token.kind !== "number" || (/^[/^]$/.test(tokens[at - words.length - 2]?.text ?? "") && !token.spaced))
      return undefined;
    result.push(made("open", "("), token);
    let operator = "*";
    let isNamed = false;
    for (const label of labels) {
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
