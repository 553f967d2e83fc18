import type { Facts } from "../task/facts.js";
import { clip, listed, oneLine } from "../text.js";

/** A step's text, rationale and how to verify it. A strategy that does not apply gives something falsy instead. */
export type Idea = readonly [text: string, rationale: string, howToVerify: string];

export interface Material extends Facts {
  /** The suspects or options that are not ruled out. */
  open: string[];
  /** All of them. A step that lists them uses these, so that it does not come back when one is ruled out. */
  all: string[];
  /** The open ones that no step has named. */
  untested: string[];
}

/** The strategies for one kind of task, in the order to try them. */
export type Playbook = (material: Material) => (Idea | false | "" | undefined)[];

/** Leaves room for the sentence around it in a step of 200 characters. */
const QUOTE_LENGTH = 90;

export const quote = (text: string, max = QUOTE_LENGTH): string => `"${clip(oneLine(text), max)}"`;

export const brief = (text: string): string => clip(text, QUOTE_LENGTH);

/** The lead-in and the items, or nothing when there are none. */
export const naming = (leadIn: string, items: string[], conjunction?: "or"): string =>
  items.length > 0 ? `${leadIn} ${brief(listed(items, conjunction))}` : "";
