// A clause is understood only when the whole of it fits one of these forms, in which @ is a list of hypotheses.
// Spotting keywords instead would read "could not rule out the cache" as its opposite.

import { isNegation, tokenize } from "@x/similarity";
import type { Group } from "./belief.js";
import { indexesIn } from "./names.js";

/** The answer is in the group, or it is not. A cure says so only by a symptom that went away. */
export type Finding = { group: Group; inside: boolean; isCure?: true };

const CAUSE = "(?:(?:root|real|actual) )?(?:cause|culprit|problem|issue|bug|fault|failure|reason)";
const IS = "(?:is|are|was|were|has been|have been|must be|can be)";
const SUBJECT = `(?:it|${CAUSE})`;
const PLACE = "(?:among|(?:in )?one of|(?:present |found )?in|within|either|caused by|due to)";
const DROPPED = "(?:ruled out|eliminated|excluded|rejected)";
const HARMLESS = "(?:exonerated|innocent|fine|ok|okay|clean|healthy|unrelated)";
const BLAMED = `(?:${CAUSE}|guilty|responsible|at fault|to blame|it)`;
const UNDO = "(?:disabl|revert|remov|bypass|roll|turn|switch)(?:ed|ing)(?: back| off)?";
const UNDONE = `(?:(?:after |with )?${UNDO} @(?: back| off)?|with @ (?:${UNDO}|off))`;
const SYMPTOM = `(?:${SUBJECT}|that|this|symptom|latency|errors?|crash|test)`;
const GONE = `(?:(?:fixe[ds]|resolve[ds]) ${SUBJECT}|(?:went|goes) away|is gone|disappear(?:s|ed))`;
const UNCHANGED =
  "(?:did not (?:help|fix it)|made no difference|changed nothing|no (?:change|effect|difference)|persist\\w*|remains|" +
  "(?:is )?(?:unchanged|still (?:slow|high|there|present|broken|fail\\w*|happen\\w*|occur\\w*|crash\\w*)))";
const PREAMBLE =
  "(?:(?:so|and|but|then|i|we|have|that|result|outcome|label|answer|observation|confirmed|verified|found|" +
  "(?:tests?|check|logs?) show(?:s|ed)?) )*";

/** What the symptom did once the list was undone, told in either order. */
const whenUndone = (effect: string) =>
  `${UNDONE}(?: and| but)?(?: ${SYMPTOM})? ${effect}|(?:${SYMPTOM} )?${effect} ${UNDONE}`;

const anyOf = (...forms: string[]) => new RegExp(`^${PREAMBLE}(?:${forms.join("|")})$`);

const RULED_OUT = [
  `(?:(?:can )?(?:rule[ds]? ?out|exclude)|${DROPPED}) @`,
  `@ (?:${IS} )?(?:all |both )?${DROPPED}`,
  "ruled @ out",
];
const CONFIRMED = "(?:confirmed|among|narrowed (?:it )?(?:down )?to) @";

/** Of an option, "fine" is praise and "the problem" is blame, so only the explicit forms count. */
const OPTION_FORMS = { out: anyOf(...RULED_OUT), in: anyOf(CONFIRMED) };

/** `out` says that the answer is not in the list, and `in` that it is. */
const SUSPECT_FORMS = {
  out: anyOf(
    ...RULED_OUT,
    `(?:checked |tested )?@ (?:${IS} |looks? |check(?:s|ed)? out )?(?:all |both )?${HARMLESS}`,
    `@ (?:no|(?:${IS} )?not (?:${BLAMED}|involved))`,
    `(?:neither|none of) @ ${IS} ${BLAMED}`,
    `(?:${SUBJECT} ${IS} )?(?:not|neither|none of) (?:${PLACE} )?@`,
    whenUndone(UNCHANGED),
  ),
  in: anyOf(
    CONFIRMED,
    `(?:${PLACE}|${SUBJECT}(?: ${IS}| lies)?(?: ${PLACE})?) @`,
    `(?:one of |either )?@ (?:${IS} )?(?:${BLAMED}|faulty|broken|confirmed(?: as ${CAUSE})?)`,
    `@ (?:yes|cause[ds] ${SUBJECT})`,
  ),
};
const CURE = anyOf(whenUndone(GONE));

/** A whole clause that answers a question. Its first group is a yes. */
const ANSWER =
  /^(?:(y|yes|yep|true|positive|s[íi]|sim|oui|ja|да|是|是的|はい)|n|no|nope|false|negative|neither|none|não|non|nein|нет|否|不是|いいえ)$/;

/** A hedge anywhere makes the whole observation unsafe to act on, and so does a list that was cut short. */
const DOUBT =
  /\?|\.\.\.\W*$|\b(?:maybe|perhaps|probably|possibly|(?:un)?likely|might|(?:un)?sure|unclear|inconclusive|guess|think|if|unless|except|mistaken?|actually|yet|untested|partly|partially)\b/;

/** Words in a side remark that speak against blaming, as a negation does, and against clearing. */
const CLEARS = new RegExp(`\\b(?:false|wrong|works?|working|still|${DROPPED}|${HARMLESS})\\b`);
const BLAMES = /\b(?:cause[ds]?|culprit|guilty|responsible|confirmed|wrong|fixe[ds]|resolved|away|gone|disappeared)\b/;

