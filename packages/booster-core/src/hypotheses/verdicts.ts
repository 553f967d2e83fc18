import type { Group } from "./belief.js";
import { indexesIn, type Names } from "./names.js";

/** The cause is in the group, or it is not. */
export interface Verdict {
  group: Group;
  guilty: boolean;
}

// A clause is understood only when the whole of it fits one of these forms, in which @ is a list of hypotheses.
// Spotting keywords instead would read "could not rule out the cache" as its opposite.
const CAUSE = "(?:(?:root|real|actual) )?(?:cause|culprit|problem|issue|bug|fault|failure|reason)";
const IS = "(?:is|are|was|were|has been|have been|must be)";
const SUBJECT = `(?:it|${CAUSE})`;
const PLACE = "(?:among|in|within|one of|either|caused by|due to)";
const CLEARED = "(?:ruled out|eliminated|excluded|cleared|exonerated|innocent|fine|ok|okay|healthy|unrelated)";
const BLAMED = `(?:${CAUSE}|guilty|responsible|at fault|to blame|faulty|broken|it|confirmed(?: as ${CAUSE})?)`;
const UNDID =
  "(?:after |with )?(?:disabl|revert|remov|bypass|roll|turn|switch)(?:ed|ing)(?: back| off)? @(?: back| off)?";
const THEN = "(?: and| but)?(?: \\w+)?";
const STILL = "(?:is )?still (?:slow|high|there|present|broken|fail\\w*|happen\\w*|occur\\w*|crash\\w*)";
const PREAMBLE = `(?:(?:so|and|but|then|i|we|have|result|outcome|observation|confirmed|verified|found|(?:test|check|logs?) show\\w*|that) )*`;

const form = (...forms: string[]) => new RegExp(`^${PREAMBLE}(?:${forms.join("|")})$`);

const INNOCENT = form(
  "(?:(?:can )?rule[ds]? ?out|eliminated?|excluded?|cleared|neither|none of) @",
  `(?:checked |tested )?@ (?:${IS} |looks? |can be )?(?:all |both )?${CLEARED}`,
  "ruled @ out",
  "@ no",
  `@ (?:${IS} )?not (?:${CAUSE}|guilty|responsible|at fault|to blame|involved|it)`,
  `(?:neither|none of) @ ${IS} ${BLAMED}`,
  `(?:${SUBJECT} ${IS} )?(?:not|neither|none of) (?:${PLACE} )?@`,
  `${UNDID}${THEN} (?:did not (?:help|fix it)|made no difference|changed nothing|no (?:change|effect)|persist\\w*|remains|${STILL})`,
);
const GUILTY = form(
  `(?:confirmed|found|only|yes|narrowed (?:it )?(?:down )?to|${PLACE}) @`,
  `${SUBJECT} (?:${IS} |lies )?(?:${PLACE} )?@`,
  `(?:one of |either )?@ (?:${IS} )?${BLAMED}`,
  `@ (?:yes|cause[ds] ${SUBJECT})`,
  `${UNDID}${THEN} (?:(?:fixe[ds]|resolve[ds]) ${SUBJECT}|went away|is gone|disappeared)`,
);

const MENTIONS = /⟨\d+⟩(?:(?:,? (?:and|n?or) | ?[,、/&+] ?)⟨\d+⟩)*/g;
const THE_GROUP = /\b(?:(?:any |one )?of )?(?:them|(?:these|those)(?: (?:two|three|four|\d+))?|(?:this|that) group)\b/g;
const DOUBT =
  /\?|\b(?:maybe|perhaps|probably|possibly|likely|unlikely|might|unsure|unclear|inconclusive|sure|guess|think|if|unless|except|wrong|mistake\w*|actually|yet|untested)\b/;
const DENIAL = new RegExp(`\\b(?:not|no|never|false|${CLEARED})\\b`);
const BLAME = /\b(?:cause[ds]?|culprit|guilty|responsible|confirmed)\b/;

/**
 * What an observation says of the hypotheses, or undefined when any part of it could be misread.
 * `asked` is the group that "yes", "no" and "them" refer to.
 */
export function readVerdicts(text: string, names: Names, asked?: Group): Verdict[] | undefined {
  const marked = names
    .mark(text)
    .toLowerCase()
    .replace(/n['’]t\b/g, " not")
    .replace(/\bit['’]s\b/g, "it is")
    .replace(/\b(?:the|an?|definitely|clearly|also|now)\b|["'`*“”‘’[\]{}]/g, "")
    .replaceAll("_", " ")
    .replace(THE_GROUP, (found) => (asked ? `${found.includes("of ") ? "of " : ""}${marks(asked)}` : found))
    .replace(/[^\S\n]+/g, " ")
    .replace(/: ?\n ?[-•] ?/g, ": ")
    .replace(/⟩ ?\n ?[-•] ?(?=⟨\d+⟩ ?(?:\n|$))/g, "⟩, ");
  if (DOUBT.test(marked)) return undefined;

  const groups: string[] = [];
  const skeleton = marked.replaceAll("@", " ").replace(MENTIONS, (list) => `@${groups.push(list) - 1}`);
  const parts = skeleton.split(/[.!;。\n]+(?!\d)/).flatMap((sentence) => clauses(sentence, groups, asked));
  const verdicts = parts.filter((part) => typeof part !== "string");
  const remarks = parts.filter((part) => typeof part === "string");

  const decided = new Set(verdicts.flatMap(({ group }) => group));
  const contradicts = (remark: string) =>
    [...remark.matchAll(/@(\d+)/g)].some(([, n]) => indexesIn(groups[Number(n)] ?? "").some((i) => !decided.has(i))) ||
    /^(?:not|no|yes)$/.test(remark) ||
    verdicts.some(({ guilty }) => (guilty ? DENIAL : BLAME).test(remark));
  return verdicts.length === 0 || remarks.some(contradicts) ? undefined : verdicts;
}

const marks = (group: Group) => group.map((i) => `⟨${i}⟩`).join(" or ");

/** Weaker and weaker places to cut a sentence that is not understood whole. */
const BREAKS = [/[()—–]| - |\b(?:because|since|so)\b/, /,|\bbut\b/, /\band\b/, /:/];

/** The verdicts of a sentence, and as strings the remarks that come with them. */
function clauses(sentence: string, groups: string[], asked: Group | undefined, depth = 0): (Verdict | string)[] {
  const clause = sentence.replace(/[\s,:=()—–>-]+/g, " ").trim();
  if (clause === "") return [];
  const verdict = verdictOf(clause, groups, asked);
  if (verdict) return [verdict];
  const cut = BREAKS[depth];
  return cut ? sentence.split(cut).flatMap((part) => clauses(part, groups, asked, depth + 1)) : [clause];
}

function verdictOf(clause: string, groups: string[], asked: Group | undefined): Verdict | undefined {
  if (asked && /^(?:yes|true|no|false|neither|none)$/.test(clause)) {
    return { group: asked, guilty: /^(?:yes|true)$/.test(clause) };
  }
  const list = groups[Number(/@(\d+)/.exec(clause)?.[1])];
  if (!list) return undefined;
  const shape = clause.replace(/@\d+/g, "@");
  // "Not the cache, the pool" may clear both or blame the second.
  if (/\bnot @$/.test(shape) && /^⟨\d+⟩ ?, ?⟨\d+⟩$/.test(list)) return undefined;
  if (INNOCENT.test(shape)) return { group: indexesIn(list), guilty: false };
  return GUILTY.test(shape) ? { group: indexesIn(list), guilty: true } : undefined;
}
