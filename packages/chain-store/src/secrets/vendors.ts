import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { MASK } from "./shapes.js";

/** The part of secretlint's interface that its text rules use. Its runner would add a profiler and file positions. */
interface TextRule {
  create(
    context: { createTranslator(): () => void; report(finding: { range: [number, number] }): void },
    options: { enableIDScanRule: boolean },
  ): { file(source: { content: string }): void };
}

/** The first reads files, and the second lets a text switch the others off. */
const LEFT_OUT = /-(gcp|filter-comments)$/;

let found: [start: number, end: number][] = [];
const scanners = rules
  .filter(({ meta }) => !LEFT_OUT.test(meta.id))
  .map((rule) =>
    (rule as unknown as TextRule).create(
      { createTranslator: () => () => {}, report: ({ range }) => found.push(range) },
      { enableIDScanRule: true },
    ),
  );

/** Masks the tokens that secretlint knows by their vendor's format. */
export function maskVendorTokens(word: string): string {
  found = [];
  for (const scanner of scanners) scanner.file({ content: word });
  let masked = "";
  let done = 0;
  for (const [start, end] of found.sort((a, b) => a[0] - b[0])) {
    if (start >= done) masked += word.slice(done, start) + MASK;
    done = Math.max(done, end);
  }
  return masked + word.slice(done);
}
