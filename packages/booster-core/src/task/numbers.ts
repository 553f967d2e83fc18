const WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const VALUES = new Map<string, number>([
  ...WORDS.map((word, value) => [word, value] as const),
  ...Object.entries({ once: 1, twice: 2, dozen: 12, twenty: 20, thirty: 30, fifty: 50, hundred: 100 }),
]);

/** The source of a pattern for a whole number, in digits or as a word. */
export const WHOLE_NUMBER = String.raw`\d+(?:,\d{3})*|${[...VALUES.keys()].join("|")}`;
const NUMBER = new RegExp(String.raw`\d+(?:,\d{3})*(?:\.\d+)?|\b(?:${WHOLE_NUMBER})\b`, "gi");

export const valueOfNumber = (written: string): number =>
  VALUES.get(written.toLowerCase()) ?? Number(written.replaceAll(",", ""));

/** The numbers that a text mentions, without their signs. */
export const numbersIn = (text: string): number[] => (text.match(NUMBER) ?? []).map(valueOfNumber);
