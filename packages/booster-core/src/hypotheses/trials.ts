import { type Span, spansOf } from "@x/bisect";
import type { Evidence } from "../session/events.js";
import type { Session } from "../session/session.js";
import type { Group } from "./belief.js";
import { type Counts, countsIn, FAILED, PASSED, plainReport } from "./counts.js";
import { indexesIn, type Names } from "./names.js";
import { isProbing, namesOf, planOf } from "./search.js";

/** What a report of runs means, or what is wrong with it. */
export type Trial = { evidence: Evidence; text: string; hasFailed?: boolean } | { problem: string };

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

/** Undefined when the observation reports no runs. `asked` is the group of the one question that is waiting. */
export function readTrial(session: Session, observation: string, names: Names, asked?: Group): Trial | undefined {
  if (observation.length > LONGEST_REPORT) return undefined;
  const text = plainReport(observation);
  const counted = countsIn(text).map((counts) => ({ ...counts, rest: names.mark(counts.rest) }));
  const reports = [...counted, ...(isProbing(session) ? verdictIn(names.mark(text)) : [])];
  const [report] = reports.filter(
    ({ rest }) => rest.replace(/⟨\d+⟩/g, "").replace(TAKEN_OUT, "").replace(FILLER, "") === "",
  );
  if (!report)
    return counted.length > 0 ? { problem: "has run counts, but does not plainly say what was run" } : undefined;

  // Until a reply has named the probe, a result may be that of any state.
  const plan = session.stoppedBecause === undefined ? undefined : planOf(session);
  const named = indexesIn(report.rest);
  const group = named.length > 0 ? named : plan ? [plan.at] : asked;
  const isProbe = plan !== undefined && String(group) === String(plan.at);
  const [index] = group ?? [];
  if (!group || index === undefined) return { problem: "does not say which hypothesis was run" };
  if (!isProbe || named.length === 0) {
    const twofold = countOrName(text, names);
    if (twofold) return { problem: `could mean ${twofold} runs, or the hypothesis ${twofold}` };
  }
  const isTakenOut = report.rest.search(TAKEN_OUT) >= 0;
  const isOrdered = session.search?.ordered === true;
  const label = `${isTakenOut ? "without " : ""}${namesOf(session, group).join(", ")}`;
  if ("skipped" in report) return { evidence: { skipped: [...group] }, text: `${label}: cannot be tested` };
  if ((isOrdered && (group.length > 1 || isTakenOut)) || (isTakenOut && named.length === 0)) {
    return { problem: "must name the one hypothesis that was run" };
  }

  const others = () => session.hypotheses.flatMap((_, i) => (group.includes(i) ? [] : i));
  const inPlay: Span[] = isOrdered ? [[0, index]] : spansOf(isTakenOut ? others() : group);
  if (report.runs !== undefined || report.failures === 0)
    return counting(report, inPlay, label, isProbe ? plan.runs : 1);
  // A failure among an unknown number of runs says little of the rate. To a question, it is a yes.
  const runs = Math.max(report.failures, planOf(session)?.runs ?? 1);
  const evidence: Evidence = isProbing(session) ? { inPlay, runs, failures: "some" } : { among: inPlay };
  return { evidence, text: `${label}: failed`, hasFailed: true };
}

/** Where hypotheses go by number: "12 passed", "failed: 1" or "3 passed, 7 failed". "19 passed, 1 failed" can only count runs. */
function countOrName(text: string, names: Names): string | undefined {
  const keyed = /^(?:passed|failed) ?[:=] ?(\d+)$/i.exec(text.trim())?.[1];
  const [, first = keyed ?? "", verb, second] =
    /^(\d+) (passed|failed)\W*(?:$|(?:and )?(\d+) (?:passed|failed))/i.exec(text) ?? [];
  const isInOrder = second === undefined || +first < +second === (verb?.toLowerCase() === "passed");
  return isInOrder && [first, second ?? first].every((one) => names.mentionedIn(one).length > 0) ? first : undefined;
}

function counting({ runs, failures }: Counts, inPlay: Span[], label: string, asked: number): Trial {
  const made = runs ?? asked;
  if (made < 1 || !Number.isSafeInteger(made)) return { problem: "must count at least one run" };
  if (failures < 0 || failures > made) return { problem: "counts more results than runs" };
  return {
    evidence: { inPlay, runs: made, failures },
    text: `${label}: ${failures} of ${made} failed`,
    hasFailed: failures > 0,
  };
}

/** "good", "17 is bad", "skip". A pass with no count is one run, which can never clear too much. */
function verdictIn(marked: string): ((Counts | { skipped: true }) & { rest: string })[] {
  const [match, ...more] = marked.matchAll(VERDICT);
  const sense = (one: RegExpMatchArray) => (one[1] ? "skip" : one[2] ? "bad" : "good");
  if (!match || more.some((other) => sense(other) !== sense(match))) return [];
  // "No good" and "no pass" are not passes.
  if (more.length > 0 && /\bno \w/i.test(marked)) return [];
  const rest = marked.replace(VERDICT, " ");
  return [
    {
      ...{ bad: { failures: 1 }, skip: { skipped: true as const }, good: { runs: 1, failures: 0 } }[sense(match)],
      rest,
    },
  ];
}
