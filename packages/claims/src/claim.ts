import type { Form } from "./context/asserted.js";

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

export type { Form };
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
