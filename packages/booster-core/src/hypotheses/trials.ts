// Reports of runs as people write them. Like the forms of a verdict, a phrase counts only when all of it fits.

import { type Span, spansOf } from "@x/bisect";
import type { Evidence } from "../session/events.js";
import type { Session } from "../session/session.js";
import { valueOfNumber, WHOLE_NUMBER } from "../text.js";
import type { Group } from "./belief.js";
import { indexesIn, type Names } from "./names.js";
import { isProbing, namesOf, planOf } from "./search.js";

/** With no `runs`, "failed twice" does not give them, and "no failures" means all that were asked. */
type Report = { runs?: number; failures: number; isSkip?: boolean; rest: string };
/** What a report of runs means, or what is wrong with it. */
type Trial = { evidence: Evidence; text: string } | { problem: string };

const OTHERS: Record<string, number> = { no: 0, none: 0, never: 0, first: 1, second: 2, third: 3 };
const NUMBER = [WHOLE_NUMBER, ...Object.keys(OTHERS)].join("|");

const FAILED = "fail(?:s|ed|ures?|ing)?|crash(?:e[sd])?|errors?|errored|red|repro(?:duce[sd])?";
const PASSED = "pass(?:e[sd]|ing)?|succe(?:ss(?:es|ful)?|eded)|clean|green|ok";

/** In a template, `f`, `p` and `r` count failures, passes and runs, and `n` whichever the `RESULT` is. */
const PARTS: Record<string, string> = {
  f: `(?<f>${NUMBER})(?: ?(?:times?|x))?`,
  p: `(?<p>${NUMBER})(?: ?(?:times?|x))?`,
  n: `(?<n>${NUMBER})(?: ?(?:times?|x))?`,
  r: `(?:the |all )?(?<r>${NUMBER})(?:st|nd|rd|th)?`,
  FAILED: `(?:${FAILED})`,
  PASSED: `(?:${PASSED})`,
  RESULT: `(?:(?<failed>${FAILED})|${PASSED})`,
  RUNS: "(?:runs?|times?|tr(?:y|ies)|attempts?|trials?|iterations?|x)",
  OF: "(?:out of|of|in|over|across|from|after|/)",
  AND: "(?:[,;:-]? ?(?:and|with|but)? ?(?:it|got|saw)?)",
};

const TEMPLATES: [template: string, failures?: number][] = [
  ["RUNS [:=]? r AND FAILED [:=]? f"],
  ["FAILED [:=] f AND RUNS [:=] r"],
  ["n RUNS? RESULT OF r RUNS?"],
  ["RESULT [:=(]? (?:in|on)? n OF r RUNS?"],
  ["n OF r RUNS? RESULT RUNS?"],
  ["r RUNS AND n RESULT"],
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
  ["r RUNS AND PASSED", 0],
  ["PASSED (?:in|on|for)? r RUNS", 0],
  ["r (?:PASSED RUNS|passes)", 0],
  ["(?=all)r RUNS? RESULT"],
  ["RESULT (?=all)r RUNS?"],
  ["r RUNS AND all RESULT"],
  ["all RUNS? PASSED|PASSED every RUNS|(?:no|zero|0) failures|(?:none|never) failed", 0],
  // The number counts failures, and must not be left over to be taken for a hypothesis.
  ["f (?:failures?|errors?)"],
  ["(?:failures|errors) [:=]? f"],
  [`FAILED (?=once|twice|\\w+ times?)f`],
];

const FORMS = TEMPLATES.map(([template, failures]) => {
  const source = template.replaceAll(" ", " ?").replace(/\b(?:[fpnr]|[A-Z]{2,})\b/g, (part) => PARTS[part] ?? part);
  // A number that runs on, as in "v1.2" or "1.5", is no count.
  return { pattern: new RegExp(String.raw`(?<![\w.#/-])(?:${source})(?![\w%/]|[.,]\d)`, "i"), failures };
});

/** A report is a line. The limit also bounds the work of its patterns. */
const LONGEST_REPORT = 600;

const BAD = `${FAILED}|bad|broken|yes`;
const GOOD = `${PASSED}|good|fine|works|worked|no`;
const SKIP =
  "skip(?:ped)?|untestable|(?:can ?not|can't|could not|couldn't|does not|doesn't|fail(?:s|ed) to) (?:test|build|compile)";
