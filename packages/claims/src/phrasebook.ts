import type { Decision, Finding } from "./claim.js";

/** The named groups of a match. */
export type Parts = Partial<Record<string, string>>;

/** A way of putting a claim into words, and how to decide a match. One that proves to be no claim gives nothing. */
export type Phrasing = [pattern: string, decide: (parts: Parts) => Decision | undefined];

/** Digits with their separators, but without the sentence's punctuation. */
export const NUMBER = String.raw`\d[\d,.]{0,20}(?<=\d)`;

/** Makes a finder of claims. A text that fails the `hint` is spared the patterns, which are compiled on first use. */
export function phrasebook(hint: RegExp, phrasings: Phrasing[]): (text: string) => Finding[] {
  let compiled: [RegExp, Phrasing[1]][] | undefined;
  return (text) => {
    if (!hint.test(text)) return [];
    compiled ??= phrasings.map(([source, decide]) => [new RegExp(source, "g"), decide]);
    const findings: Finding[] = [];
    for (const [pattern, decide] of compiled) {
      // Not matchAll, which copies the pattern on every call.
      for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
        const decision = decide(match.groups ?? {});
        if (decision) findings.push({ start: match.index, end: pattern.lastIndex, ...decision });
      }
    }
    return findings;
  };
}
