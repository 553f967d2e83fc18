import { inexact } from "../numbers/real.js";
import type { Link } from "../syntax/links.js";
import { factorsAround, findUnit, type Unit } from "../units.js";
import { type Excuse, rounded } from "./excuse.js";

/** What a label that we do not know, such as "megapixels", may stand for. */
const MULTIPLES = [1e3, 1e6, 1e9, 2 ** 10, 2 ** 20, 2 ** 30].map((multiple) => 1 / multiple);

/** The same for "hr" and "hours", and for "box" and "boxes". */
const meaningOf = (label: string): Unit | string =>
  findUnit(label) ?? label.toLowerCase().replace(/(?<=..)(?:e?s|e)$/, "");

/** 1 hour + 30 minutes = 90 minutes, 2 cars + 3 bikes = 14 wheels */
export const unlikeTerms: Excuse = ({ left, right }) =>
  [left, right].some(({ labels: [label], nodes }) => {
    if (!label || !nodes.some((node) => node.type === "binary" && /[-+]/.test(node.operator))) return false;
    const numbers = [...left.nodes, ...right.nodes].filter(({ type }) => type === "number");
    const meaning = meaningOf(label);
    return [...left.labels, ...right.labels].filter((other) => meaningOf(other) === meaning).length < numbers.length;
  });

/** $10 * 2 = €18 */
export const exchangeRate: Excuse = ({ left, right }) =>
  !!left.currency && !!right.currency && left.currency !== right.currency;

/** The labels of each side that neither cancel nor carry over. */
function unpairedLabels({ left, right }: Link): [string[], string[]] {
  const counts = new Map<Unit | string, number>();
  for (const meaning of [...left.labels, ...right.labels].map(meaningOf))
    counts.set(meaning, (counts.get(meaning) ?? 0) + 1);
  const isUnpaired = (label: string) => /\p{L}/u.test(label) && label !== "per" && counts.get(meaningOf(label)) === 1;
  return [left.labels.filter(isUnpaired), right.labels.filter(isUnpaired)];
}

const unitsAmong = (labels: string[]): Unit[] => labels.flatMap((label) => findUnit(label) ?? []);

/** 1500 * 2 = 3 km, 3 boxes * 2 = 72 eggs: a label that comes or goes can hide a factor. */
export const hiddenFactor: Excuse = (link, a, b) => {
  const { left, right } = link;
  const [gone, come] = unpairedLabels(link);
  const unpaired = [...gone, ...come];
  const isBare = !right.currency && right.labels.length === 0;
  // What looks like a label may be an unknown: 3m / 2 = 10, 2/5 total = 9.
  if (gone.some((label) => label.length === 1 || (isBare && !findUnit(label))) || /^[a-z]$/i.test(come.join()))
    return true;

  // 5 m/s * 2 h = 36 km hides several factors at once.
  const [from, ...more] = unitsAmong(gone);
  const changesDimension = unitsAmong(come).some(
    ({ dimension }) => dimension !== from?.dimension && dimension !== "money",
  );
  if (from && (more.length > 0 || changesDimension)) return true;

  const keepsItsLabel = right.labels.length > 0 ? come.length === 0 : left.currency !== undefined;
  const countsOtherThings = !keepsItsLabel && unpaired.some((label) => !findUnit(label));
  const ratio = Math.max(a.float / b.float, b.float / a.float);
  // In a large number, a factor of ten is a lost zero rather than a box of ten.
  const lostAZero = ratio === 10 && b.float >= 1000;
  if (countsOtherThings && Number.isInteger(ratio) && !lostAZero) return true;

  const units = unitsAmong([
    ...unpaired,
    come.length > 1 ? right.labels.join("") : "",
    right.currency && !left.currency ? "$" : "",
  ]);
  return [...units.flatMap(factorsAround), ...(countsOtherThings ? MULTIPLES : [])].some(
    (factor) =>
      Math.abs((a.float * factor) / b.float - 1) < 0.1 && rounded(link, inexact(a.float * factor, a.error * factor), b),
  );
};