const VERDICT = new RegExp(String.raw`\b(?:(${SKIP})|(${BAD})|${GOOD})\b`, "gi");
/** What may stand beside a result. Any other word could name something that is not on the list, or turn the sense. */
const FILLER =
  /\b(?:i|we|it|the|is|was|has|had|got|saw|and|but|so|then|at|on|for|with|only|alone|instead|enabled|still|again|too|this|ran|run|tried|test(?:s|ed)?|checked|git|bisect|commits?|build|versions?|revisions?|hypothesis|suspect|probe|name|result|outcome|total)\b|[\s,.:;!=()#–—-]/gi;
/** The suspects that it names were taken out, so all the others were in play. */
const TAKEN_OUT = /\b(?:without|(?:after )?(?:disabl|revert|remov|bypass)(?:ed|ing)|(?:turned )?off)\b/gi;

const numberOf = (word: string | undefined) =>
  word === undefined ? undefined : (OTHERS[word.toLowerCase()] ?? valueOfNumber(word));

/** "(took 35 s)", "in 4.2s" */
const DURATION = /\b(?:took|in) \d[\d.]{0,8} ?(?:m?s|sec(?:ond)?s?|min(?:ute)?s?)\b/gi;

/** Without quotes, ticks, how long it took and the marks of JSON and Markdown. */
const plainReport = (report: string): string =>
  report
    .replace(/["“”‘{}[\]*`✅❌✓✗]|\B'|'\B/gu, "")
    .replace(DURATION, "")
    .replaceAll("’", "'")
    .replace(/\s+/g, " ");

/** Each way to read counts from a text, with the words that it leaves over. */
export function countsIn(report: string): Report[] {
  const text = plainReport(report);
  return FORMS.flatMap(({ pattern, failures }) => {
    const match = pattern.exec(text);
    if (!match) return [];
    const [f = failures, p, r = 0, n = r] = ["f", "p", "r", "n"].map((name) => numberOf(match.groups?.[name]));
    const rest = text.replace(pattern, " ");
    if (f === undefined) return { runs: r, failures: match.groups?.failed ? n : r - n, rest };
    return { runs: p === undefined ? numberOf(match.groups?.r) : p + f, failures: f, rest };
  });
}

/** Undefined when the observation reports no runs. `asked` is the group of the one question that is waiting. */
export function readTrial(session: Session, observation: string, names: Names, asked?: Group): Trial | undefined {
  if (observation.length > LONGEST_REPORT) return undefined;
  const text = plainReport(observation);
  const counted = countsIn(text).map((counts) => ({ ...counts, rest: names.mark(counts.rest) }));
  const reports = [...counted, ...(isProbing(session) ? verdictIn(names.mark(text)) : [])];
  const report = reports.find(({ rest }) => !rest.replace(/⟨\d+⟩/g, "").replace(TAKEN_OUT, "").replace(FILLER, ""));
  if (!report) return counted[0] && { problem: "has run counts, but does not plainly say what was run" };

  // Until a reply has named the probe, a result may be that of any state.
  const plan = session.stoppedBecause === undefined ? undefined : planOf(session);
  const named = indexesIn(report.rest);
  const group = named.length > 0 ? named : plan ? [plan.at] : asked;
  const isProbe = plan !== undefined && String(group) === String(plan.at);
  if (group?.[0] === undefined) return { problem: "does not say which hypothesis was run" };
  const twofold = (!isProbe || named.length === 0) && countOrName(text, names);
  if (twofold) return { problem: `could mean ${twofold} runs, or the hypothesis ${twofold}` };
  const isTakenOut = report.rest.search(TAKEN_OUT) >= 0;
  const isOrdered = session.search?.ordered === true;
  const label = `${isTakenOut ? "without " : ""}${namesOf(session, group).join(", ")}`;
  if (report.isSkip) return { evidence: { skipped: [...group] }, text: `${label}: cannot be tested` };
  if ((isOrdered && (group.length > 1 || isTakenOut)) || (isTakenOut && named.length === 0)) {
    return { problem: "must name the one hypothesis that was run" };
  }

  const others = () => session.hypotheses.flatMap((_, i) => (group.includes(i) ? [] : i));
  const inPlay: Span[] = isOrdered ? [[0, group[0]]] : spansOf(isTakenOut ? others() : group);
  const { failures, runs = isProbe ? plan.runs : 1 } = report;
  if (report.runs === undefined && failures > 0) {
    // A failure among an unknown number of runs says little of the rate. To a question, it is a yes.
    const most = Math.max(failures, planOf(session)?.runs ?? 1);
    const evidence: Evidence = isProbing(session) ? { inPlay, runs: most, failures: "some" } : { among: inPlay };
    return { evidence, text: `${label}: failed` };
  }
  if (runs < 1 || !Number.isSafeInteger(runs)) return { problem: "must count at least one run" };
  if (failures < 0 || failures > runs) return { problem: "counts more results than runs" };
  return { evidence: { inPlay, runs, failures }, text: `${label}: ${failures} of ${runs} failed` };
}

/** Where hypotheses go by number: "12 passed", "failed: 1" or "3 passed, 7 failed". "19 passed, 1 failed" can only count runs. */
function countOrName(text: string, names: Names): string | undefined {
  const keyed = /^(?:passed|failed) ?[:=] ?(\d+)$/i.exec(text.trim())?.[1];
  const [, first = keyed ?? "", verb, second] =
    /^(\d+) (passed|failed)\W*(?:$|(?:and )?(\d+) (?:passed|failed))/i.exec(text) ?? [];
  const isInOrder = second === undefined || +first < +second === (verb?.toLowerCase() === "passed");
  return isInOrder && [first, second ?? first].every((one) => names.mentionedIn(one).length > 0) ? first : undefined;
}

/** "good", "17 is bad", "skip". A pass with no count is one run, which can never clear too much. */
function verdictIn(marked: string): Report[] {
  const senses = Array.from(marked.matchAll(VERDICT), ([, skip, bad]) => (skip ? "skip" : bad ? "bad" : "good"));
  // "No good" and "no pass" are not passes.
  if (new Set(senses).size !== 1 || (senses.length > 1 && /\bno \w/i.test(marked))) return [];
  const rest = marked.replace(VERDICT, " ");
  return [senses[0] === "bad" ? { failures: 1, rest } : { runs: 1, failures: 0, isSkip: senses[0] === "skip", rest }];
}
