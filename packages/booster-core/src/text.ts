import { NUMBER_WORDS } from "@x/claims";
import { sentences } from "@x/similarity";

export const MAX_STEP_LENGTH = 200;

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** List markers, the brackets of LaTeX, and bold marks, which hug their words as the power in `2**3` does not. */
const MARKUP = /^(?:[-*+•]|#+|>+|\d{1,3}[.)]) |(?<![\w)])\*\*(?=\S)|(?<=\S)\*\*(?![\w(])|\\[[\]()]|\$\$/g;

export const withoutMarkup = (line: string): string => line.replace(MARKUP, "").trim();

/** At most `max` characters. Unlike `clip` it keeps line breaks, for replies and prompts that are shown as written. */
export function shorten(text: string, max = MAX_STEP_LENGTH): string {
  if (text.length <= max) return text;
  return `${text
    .slice(0, max - 1)
    .replace(/[\ud800-\udbff]$/, "")
    .trimEnd()}…`;
}

/** "a", "a or b", "a, b or c". */
export function listed(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Further digits cost the reader tokens and say nothing. */
export const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** Only what is certain shows as 100%, and nothing that is possible as 0%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return `${share < 1 ? Math.min(99, Math.round(100 * share)) : 100}%`;
}

/** Each iteration looks at all earlier steps again, so what is read from a text is read once. */
export function remembering<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const result = results.get(text) ?? compute(text);
    results.set(text, result);
    return result;
  };
}

/** A task's sentences and lines, without fenced code or markup. */
export function proseOf(task: string): string[] {
  const prose = task.split("```").filter((_, i) => i % 2 === 0);
  return sentences(prose.join("\n")).map(withoutMarkup).map(oneLine).filter(Boolean);
}

const VALUES = new Map([...NUMBER_WORDS, ...Object.entries({ once: 1, twice: 2, dozen: 12, hundred: 100 })]);

/** The source of a pattern for a whole number, in digits or as a word. */
export const WHOLE_NUMBER = String.raw`\d+(?:,\d{3})*|${[...VALUES.keys()].join("|")}`;
const NUMBER = new RegExp(String.raw`\d+(?:,\d{3})*(?:\.\d+)?|\b(?:${WHOLE_NUMBER})\b`, "gi");

export const valueOfNumber = (written: string): number =>
  VALUES.get(written.toLowerCase()) ?? Number(written.replaceAll(",", ""));

/** The numbers that a text mentions, without their signs. */
export const numbersIn = (text: string): number[] => (text.match(NUMBER) ?? []).map(valueOfNumber);
