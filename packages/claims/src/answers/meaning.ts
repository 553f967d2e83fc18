import { divide, equal, HUNDRED, multiply, type Real } from "../numbers/real.js";
import { sameValue, sameValues, signOfRatio, type Values } from "../points.js";
import type { Measure } from "./measure.js";
import { restates, type Word } from "./words.js";

/** The ways in which an answer can be read, the most specific first. Two answers are one when they share one. */
export type Meaning = Interpretation[];

type Interpretation = Remarks &
  (
    | Amount
    | Group
    // With an operator it is an equation or inequality: its left side less its right, compared with zero.
    | { kind: "formula"; values: Values; operator?: string }
    // `key` is what programs get as the answer's key, where that is not `text`.
    | { kind: "spelling"; text: string; key?: string }
  );

/** What is said around an answer. */
export interface Remarks {
  /** The x of "x = 5". */
  name?: string;
  /** The rest of its sentence, in order. A bare answer may leave it unsaid. */
  words?: Word[];
  /** Those of the words that change the answer itself, as "loss" does, so that even a bare one must have them. */
  qualifiers?: Word[];
  /** How a number or formula is written, where that counts as well as its value. */
  form?: string;
}

export interface Amount {
  kind: "amount";
  value: Real;
  /** For a number written as a decimal: how many digits follow the point, and how many are significant. */
  precision?: { places: number; significant: number };
  /** Its digits, where they may be a name rather than an amount: version 3.10 is not 3.1. */
  digits?: string;
  measure?: Measure;
  /** It counts or measures something, whether or not that is a known unit. */
  isLabelled?: boolean;
  /** In "2m" the letter may be a variable, so a bare 2 is another answer. */
  needsMeasure?: boolean;
}

/** A list, set, tuple, interval, union or matrix. */
export interface Group {
  kind: "group";
  /** Such as "[)". A list has none. */
  brackets: string;
  items: Meaning[];
  isOrdered: boolean;
  joiner?: "and" | "or";
}

/** With fewer digits a decimal fits too many numbers: 0.33 is not 1/3, and 12.5 is not 12.46. */
const ROUNDED = { significant: 3, places: 2 };

export const withRemarks = (meaning: Meaning, { words = [], qualifiers = [], ...remarks }: Remarks): Meaning =>
  meaning.map((one) => ({
    ...one,
    ...remarks,
    words: [...words, ...(one.words ?? [])],
    qualifiers: [...qualifiers, ...(one.qualifiers ?? [])],
  }));

export const sameMeaning = (a: Meaning, b: Meaning): boolean => a.some((x) => b.some((y) => areSame(x, y)));

function areSame(a: Interpretation, b: Interpretation): boolean {
  if (a.kind !== b.kind || a.form !== b.form || !remarksAgree(a, b)) return false;
  if (a.kind === "spelling" && b.kind === "spelling") return a.text === b.text;
  if (a.kind === "amount" && b.kind === "amount") return sameAmount(a, b);
  if (a.kind === "group" && b.kind === "group") return sameGroup(a, b);
  if (a.kind !== "formula" || b.kind !== "formula" || a.operator !== b.operator) return false;
  if (!a.operator) return sameValues(a.values, b.values);
  const sign = signOfRatio(a.values, b.values);
  return /[=≠]/.test(a.operator) ? sign !== 0 : sign > 0;
}

const unsaidOrSame = (a: string | undefined, b: string | undefined): boolean => !a || !b || a === b;

function remarksAgree(a: Remarks, b: Remarks): boolean {
  const [x, y] = [a.words ?? [], b.words ?? []];
  const areAmong = (qualifiers: Word[] = [], words: Word[]) =>
    qualifiers.every(({ stem }) => words.some((word) => word.stem === stem));
  if (!unsaidOrSame(a.name, b.name) || !areAmong(a.qualifiers, y) || !areAmong(b.qualifiers, x)) return false;
  return x.length === 0 || y.length === 0 || restates(x, y) || restates(y, x);
}

function sameAmount(a: Amount, b: Amount): boolean {
  if (a.measure && b.measure) {
    if (a.measure.dimension !== b.measure.dimension) return false;
    if (equal(a.measure.size, b.measure.size)) return sameNumber(a, b);
    const areFixed = a.measure.isFixed && b.measure.isFixed;
    return areFixed && sameValue(multiply(a.value, a.measure.size), multiply(b.value, b.measure.size));
  }
  const [measured, bare] = a.measure ? [a, b] : [b, a];
  if (measured.measure && (bare.isLabelled || measured.needsMeasure)) return false;
  if (measured.measure?.dimension !== "%") return sameNumber(a, b);
  const precision = measured.precision && { ...measured.precision, places: measured.precision.places + 2 };
  const isRounded = Boolean(measured.precision?.places);
  return sameNumber({ kind: "amount", value: divide(measured.value, HUNDRED), ...(isRounded && { precision }) }, bare);
}

function sameNumber(a: Amount, b: Amount): boolean {
  return unsaidOrSame(a.digits, b.digits) && (sameValue(a.value, b.value) || rounds(a, b) || rounds(b, a));
}

/** Whether `short` is `long` to the nearest. Two decimals that differ are likelier two results, and take a place more. */
function rounds(short: Amount, long: Amount): boolean {
  const { places = 0, significant = 0 } = short.precision ?? {};
  if (short.value.exact?.d === 1n || (long.precision && long.precision.places <= places)) return false;
  const isPrecise = significant >= ROUNDED.significant && places >= ROUNDED.places + (long.precision ? 1 : 0);
  return isPrecise && Math.abs(short.value.float - long.value.float) <= 0.5 * 10 ** -places;
}

/** Whether each item has words of its own to tell it by: the x of "x = 1", or the cows of "12 cows". */
function hasTags({ items }: Group): boolean {
  const tags = items.map(([first]) => first?.name ?? first?.words?.map(({ stem }) => stem).join());
  return tags.every(Boolean) && new Set(tags).size === tags.length;
}

function sameGroup(a: Group, b: Group): boolean {
  if (a.items.length !== b.items.length || !unsaidOrSame(a.joiner, b.joiner)) return false;
  const tagged = [a, b].filter(hasTags);
  const loneTagged = tagged.length === 1 ? tagged[0] : undefined;
  // "x = 1, y = 2" is the point (1, 2), but "y = 2, x = 1" need not be (2, 1), nor "12 cows, 23 hens" "12, 23".
  const names = loneTagged?.items.map(([first]) => first?.name) ?? [];
  if (names.includes(undefined) || names.join() !== names.toSorted().join()) return false;
  const list = a.brackets ? b : a;
  const isNamedPoint = a.brackets + b.brackets === "()" && tagged.includes(list) && list.joiner !== "or";
  if (a.brackets !== b.brackets && !isNamedPoint) return false;

  const isOrdered = loneTagged || (tagged.length === 0 && a.isOrdered && b.isOrdered);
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
