import type { Real } from "../numbers/real.js";

/** The ways in which an answer can be read, the most telling first. Two answers are one when they share a reading. */
export type Meaning = Reading[];

export type Reading = (Spelling | Amount | Group | Relation) & Remarks;

/** What is said around an answer. Most of it may be left unsaid, but none of it may be contradicted. */
export interface Remarks {
  /** The x of "x = 5". */
  name?: string;
  /** The words of the sentence that holds it. */
  words?: string[];
  /** Those of them that may change what it means, so that the other answer must have them too. */
  qualifiers?: string[];
  /** What follows a yes or an option's letter, or stands in brackets. */
  aside?: string;
}

export interface Spelling {
  kind: "spelling";
  text: string;
  /** What programs get as the answer's key, where that is not `text`. */
  key?: string;
}

/** A constant is a list of one. A formula has its value at each of the trial points. */
export type Values = Real[];

export interface Amount {
  kind: "amount";
  values: Values;
  /** For a number written as a decimal: how many digits follow the point, and how many are significant. */
  digits?: { places: number; significant: number };
  isApproximate?: boolean;
  measure?: Measure;
  /** It counts or measures something, whether or not that is a known unit. */
  isLabelled?: boolean;
  /** In "2m" the letter may be a variable, so a bare 2 is another answer. */
  needsMeasure?: boolean;
}

export interface Measure {
  dimension: string;
  /** In the dimension's base unit. */
  size: Real;
  /** It has one size only, unlike a month or a gallon, so it can be converted. */
  isFixed: boolean;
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

/** An equation or inequality, as its left side less its right, compared with zero. */
export interface Relation {
  kind: "relation";
  operator: string;
  values: Values;
}

/** What one answer is read with. */
export interface Reader {
  /** The stems of the task's words: an answer that repeats them adds nothing. */
  given: ReadonlySet<string>;
  /** The task without spaces or markup, to find in it what an answer calls itself. */
  asked: string;
  /** The task asks for an order, so that of a list's items counts. */
  isOrdered: boolean;
  /** Undefined unless the task says how dates are written. */
  isDayFirst: boolean | undefined;
  /** Undefined when the formula cannot be read, or the algebra is not loaded. */
  formula(latex: string): Values | undefined;
  /** Reads a part of the answer. */
  read(text: string): Meaning;
}

export const withRemarks = (meaning: Meaning, { words = [], qualifiers = [], ...remarks }: Remarks): Meaning =>
  meaning.map((reading) => ({
    ...reading,
    ...remarks,
    words: [...words, ...(reading.words ?? [])],
    qualifiers: [...qualifiers, ...(reading.qualifiers ?? [])],
  }));
