import { inexact, type Real } from "../numbers/real.js";
import { isRounded } from "../rounding.js";
import type { Link } from "../syntax/links.js";
import { factorsAround, factorsBetween, findUnit, type Unit, unitsAmong } from "../units.js";
import type { ShorthandRule } from "./precision.js";

/** What a label that we do not know, such as "megapixels", may stand for. */
const MULTIPLES = [1e3, 1e6, 1e9, 2 ** 10, 2 ** 20, 2 ** 30].map((multiple) => 1 / multiple);
const DOZEN = 12;

/** The same for "hr" and "hours", and for "box" and "boxes". */
const meaningOf = (label: string): Unit | string =>
  findUnit(label) ?? label.toLowerCase().replace(/(?<=..)(?:e?s|e)$/, "");

/** 1 hour + 30 minutes = 90 minutes, 2 cars + 3 bikes = 14 wheels */
export const unlikeTerms: ShorthandRule = ({ left, right }) =>
  [left, right].some(({ labels: [label], nodes }) => {
    if (!label || !nodes.some((node) => node.type === "binary" && /[-+]/.test(node.operator))) return false;
    const numbers = [...left.nodes, ...right.nodes].filter(({ type }) => type === "number");
    const meaning = meaningOf(label);
    return [...left.labels, ...right.labels].filter((other) => meaningOf(other) === meaning).length < numbers.length;
  });

/** $10 * 2 = €18 */
export const exchangeRate: ShorthandRule = ({ left, right }) =>
  !!left.currency && !!right.currency && left.currency !== right.currency;

/** The labels of each side that neither cancel nor carry over. */
function unpairedLabels({ left, right }: Link): [string[], string[]] {
  const meanings = [...left.labels, ...right.labels].map(meaningOf);
  const once = meanings.filter((meaning) => meanings.indexOf(meaning) === meanings.lastIndexOf(meaning));
  const isUnpaired = (label: string) => /\p{L}/u.test(label) && label !== "per" && once.includes(meaningOf(label));
  return [left.labels.filter(isUnpaired), right.labels.filter(isUnpaired)];
}

/** 3m / 2 = 10, 2/5 total = 9: what looks like a label may be an unknown. */
export const labelIsAnUnknown: ShorthandRule = (link) => {
  const [gone, come] = unpairedLabels(link);
  const isBare = !link.right.currency && link.right.labels.length === 0;
  return gone.some((label) => label.length === 1 || (isBare && !findUnit(label))) || /^[a-z]$/i.test(come.join());
};

/** 1500 * 2 = 3 km, 25 * 4 = $1: a unit that comes or goes brings its factor with it. */
export const silentConversion: ShorthandRule = (link, a, b) => {
  const { left, right } = link;
  const [gone, come] = unpairedLabels(link);
  const [from, ...more] = unitsAmong(gone);
  const compound = come.length > 1 ? right.labels.join("") : "";
  const units = unitsAmong([...come, compound, right.currency && !left.currency ? "$" : ""]);
  // 5 m/s * 2 h = 36 km hides several factors at once.
  const isNewDimension = ({ dimension }: Unit) => dimension !== from?.dimension && dimension !== "money";
  if (from && (more.length > 0 || unitsAmong(come).some(isNewDimension))) return true;
  const to = units.find(({ dimension }) => dimension === from?.dimension);
  if (from && to) return factorsBetween(from, to).some(({ float }) => agreeWhenScaled(link, a, b, float));
  return [...unitsAmong(gone), ...units].flatMap(factorsAround).some((factor) => agreeWhenScaled(link, a, b, factor));
};

/** 3 boxes * 2 = 72 eggs, 4096 * 3 = 3 pages, 1920 * 1080 = 2 megapixels: one thing holds many of another. */
export const packaging: ShorthandRule = (link, a, b) => {
  const [gone, come] = unpairedLabels(link);
  const keepsItsLabel = link.right.labels.length > 0 ? come.length === 0 : link.left.currency !== undefined;
  const isThing = (label: string) => !findUnit(label);
  const convertsAUnit = !gone.every(isThing) && !come.every(isThing);
  if (keepsItsLabel || convertsAUnit || ![...gone, ...come].some(isThing)) return false;
  const ratio = Math.max(a.float / b.float, b.float / a.float);
  // Unless both things are named, a small factor is a slip. So is a lost zero in a large number.
  const isSlip = gone.length === 0 ? ratio < DOZEN : ratio === 10 && b.float >= 1000;
  return (Number.isInteger(ratio) && !isSlip) || MULTIPLES.some((factor) => agreeWhenScaled(link, a, b, factor));
};

const agreeWhenScaled = (link: Link, a: Real, b: Real, factor: number): boolean =>
  Math.abs((a.float * factor) / b.float - 1) < 0.1 && isRounded(link, inexact(a.float * factor, a.error * factor), b);
