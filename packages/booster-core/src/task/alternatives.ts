import type { HypothesisInput } from "../schema.js";
import { oneLine, proseOf } from "../text.js";

const OR = /(?: (?:or|OR|vs\.?|versus|ou|oder|o|или) |或者|还是|或|または)(?![^()]{0,80}\))/;
const SEPARATOR = /(?:,(?!\d{3}\b)|[;，、；]| \/ )(?![^()]{0,80}\))|(?<=^| )\(?[\da-h]\) /;
const AND = / (?:and|y|e|et|und|и) |和/;
const LEAD_IN =
  /^(?:(?:or|and|either|maybe|perhaps|possibly|whether|to|use|using|pick|choose|go with|should (?:i|we)|it's|is it|better(?= to )|in(?= the)|from(?= the)) )+/i;
/** Where the last item ends and the rest of its sentence begins. */
const TRAILER =
  / (?:for|because|given|when|if|so|but|since|which|that|as|para|pour|für|для) .*| [—–-] .*| is (?:to blame|at fault|responsible|the cause|the culprit|\w{1,20}ing)\b.*/i;
const BULLET = /^(?:[-*•]|\(?(?:\d{1,3}|[A-Za-z])[.)]) (.+)/;
const LONGEST_ITEM = 100;
/** Sentences tried for each cue, which keeps a long task full of cues linear. */
const TRIES = 20;

/** A pattern that ignores case, and may be written over several lines. */
const pattern = (...template: Parameters<typeof String.raw>) =>
  new RegExp(String.raw(...template).replace(/\n */g, ""), "i");

/**
 * A list such as "is it A or B?" names suspects where something is amiss, and options where a choice is asked for.
 * Both have whole English words, then fragments in the other languages whose stop words `@x/similarity` knows.
 */
const TROUBLE = pattern`\b(?:bugs?|debug\w*|diagnos\w+|fail\w*|crash\w*|broken?|breaks|regress\w+|flaky|hangs?|freez\w+|
  leak\w*|corrupt\w*|slow(?:er|ed)?|spik\w+|timeouts?|times? out|outage|culprit|root cause|suspects?|troubleshoot\w*|
  deadlock\w*|wrong|stopped \w+ing|not \w+ing|won't|(?:doesn't|does not) (?:work|start|load|build)|intermittent\w*|
  returns? [45]\d\d|\w{0,40}(?:errors?|exception)|
  (?:latency|memory|cpu|traffic|conversions?|usage) (?:\w+ )?(?:rose|gr[oe]ws?|climbs|jumped|doubled|dropped|fell))\b|
  \b(?:fall[aó]n?\b|falha|erreur|fehler|stürzt|lent[oae]\b|langsam)|échoue|ошибк|падает|медленн|
  错误|报错|故障|崩溃|变慢|失败|エラー|遅く`;
const CHOICE = pattern`\b(?:should|best|better|choos\w+|decid\w+|pick|prefer\w*|recommend\w*|worth)\b|
  mejor|melhor|meilleur|besser|elegir|escolher|choisir|sollte|лучше|выбрать|选|应该|選`;

const HUNT =
  /\b(?:caus(?:e[sd]?|ing)|guilty|responsible|it (?:could|might) be|(?:think|guess|bet) it|one of (?:\d+|them|these))\b/i;
/** Something changed, so "is it A or B?" asks for its cause. */
const CHANGED = /\b(?:after|since|started|began|suddenly|used to|no longer|instead of|(?:up|down) from|went from)\b/i;
/** It makes a plain enumeration a list of suspects. */
const ONE_OF_THEM = /\b(?:one|which) of (?:them|these)\b/i;

const INTRODUCES = String.raw`(?:[^:：.\n]{0,30}[:：]| (?:are|include|son|são|sont|sind)\b|[是有])`;
const SUSPECTS =
  "suspects|causes|culprits|hypotheses|sospechosos|suspeitos|causas|verdächtige?|ursachen|причины|подозреваемые|原因|嫌疑";
const OPTIONS = "options|alternatives|choices|opciones|opções|optionen|варианты|选项|方案|選択肢";

/** "Is the leak in A or B?", "The bug is in A or B". */
const FAULT = String.raw`(?:\w+ )?(?:bug|crash|leak|fault|problem|issue|error|failure|slowdown|regression|bottleneck|delay)`;
const LOCATED = "(?:come |coming |somewhere |either )?(?:in|from) ";

/** "Is the cause A or B?", "Did A or B cause it?". */
const CAUSE = String.raw`(?:the|its|our) (?:\w+ )?(?:cause|culprit|reason|source|problem|issue|bottleneck)(?: here| of (?:this|that|it))?`;
const BLAMED = String.raw` (?:(?:be )?(?:to blame|at fault|responsible|the (?:\w+ )?(?:cause|culprit))|(?:be )?caus(?:e|ed|ing)(?! ?by| or|,))\b`;
const BEFORE_BLAME = `(?=.{1,300} or .{1,100}${BLAMED})`;
const BLAME_ON = pattern`${BLAMED}.*`;

/** "It could be A or B", "I think it's A or B". */
const GUESS = "(?:could|might|may) be|is it|(?:is|it['’]s) either|(?:think|guess|bet) it(?:['’]s| is)";

/**
 * Phrases that a list follows, the least ambiguous first. The looser ones count only when the list has an "or", and an
 * `unclear` list only in a task that asks for a choice or for a culprit.
 */
const CUES: [cue: RegExp, holds: "suspects" | "options" | "unclear", needsOr?: true][] = [
  [pattern`(?<![a-z])(?:${SUSPECTS})${INTRODUCES}`, "suspects"],
  [pattern`(?<![a-z])(?:${OPTIONS})${INTRODUCES}`, "options"],
  [pattern`\b(?:candidates|possibilities)${INTRODUCES}|\b(?:one of|which|choose|pick)\b[^:(.\n]{0,80}[:(]`, "unclear"],
  [/\b(?:choos\w+|decid\w+|pick\w*|choice|torn) between |^compare /i, "options"],
  [/\b(?:suspect|cause|culprit)(?::| is| (?:could|may|might|must) be) /i, "suspects", true],
  [pattern`\b(?:(?:is|does) (?:the|this) ${FAULT}|${FAULT} (?:is|lies|must be|comes)) ${LOCATED}`, "suspects", true],
  [pattern`\b(?:is|was|are|could|might) ${CAUSE}(?: be)? (?:${LOCATED})?`, "suspects", true],
  [pattern`^(?:is|was|are|were|did|does|do|could|might|has)(?: it)? ${BEFORE_BLAME}`, "suspects", true],
  [/\b(?:(?:to|i|we) blame|at fault|responsible|causing (?:it|this|that))(?:[:,]| [—–-])? /i, "suspects", true],
  [/\b(?:i|we) suspect (?:that )?/i, "suspects"],
  [/\bshould (?:i|we) |\bdecide whether |¿(?:debo|deberíamos) (?:usar )?|应该[用选]?/i, "options", true],
  [pattern`\b(?:${GUESS})(?: caused by| due to| in)? |\b(?:caused by|due to) |可能是`, "unclear", true],
  [/^either /i, "unclear", true],
  [/^which of (?!them|these|those)/i, "unclear"],
  [/\b(?:which|what|who)\b[^:,?\n]{0,120}[:,] |[:：]/i, "unclear", true],
];

/**
 * The hypotheses that were sent, or else what the task lists. A lone hypothesis may be a whole list in one string.
 * With `choosing` they are options to choose from, rather than suspects of which one is the cause.
 */
export function alternativesOf(task: string, sent: HypothesisInput[] = []) {
  const listed = sent.length < 2 && readAlternatives(sent[0] ? `Suspects: ${sent[0].name}` : task);
  return listed || { items: sent, choosing: false };
}

function readAlternatives(task: string): { items: HypothesisInput[]; choosing: boolean } | undefined {
  const answers = toItems(lettered(task));
  const [isTrouble, isChoice] = [TROUBLE.test(task), CHOICE.test(task)];
  if (answers) return { items: answers, choosing: isChoice || !isTrouble };

  const parts = proseOf(task);
  const isHunt = HUNT.test(task) || (CHANGED.test(task) && parts.some((part) => /^(?:is it|could it) /i.test(part)));
  const lines = task.split("\n").map(oneLine).filter(Boolean);
  for (const [cue, holds, needsOr] of CUES) {
    if (holds === "unclear" && !isTrouble && !isChoice && !isHunt) continue;
    for (const sentence of parts.filter((part) => cue.test(part)).slice(0, TRIES)) {
      const { 0: found = "", index = 0 } = cue.exec(sentence) ?? {};
      const rest = sentence.slice(index + found.length).trim();
      if (needsOr && !OR.test(rest) && !(found === ":" && ONE_OF_THEM.test(task))) continue;
      const items = toItems(rest ? splitList(rest, found.endsWith("(")) : bulletsAfter(lines, sentence));
      const asksToChoose = isChoice && (!isTrouble || CHOICE.test(sentence));
      if (items) return { items, choosing: holds === "options" || (holds !== "suspects" && asksToChoose) };
    }
  }
  const items = parts.map(contrasted).find(Boolean);
  return items && { items, choosing: isChoice || !isTrouble };
}

function splitList(list: string, bracketed: boolean): string[] {
  const stretches = (bracketed ? (list.split(")")[0] ?? "") : list).split(OR);
  const items = stretches.flatMap((stretch) => stretch.split(SEPARATOR));
  // The item after the last "or" closes the list, whatever commas follow. Without an "or", an "and" closes it.
  const after = stretches.length > 1 ? (stretches.at(-1) ?? "").split(SEPARATOR).length - 1 : 0;
  const kept = items.slice(0, items.length - after);
  const last = (kept.pop() ?? "").trim().replace(TRAILER, "").replace(BLAME_ON, "");
  return [...kept, ...(stretches.length > 1 ? [last] : last.split(AND))];
}

function bulletsAfter(lines: string[], heading: string): string[] {
  const below = lines.slice(lines.findIndex((line) => line.endsWith(heading)) + 1);
  const end = below.findIndex((line) => !BULLET.test(line));
  return below.slice(0, end < 0 ? undefined : end).map((line) => BULLET.exec(line)?.[1]?.split(/: | [—–-] /)[0] ?? "");
}

/** The choices of a multiple-choice question. */
function lettered(task: string): string[] {
  const found = [...task.matchAll(/(?:^|\s)\(?([A-H])\) ((?:(?! \(?[A-H]\) )[^\n]){1,90})/g)];
  return found.every((match, i) => match[1] === "ABCDEFGH"[i]) ? found.map((match) => `(${match[1]}) ${match[2]}`) : [];
}

/** "Postgres vs MySQL", or a question as short as "Tabs or spaces?". */
function contrasted(sentence: string): HypothesisInput[] | undefined {
  const versus = /[\w.+#-]{1,40}(?: (?:vs\.?|versus) [\w.+#-]{1,40})+/i.exec(sentence)?.[0];
  const short = /^[^ ]{1,30}(?: [^ ]{1,30})?(?:, [^ ,]{1,30}){0,6},? (?:or|ou|oder|o|или) .{1,120}\?$/i.test(sentence);
  return versus || short ? toItems(splitList(versus ?? sentence, false)) : undefined;
}

function toItems(raw: string[]): HypothesisInput[] | undefined {
  const items = raw.map(toItem).filter(({ name }) => name && !/^(?:etc|not|both|something else|others?)$/i.test(name));
  const distinct = new Set(items.map(({ name }) => name.normalize("NFKC").toLowerCase())).size === items.length;
  const plausible = items.length >= 2 && items.length <= 100 && items.every(({ name }) => name.length <= LONGEST_ITEM);
  return distinct && plausible && items.some(({ prior }) => prior !== 0) ? items : undefined;
}

function toItem(raw: string): HypothesisInput {
  const percent = /\((\d{1,2}(?:\.\d+)?) ?%\)/.exec(raw);
  const name = oneLine(raw.replace(percent?.[0] ?? "", ""))
    .replace(LEAD_IN, "")
    .replace(/^[¿"'“*]{1,3}|[.?!。？,"'”*]{1,4}$/g, "");
  return { name: name.trim(), ...(percent && { prior: Number(percent[1]) / 100 }) };
}
