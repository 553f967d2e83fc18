import { differ, equal, HUNDRED, isKnown } from "../numbers/real.js";
import type { Amount, Group, Meaning, Reading, Remarks, Values } from "./meaning.js";
import { over, pointwise, sameValues, signOfRatio, times } from "./points.js";

/** With fewer digits a decimal fits too many numbers: 0.33 is not 1/3, and 12.5 is not 12.46. */
const ROUNDED = { significant: 3, places: 2 };

export const sameMeaning = (a: Meaning, b: Meaning): boolean => a.some((x) => b.some((y) => sameReading(x, y)));

function sameReading(a: Reading, b: Reading): boolean {
  if (a.kind !== b.kind || !remarksAgree(a, b)) return false;
  if (a.kind === "spelling" && b.kind === "spelling") return a.text === b.text;
  if (a.kind === "amount" && b.kind === "amount") return sameAmount(a, b);
  if (a.kind === "group" && b.kind === "group") return sameGroup(a, b);
  if (a.kind !== "relation" || b.kind !== "relation" || a.operator !== b.operator) return false;
  const sign = signOfRatio(a.values, b.values);
  return /[=≠]/.test(a.operator) ? sign !== 0 : sign > 0;
}

const within = (some: string[] = [], all: string[] = []): boolean => some.every((word) => all.includes(word));
const unsaidOrSame = (a: string | undefined, b: string | undefined): boolean => !a || !b || a === b;

/** One may say more than the other, but they may not each say something of their own. */
function remarksAgree(a: Remarks, b: Remarks): boolean {
  return (
    unsaidOrSame(a.name, b.name) &&
    unsaidOrSame(a.aside, b.aside) &&
    (saysNoMore(a, b) || saysNoMore(b, a)) &&
    within(a.qualifiers, b.words) &&
    within(b.qualifiers, a.words)
  );
}

/** In the same order, since "Ann owes Bo" is not "Bo owes Ann". */
function saysNoMore({ words: some = [] }: Remarks, { words: all = [] }: Remarks): boolean {
  let next = 0;
  return some.every((word) => {
    next = all.indexOf(word, next) + 1;
    return next > 0;
  });
}

function sameAmount(a: Amount, b: Amount): boolean {
  if (a.measure && b.measure) {
    if (a.measure.dimension !== b.measure.dimension) return false;
    if (equal(a.measure.size, b.measure.size)) return sameNumber(a, b);
    const inBaseUnits = ({ values, measure }: Amount) => pointwise(times, values, measure ? [measure.size] : []);
    return a.measure.isFixed && b.measure.isFixed && sameValues(inBaseUnits(a), inBaseUnits(b));
  }
  const [measured, bare] = a.measure ? [a, b] : [b, a];
  if (measured.measure && (bare.isLabelled || measured.needsMeasure)) return false;
  if (sameNumber(a, b)) return true;
  // Asked for a percentage, models leave the sign out as often as they give the fraction.
  if (measured.measure?.dimension !== "%") return false;
  const digits = measured.digits?.places ? { ...measured.digits, places: measured.digits.places + 2 } : undefined;
  return sameNumber({ ...measured, values: pointwise(over, measured.values, [HUNDRED]), digits }, bare);
}

const sameNumber = (a: Amount, b: Amount): boolean => sameValues(a.values, b.values) || rounds(a, b) || rounds(b, a);

/** Whether `short` is `long` to the nearest. Two decimals that differ are likelier two results, and take a place more. */
function rounds(short: Amount, long: Amount): boolean {
  const { places = 0, significant = 0 } = short.digits ?? {};
  const [x, y] = [short.values, long.values].map((values: Values) => (values.length === 1 ? values[0] : undefined));
  if (!x || !y || !isKnown(y) || x.exact?.d === 1n || (long.digits && long.digits.places <= places)) return false;
  const isPrecise = short.isApproximate
    ? significant >= ROUNDED.significant - 1
    : significant >= ROUNDED.significant && places >= ROUNDED.places + (long.digits ? 1 : 0);
  return isPrecise && places > 0 && !differ(x, y, 0.5 * 10 ** -places);
}

/** The variables that the items give values to, when each has one of its own. */
function namesIn({ items }: Group): string[] | undefined {
  const names = items.map((item) => item[0]?.name ?? "");
  return !names.includes("") && new Set(names).size === names.length ? names : undefined;
}

function sameGroup(a: Group, b: Group): boolean {
  if (a.items.length !== b.items.length) return false;
  const [namesA, namesB] = [namesIn(a), namesIn(b)];
  if (a.brackets !== b.brackets) {
    // "x = 1, y = 2" is the point (1, 2), but "y = 2, x = 1" need not be (2, 1).
    const names = a.brackets === "" ? namesA : b.brackets === "" ? namesB : undefined;
    if (!names || a.brackets + b.brackets !== "()" || a.joiner === "or" || b.joiner === "or") return false;
    if (!(namesA && namesB) && names.join() !== names.toSorted().join()) return false;
  }
  // "x = 2 or x = 3" lists the same roots as "x = 2 and x = 3".
  const listsRoots = ({ items }: Group) => items.every(([first]) => first?.kind === "amount" && first.name);
  if (!unsaidOrSame(a.joiner, b.joiner) && !(!namesA && !namesB && [a, b].some(listsRoots))) return false;

  const isOrdered = namesA && namesB ? false : namesA || namesB || a.isOrdered || b.isOrdered;
  if (isOrdered) return a.items.every((item, index) => sameMeaning(item, b.items[index] ?? []));
  const unmatched = [...b.items];
  const matches = (same: typeof sameMeaning) => (item: Meaning) => {
    const index = unmatched.findIndex((other) => same(item, other));
    return index >= 0 && unmatched.splice(index, 1).length > 0;
  };
  // Items spelled alike pair off first, or the 0.508 of "65/128 or 0.508" would stand in for another list's 32/63.
  const hasTwin = matches((x, y) => sameMeaning(x.slice(-1), y.slice(-1)));
  return a.items.filter((item) => !hasTwin(item)).every(matches(sameMeaning));
}
