import { compute, READINGS } from "../evaluator.js";
import { FUNCTIONS } from "../numbers/functions.js";
import { add, decimal, differ, equal, inexact, isKnown, type Real, subtract, toInteger } from "../numbers/real.js";
import { isPlainNumber, roundsTo, terminates } from "../rounding.js";
import type { Link, Side } from "../syntax/links.js";
import type { Expression } from "../syntax/parser.js";
import { factorsAround, findUnit } from "../units.js";

/** An honest reason why the two sides of an equality, worth `a` and `b`, differ. */
type Excuse = (link: Link, a: Real, b: Real) => boolean;

/** 3.3 in place of 10/3 is out by 1%. */
const ROUNDED_OPERAND = 0.02;
const SINGLE_PRECISION = 2 ** -23;
const WORD_SIZES = [8, 16, 32, 64];
const MAGNITUDES = [1e3, 1e6, 1e9, 2 ** 10, 2 ** 20, 2 ** 30];

const agree: Excuse = ({ left, relation, right }, a, b) =>
  roundsTo(a, b, right.tree, relation.text === "≈") || roundsTo(b, a, left.tree);

/** 100/3 + 1 = 33.3 + 1 */
const roundedOperand: Excuse = ({ right }, a, b) =>
  !terminates(a) &&
  !isPlainNumber(right.tree) &&
  right.text.includes(".") &&
  !differ(a, b, Math.abs(a.float) * ROUNDED_OPERAND);

const otherReading: Excuse = (link, a, b) =>
  READINGS.some((reading) => {
    const [x, y] = [compute(link.left.tree, { reading }), compute(link.right.tree, { reading })];
    // Dropping every remainder would make any two small fractions agree.
    if (reading === "integer division") return toInteger(b) !== undefined && equal(x, b);
    // The last place of "14,000" is another under this reading.
    if (reading === "decimal comma" && /[.,]/.test(link.right.text)) return isKnown(subtract(x, y)) && !differ(x, y);
    return agree(link, x, y) || equal(a, y) || equal(x, b);
  });

/** 3 + 4 = 7 * 2 = 14, where each "=" means "which gives". */
const runningTotal: Excuse = ({ right, chainLength }, a) => {
  let node: Expression = right.tree;
  if (
    node.type === "binary" &&
    chainLength > 1 &&
    isPlainNumber(node.left) &&
    node.right.type === "number" &&
    equal(a, compute(node.right))
  )
    return true;
  while (node.type === "binary") {
    node = node.left;
    const isResult = isPlainNumber(node) || (node.type === "binary" && node.operator === "/");
    if (isResult && right.tokens[0]?.text !== "(" && roundsTo(a, compute(node), node)) return true;
  }
  return false;
};

/** "- 5 + 3 = -2", where the bullet is a minus sign. */
const signedBullet: Excuse = ({ left }, a, b) => {
  let first = left.tree;
  while (first.type === "binary" && /[-+]/.test(first.operator)) first = first.left;
  return left.bulleted && equal(subtract(a, b), add(compute(first), compute(first)));
};

/** 3 * 2 = 3! */
const factorial: Excuse = ({ right }, a, b) => right.exclaimed && equal(a, FUNCTIONS.factorial(b));

/** 10% = 200 / 10, 1/4 = 25 pupils: a share of a whole that goes unsaid. */
const shareOfAWhole: Excuse = ({ left, right }, a, b) => {
  const isPercent = right.tree.type === "percent";
  if (left.text.includes("out of")) return !isPercent || right.labels.length > 0;
  return (
    /^(?:\d+\/\d+|[\d.]+ ?\\?%)$/.test(left.text) && a.float <= 1 && !isPercent && (b.float > 1 || !!right.currency)
  );
};

/** Pages 10-20 = 11, 3-5 * 2 = 6-10, 9 - 5 = 8 hours, 24/7 = 168, 2x3 * 3x4 = 2x4. */
const rangeOrName: Excuse = ({ left, right }, a, b) => {
  const isRange =
    /^\d+[-–]\d+$/.test(left.text) || (right.labels.length > 0 && /^\d+ [-–] \d+$/.test(left.text) && a.float < 0);
  if (isRange && b.float > 0 && (a.float < 0 || right.labels.length > 0)) return true;
  const hasRange = ({ text }: Side) =>
    [...text.matchAll(/(?<![\d.,])([\d.,]+)%?[-–]\$?([\d.,]+)/g)].some(
      ([, from = "", to = ""]) => size(from) < size(to),
    );
  if (hasRange(right) && (/^[^-–+*/]+[-–][^-–+*/]+$/.test(right.text) || right.text.includes(" "))) return true;
  if (hasRange(left) && left.text.includes(" ")) return true;
  return /^(?:24\/7|50\/50)$/.test(left.text) || (/\d[x×]\d/.test(left.text) && /\d[x×/]\d/.test(right.text));
};

