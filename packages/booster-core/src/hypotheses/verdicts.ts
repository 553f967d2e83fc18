import { isNegation, tokenize } from "@x/similarity";
import type { Group } from "./belief.js";
import { ANSWER, BLAMES, CLEARS, DOUBT, type Forms } from "./forms.js";
import { indexesIn, marksOf } from "./names.js";

/** The answer is in the group, or it is not. */
export interface Finding {
  group: Group;
  inside: boolean;
}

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
export function readVerdicts(marked: string, forms: Forms, asked?: Group): Finding[] | undefined {
  const text = plain(marked).replace(PRONOUN, (pronoun) => (asked ? marksOf(asked, " or ") : pronoun));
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
  return verdicts.length === 0 || hasStray || isPartial || remarks.some(isUnsafe) ? undefined : verdicts;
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