/** Names are marked and the case is gone by now, so every stop ends a statement, a semicolon too. */
const STOP = /[.!;。\n](?!\d)/;
const LIST = /⟨\d+⟩(?:(?:,? (?:and|n?or) | ?[,、/&+] ?)⟨\d+⟩)*/g;
const PRONOUN = /\b(?:them|(?:these|those)(?: (?:two|three|four|\d+))?|(?:this|that) group)\b/g;
/** A word or two that continue a list are a name that we do not know, not a remark. */
const STRAY_ITEM = /@\d+ ?(?:,|,? and|,? or|\n ?[-•]) [^\s@,.;]+(?: [^\s@,.;]+)? ?(?:[,.;\n]|$)/;
/** Weaker and weaker places to cut a sentence that is not understood whole. */
const BREAKS = [/[()—–]| - |\b(?:because|since|so)\b/, /,|\bbut\b/, /\band\b/, /:/];

/**
 * What an observation, with its hypotheses marked, says of them; undefined when any part of it could be misread.
 * `asked` is the group that "yes", "no" and "them" refer to.
 */
export function readVerdicts(marked: string, isChoice = false, asked?: Group): Finding[] | undefined {
  const forms = isChoice ? OPTION_FORMS : SUSPECT_FORMS;
  const text = plain(marked).replace(PRONOUN, (pronoun) => asked?.map((i) => `⟨${i}⟩`).join(" or ") ?? pronoun);
  if (DOUBT.test(text)) return undefined;
  const lists: string[] = [];
  const skeleton = text.replace(LIST, (list) => `@${lists.push(list) - 1}`);
  const listsIn = (clause: string) => Array.from(clause.matchAll(/@(\d+)/g), ([, n]) => lists[Number(n)] ?? "");

  function verdictOf(clause: string): Finding | undefined {
    const answer = ANSWER.exec(clause);
    if (answer) return asked && { group: asked, inside: answer[1] !== undefined };
    const [list] = listsIn(clause);
    const shape = clause.replace(/@\d+/g, "@");
    // "Not the cache, the pool" may clear both or blame the second.
    if (!list || (/\bnot @$/.test(shape) && /^⟨\d+⟩ ?, ?⟨\d+⟩$/.test(list))) return undefined;
    if (forms.out.test(shape)) return { group: indexesIn(list), inside: false };
    if (!isChoice && CURE.test(shape)) return { group: indexesIn(list), inside: true, isCure: true };
    return forms.in.test(shape) ? { group: indexesIn(list), inside: true } : undefined;
  }

  /** A sentence's verdicts, and as strings the remarks that come with them. */
  function clauses(sentence: string, depth = 0): (Finding | string)[] {
    const clause = sentence.replace(/[\s,:=()—–>-]+/g, " ").trim();
    if (clause === "") return [];
    const verdict = verdictOf(clause);
    const cut = BREAKS[depth];
    return verdict || !cut ? [verdict ?? clause] : sentence.split(cut).flatMap((part) => clauses(part, depth + 1));
  }

  const parts = skeleton.split(STOP).flatMap((sentence) => clauses(sentence));
  const verdicts = parts.filter((part) => typeof part !== "string");
  const decided = new Set(verdicts.flatMap(({ group }) => group));
  const opposed = [...new Set(verdicts.map(({ inside }) => (inside ? CLEARS : BLAMES)))];
  const isUnsafe = (remark: string) =>
    /^(?:not|no|yes|false)$|\bnot$/.test(remark) ||
    (verdicts.some(({ inside }) => inside) && tokenize(remark).some((word) => isNegation(word))) ||
    opposed.some((words) => words.test(remark)) ||
    indexesIn(listsIn(remark).join("")).some((i) => !decided.has(i));
  const remarks = parts.filter((part) => typeof part === "string");
  const hasStray = remarks.length > 0 && STRAY_ITEM.test(skeleton);
  // "Tested DNS. No." may speak of DNS alone, and not of the whole group that was asked about.
  const remarked = indexesIn(remarks.flatMap(listsIn).join("")).length;
  const isPartial = remarked > 0 && verdicts.some(({ group }) => group === asked && remarked < group.length);
  // Whatever is said after a cure may tell of a relapse, in any words.
  const beforeLastRemark = parts.slice(0, parts.findLastIndex((part) => typeof part === "string") + 1);
  const mayHaveRelapsed = beforeLastRemark.some((part) => typeof part !== "string" && part.isCure);
  const isDoubtful = hasStray || isPartial || mayHaveRelapsed || remarks.some(isUnsafe);
  return verdicts.length === 0 || isDoubtful ? undefined : verdicts;
}

/** Without the case, contractions, filler, quotes and bullets that change nothing. */
const plain = (text: string) =>
  text
    .toLowerCase()
    .replace(/n['’]t\b/g, " not")
    .replace(/\bit['’]s\b/g, "it is")
    .replace(/\b(?:the|an?|definitely|clearly|also|now)\b|["'`*“”‘’[\]{}]/g, "")
    .replace(/(?:[_@]|[^\S\n])+/g, " ")
    .replace(/: ?\n ?[-•]/g, ":")
    .replace(/⟩ ?\n ?[-•] ?(?=⟨\d+⟩ ?(?:\n|$))/g, "⟩, ");
