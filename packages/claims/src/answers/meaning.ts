import type { Real } from "../numbers/real.js";
import type { Values } from "../points.js";
import type { Measure } from "./measure.js";
import type { Task } from "./task.js";
import type { Word } from "./words.js";

/** The ways in which an answer can be read, the most specific first. Two answers are one when they share one. */
export type Meaning = Interpretation[];

export type Interpretation = (Spelling | Amount | Group | Formula) & Remarks;

/** What is said around an answer. */
export interface Remarks {
  /** The x of "x = 5". */
  name?: string;
  /** The rest of its sentence, in order. A bare answer may leave it unsaid. */
  words?: Word[];
  /** Those of the words that change the answer itself, as "loss" does, so that even a bare one must have them. */
  qualifiers?: Word[];
  /** How a number or formula is written, where that counts as well as its value. */
  form?: string | undefined;
}

export interface Spelling {
  kind: "spelling";
  text: string;
  /** What programs get as the answer's key, where that is not `text`. */
  key?: string;
}

export interface Amount {
  kind: "amount";
  value: Real;
  /** For a number written as a decimal: how many digits follow the point, and how many are significant. */
  precision?: { places: number; significant: number } | undefined;
  /** Its digits, where they may be a name rather than an amount: version 3.10 is not 3.1. */
  digits?: string | undefined;
  measure?: Measure | undefined;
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
  joiner?: "and" | "or" | undefined;
}

/** With an operator it is an equation or inequality: its left side less its right, compared with zero. */
export interface Formula {
  kind: "formula";
  operator?: string;
  values: Values;
}

/** What one answer is read with. */
export interface Reader extends Task {
  /** Reads a part of the answer. */
  read(text: string): Meaning;
}

export const withRemarks = (meaning: Meaning, { words = [], qualifiers = [], ...remarks }: Remarks): Meaning =>
  meaning.map((one) => ({
    ...one,
    ...remarks,
    words: [...words, ...(one.words ?? [])],
    qualifiers: [...qualifiers, ...(one.qualifiers ?? [])],
  }));
