import { type Decision, type Finding, HOLDS, refuted, UNCHECKED } from "../claim.js";
import { compute } from "../evaluator.js";
import { add, decimal, differ, divide, equal, format, isKnown, multiply, type Real, subtract } from "../numbers/real.js";
import { isPlainNumber, roundsTo } from "../rounding.js";
import type { Link } from "../syntax/links.js";
import { factorsBetween, findUnit } from "../units.js";

/** 1.6 km to the mile is out by 0.6%, and 30 cm to the foot by 1.6%. */
const RULE_OF_THUMB = 0.02;

/** Decides "5 km = 500 m". Gives nothing unless each side is a number and a unit of one dimension. */
export function decideConversion({ left, relation, right }: Link): Decision | undefined {
  const [from, to] = [left, right].map(({ labels }) => findUnit(labels.join("")));
  if (!from || !to || from === to || from.dimension !== to.dimension) return undefined;
  if (!isPlainNumber(left.tree) || !isPlainNumber(right.tree)) return undefined;
  const [amount, stated] = [compute(left.tree), compute(right.tree)];
  if (!isKnown(amount) || !isKnown(stated)) return UNCHECKED;

  const results = factorsBetween(from, to).map((factor) => multiply(amount, factor));
  if (results.some((result) => equal(result, stated))) return HOLDS;
  const slack = from.customary !== to.customary || from.dimension === "time" && from.customary ? RULE_OF_THUMB : 0;
  const fits = (result: Real) =>
    roundsTo(result, stated, right.tree, relation.text === "≈") || !differ(result, stated, Math.abs(result.float) * slack);
  const [usual = amount] = results;
  // "1 cm = 5 km" is the scale of a map or a chart.
  const isScale = amount.float === 1 && usual.float < 1 && stated.float >= 1;
  const inOtherNotation = /[.,]\d{3}$/.test(left.text) || /[.,]\d{3}$/.test(right.text);
  const swapped = (tree: typeof left.tree) => compute(tree, { reading: "decimal comma" });
  if (inOtherNotation && factorsBetween(from, to).some((f) => equal(multiply(swapped(left.tree), f), swapped(right.tree)))) return UNCHECKED;
  return isScale || results.some(fits) ? UNCHECKED : refuted("conversion", `${format(usual)} ${right.labels.join("")}`);
}

const DEGREES = String.raw`([-−]?\d{1,6}(?:\.\d{1,6})?) ?(?:° ?|degrees )(C|F)(?:elsius|ahrenheit)?\b`;
const TEMPERATURES = new RegExp(String.raw`(?<![\w.,])${DEGREES} (?:=|is|equals) ${DEGREES}`, "g");

/** Temperatures have an offset as well as a factor, except when they are differences. */
export function findTemperatures(text: string): Finding[] {
  return [...text.matchAll(TEMPERATURES)].flatMap(({ 0: claim, 1: first = "", 2: from, 3: second = "", 4: to, index }) => {
    if (from === to) return [];
    const [amount, stated] = [decimal(first.replace("−", "-")), decimal(second.replace("−", "-"))];
    const [factor, offset] = [decimal("1.8"), decimal("32")];
    const difference = to === "F" ? multiply(amount, factor) : divide(amount, factor);
    const actual = to === "F" ? add(difference, offset) : divide(subtract(amount, offset), factor);
    const fits = [actual, difference].some((value) => !differ(value, stated, 1));
    const decision = equal(actual, stated) ? HOLDS : fits ? UNCHECKED : refuted("conversion", `${format(actual)} °${to}`);
    return [{ start: index, end: index + claim.length, ...decision }];
  });
}
