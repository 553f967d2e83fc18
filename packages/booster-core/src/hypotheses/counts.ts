// Run counts as people write them. Like the forms of a verdict, a phrase counts only when all of it fits.

import { valueOfNumber, WHOLE_NUMBER } from "../task/numbers.js";

/** What a phrase leaves out is undefined: "failed twice" gives no `runs`, and "no failures" means all that were asked. */
export interface Counts {
  runs?: number;
  failures: number;
}

const OTHERS: Record<string, number> = { no: 0, none: 0, never: 0, first: 1, second: 2, third: 3 };
const NUMBER = [WHOLE_NUMBER, ...Object.keys(OTHERS)].join("|");

export const FAILED = "fail(?:s|ed|ures?|ing)?|crash(?:e[sd])?|errors?|errored|red|repro(?:duce[sd])?";
export const PASSED = "pass(?:e[sd]|ing)?|succe(?:ss(?:es|ful)?|eded)|clean|green|ok";

/** In a template, `f`, `p` and `r` are the numbers of failures, passes and runs. */
const PARTS: Record<string, string> = {
  f: `(?<f>${NUMBER})(?: ?(?:times?|x))?`,
  p: `(?<p>${NUMBER})(?: ?(?:times?|x))?`,
  r: `(?:the |all )?(?<r>${NUMBER})(?:st|nd|rd|th)?`,
  FAILED: `(?:${FAILED})`,
  PASSED: `(?:${PASSED})`,
  RUNS: "(?:runs?|times?|tr(?:y|ies)|attempts?|trials?|iterations?|x)",
  OF: "(?:out of|of|in|over|across|from|after|/)",
  AND: "(?:[,;:-]? ?(?:and|with|but)? ?(?:it|got|saw)?)",
};

const TEMPLATES: [template: string, failures?: number | "all"][] = [
  ["RUNS [:=]? r AND FAILED [:=]? f"],
  ["FAILED [:=] f AND RUNS [:=] r"],
  ["f RUNS? FAILED OF r RUNS?"],
  ["p RUNS? PASSED OF r RUNS?"],
  ["FAILED [:=(]? (?:in|on)? f OF r RUNS?"],
  ["PASSED [:=(]? (?:in|on)? p OF r RUNS?"],
  ["f OF r RUNS? FAILED RUNS?"],
  ["p OF r RUNS? PASSED RUNS?"],
  ["r RUNS AND f FAILED"],
  ["r RUNS AND p PASSED"],
  ["r RUNS AND FAILED [:=]? f"],
  ["ran r AND FAILED f"],
  ["f FAILED AND r RUNS"],
  ["p RUNS? PASSED AND f RUNS? FAILED"],
  ["f RUNS? FAILED AND p RUNS? PASSED"],
  ["PASSED [:=]? p AND FAILED [:=]? f"],
  ["FAILED [:=]? f AND PASSED [:=]? p"],
  ["(?:first )?FAILED (?:on|at) (?:the )?RUNS #?r", 1],
  ["(?:first )?FAILED (?:on|at|after) r RUNS", 1],
  ["PASSED p RUNS? AND then (?:a )?FAILED", 1],
  ["p RUNS? PASSED AND then (?:a )?FAILED", 1],
  ["(?:did not|didn't|could not|couldn't) (?:fail|reproduce) OF r RUNS", 0],
  ["r RUNS AND (?:all )?PASSED", 0],
  ["PASSED (?:in|on|for)? r RUNS", 0],
  ["PASSED (?=all)r", 0],
  ["(?=all)r PASSED", 0],
  ["r (?:PASSED RUNS|passes)", 0],
  ["(?=all)r RUNS? FAILED", "all"],
  ["FAILED (?=all)r RUNS?", "all"],
  ["r RUNS AND all FAILED", "all"],
  ["all RUNS? PASSED|PASSED every RUNS|(?:no|zero|0) failures|(?:none|never) failed", 0],
  // The number counts failures, and must not be left over to be taken for a hypothesis.
  ["f (?:failures?|errors?)"],
  ["(?:failures|errors) [:=]? f"],
  [`FAILED (?=once|twice|\\w+ times?)f`],
];

const FORMS = TEMPLATES.map(([template, failures]) => {
  const source = template.replaceAll(" ", " ?").replace(/\b(?:[fpr]|[A-Z]{2,})\b/g, (part) => PARTS[part] ?? part);
  // A number that runs on, as in "v1.2" or "1.5", is no count.
  return { pattern: new RegExp(String.raw`(?<![\w.#/-])(?:${source})(?![\w%/]|[.,]\d)`, "i"), failures };
});

const numberOf = (word: string | undefined) =>
  word === undefined ? undefined : (OTHERS[word.toLowerCase()] ?? valueOfNumber(word));

/** "(took 35 s)", "in 4.2s" */
const DURATION = /\b(?:took|in) \d[\d.]{0,8} ?(?:m?s|sec(?:ond)?s?|min(?:ute)?s?)\b/gi;

/** Without quotes, ticks, how long it took and the marks of JSON and Markdown. */
export const plainReport = (report: string): string =>
  report
    .replace(/["“”‘{}[\]*`✅❌✓✗]|\B'|'\B/gu, "")
    .replace(DURATION, "")
    .replaceAll("’", "'")
    .replace(/\s+/g, " ");

/** Each way to read counts from a text, with the words that it leaves over. */
export function countsIn(report: string): (Counts & { rest: string })[] {
  const text = plainReport(report);
  return FORMS.flatMap(({ pattern, failures }) => {
    const match = pattern.exec(text);
    if (!match) return [];
    const [f, p, r] = ["f", "p", "r"].map((name) => numberOf(match.groups?.[name]));
    const runs = r ?? (p === undefined ? undefined : p + (f ?? Number(failures)));
    const failed = failures === "all" ? runs : (failures ?? f ?? (runs ?? 0) - (p ?? 0));
    return { runs, failures: failed ?? 0, rest: text.replace(pattern, " ") };
  });
}
