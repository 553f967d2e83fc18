/** A statement found in a text. `claim` quotes it, and `actual` gives the truth where it is false. */
export type Claim =
  | { claim: string; verdict: "holds" | "unchecked"; actual?: undefined }
  | { claim: string; verdict: "false"; actual: string };

export interface FalseClaim {
  claim: string;
  actual: string;
}

/** A check of your own. Its claims are reported as they are, after the built-in ones. */
export type Check = (text: string) => Claim[];

export interface CheckOptions {
  checks?: readonly Check[] | undefined;
  /** The question that the text answers. It may set another arithmetic, as "Work modulo 7" does. */
  task?: string | undefined;
}

/** How a claim is put, which settles how much the words around it must support it. */
export type Form =
  | "equation" // 3 + 4 = 8
  | "operation" // multiplying 3 by 4 gives 13
  | "sentence" // 3 + 4 is 8; 91 is prime; 8 = 3 + 4
  | "comparison" // 9.11 > 9.9
  | "conversion" // 5 km = 500 m
  | "gloss" // 3 hours, i.e. 200 minutes
  | "date" // 2025-03-03 is a Tuesday
  | "time" // 09:00 UTC = 02:00 PST
  | "rewrite" // (x + 1)^2 = x^2 + 1
  | "expansion" // expanding (x + 1)^2 gives x^2 + 1
  | "identity"; // 1/a + 1/b = 1/(a + b), a claim only where the text calls it one

export type Decision = { verdict: "holds" | "unchecked" } | { verdict: "false"; actual: string; form: Form };

export interface Span {
  start: number;
  end: number;
}

/** A decision on a stretch of text, before the words around it have been heard. */
export type Finding = Span & Decision;

export const HOLDS: Decision = { verdict: "holds" };
export const UNCHECKED: Decision = { verdict: "unchecked" };
export const refuted = (form: Form, actual: string): Decision => ({ verdict: "false", actual, form });
export const judge = (isRight: boolean, form: Form, actual: string) => (isRight ? HOLDS : refuted(form, actual));
