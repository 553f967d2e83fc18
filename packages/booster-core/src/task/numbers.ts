import { NUMBER_WORDS } from "@x/claims";

const VALUES = new Map([...NUMBER_WORDS, ...Object.entries({ once: 1, twice: 2, dozen: 12, hundred: 100 })]);

/** The source of a pattern for a whole number, in digits or as a word. */
export const WHOLE_NUMBER = String.raw`\d+(?:,\d{3})*|${[...VALUES.keys()].join("|")}`;
const NUMBER = new RegExp(String.raw`\d+(?:,\d{3})*(?:\.\d+)?|\b(?:${WHOLE_NUMBER})\b`, "gi");

export const valueOfNumber = (written: string): number =>
  VALUES.get(written.toLowerCase()) ?? Number(written.replaceAll(",", ""));

/** The numbers that a text mentions, without their signs. */
export const numbersIn = (text: string): number[] => (text.match(NUMBER) ?? []).map(valueOfNumber);