const size = (written: string): number => Number(written.replaceAll(",", ""));

/** "3 plus 4 times 2 is 14" is worked in the order it is said. */
const spokenOrder: Excuse = ({ left }) => {
  const spoken = left.tokens.filter((token) => token.kind === "operator" && token.spoken).map(({ text }) => text);
  return spoken.length > 1 && spoken.some((text) => /[-+]/.test(text)) && spoken.some((text) => /[^-+]/.test(text));
};

/** 255 + 1 = 0, 0.1 + 0.2 = 0.30000000000000004, 350° + 20° = 10°. */
const machineArithmetic: Excuse = ({ left, right }, a, b) => {
  const [x, y] = [toInteger(a), toInteger(b)];
  const gap = Math.abs(a.float - b.float) / Math.abs(a.float);
  if (/\.\d{7}/.test(right.text) && (gap < SINGLE_PRECISION || Math.abs(a.float - b.float) < 1e-15)) return true;
  if (x !== undefined && Number.isFinite(a.float) && (y === BigInt(a.float) || equal(b, decimal(String(a.float)))))
    return true;
  if (left.nodes.some(({ type }) => type === "degrees")) return Math.abs(Math.sin((a.float - b.float) / 2)) < 1e-9;
  return (
    x !== undefined &&
    isPlainNumber(right.tree) &&
    WORD_SIZES.some((bits) => y === BigInt.asUintN(bits, x) || y === BigInt.asIntN(bits, x))
  );
};

const singular = (label: string): string => label.toLowerCase().replace(/(?<=..)e?s$|(?<=..)e$/, "");

/** 1 hour + 30 minutes = 90 minutes, 2 cars + 3 bikes = 14 wheels. */
const unlikeTerms: Excuse = ({ left, right }) =>
  [left, right].some(({ labels, nodes }) => {
    if (labels.length === 0 || !nodes.some((node) => node.type === "binary" && /[-+]/.test(node.operator)))
      return false;
    const numbers = [...left.nodes, ...right.nodes].filter(({ type }) => type === "number").length;
    const name = singular(labels[0] ?? "");
    return [...left.labels, ...right.labels].filter((label) => singular(label) === name).length < numbers;
  });

/** 1500 * 2 = 3 km, 3 boxes * 2 = 72 eggs, 5 m/s * 2 h = 36 km: a unit that comes or goes hides a factor. */
const hiddenFactor: Excuse = (link, a, b) => {
  const { left, right } = link;
  if (left.currency && right.currency && left.currency !== right.currency) return true;
  const labels = [...left.labels, ...right.labels, ...(right.currency && !left.currency ? ["$"] : [])];
  const names = labels.map((label) => findUnit(label) ?? singular(label));
  const unpaired = labels.filter(
    (label, i) => /[\p{L}$]/u.test(label) && names.indexOf(names[i] ?? "") === names.lastIndexOf(names[i] ?? ""),
  );
  if (unpaired.length === 0) return false;
  const units = unpaired.flatMap((label) => findUnit(label) ?? []).filter(({ dimension }) => dimension !== "money");
  // What looks like a label may be an unknown: 3m / 2 = 10, 2/5 total = 9.
  const mayBeUnknown = (label: string) =>
    /^[a-z]$/i.test(label) || (!findUnit(label) && !right.currency && right.labels.length === 0);
  if (units.length > 1 || unpaired.some(mayBeUnknown)) return true;
  const ratio = Math.max(a.float / b.float, b.float / a.float);
  const keepsItsLabel =
    right.labels.length > 0 ? !right.labels.some((label) => unpaired.includes(label)) : !!left.currency;
  return unpaired.some((label) => {
    const unit = findUnit(label);
    if (!unit && keepsItsLabel) return false;
    if (!unit && Number.isInteger(ratio) && ratio > 1) return true;
    return (unit ? factorsAround(unit) : MAGNITUDES.map((factor) => 1 / factor)).some((factor) => {
      const converted = inexact(a.float * factor, a.error * factor);
      return isKnown(converted) && Math.abs(converted.float / b.float - 1) < 0.1 && agree(link, converted, b);
    });
  });
};

const EXCUSES = [
  agree,
  roundedOperand,
  runningTotal,
  signedBullet,
  factorial,
  shareOfAWhole,
  rangeOrName,
  spokenOrder,
  machineArithmetic,
  unlikeTerms,
  hiddenFactor,
  otherReading,
];

/** Whether an equality that is false to the letter is a way in which careful people write. */
export const isShorthand: Excuse = (link, a, b) => EXCUSES.some((excuse) => excuse(link, a, b));
