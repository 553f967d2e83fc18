import { evaluate, type FalseClaim, falseClaims } from "@x/claims";
import { isStopWord } from "@x/similarity";
import { oneLine } from "../text.js";
import { CHOICE, kindOf, type TaskKind } from "./kind.js";
import { numbersIn } from "./numbers.js";
import { proseOf } from "./prose.js";

/** What heuristics are built from. Every string is a piece of the task, as it was written. */
export interface Facts {
  kind: TaskKind;
  /** It has one right answer, which can be worked out from what it says. */
  isDefinite: boolean;
  /** The value of its one calculation, where it asks for nothing else. */
  answer: string | undefined;
  /** It speaks of a series of changes, which can be bisected. */
  hasHistory: boolean;
  constraints: string[];
  quantities: string[];
  calculations: { expression: string; value: string }[];
  falseClaims: FalseClaim[];
}

/** More would not fit in a step, or in a default run of 8. */
const MOST = 4;
const SHORTEST_GOAL = 8;
/** An expression and its value share one step. */
const LONGEST_EXPRESSION = 95;

const ASKS =
  /(?:^|, )(?:please |help me |(?:i|we) (?:need|want|have) to )?(?:find|compute|calculate|solve|determine|prove|show|plan|design|build|write|create|implement|migrate|explain|decide|choose|fix|make|schedule|organi[sz]e|refactor|add|reduce|improve|use|get|measure|identify)\b/i;
const LIMITS =
  /\b(?:must|cannot|can't|can only|may not|mustn't|only|never|without|at (?:most|least)|no more than|exactly|within|under \S?\d|budget|deadline|requires?|needs?(?! to)|zero|no (?:\w+ )?(?:downtime|two|one)|debe|sin|sem|deve|doit|sans|muss|darf|ohne|nur|solo)\b|долж|нельзя|только|без |必须|不能|只能|最多|至少|以内/i;
const PREPOSITIONAL_LIMIT =
  /\b(?:without|within|using only|with (?:no|zero|only|at most|a budget)|in (?:at most|exactly|under)|under \S?\d)/i;
/** A figure, then its unit or the noun that it counts, then what it is a rate of: "84 km/h", "$200 a month". */
const QUANTITY =
  /(?<![\w.:/(-])([$€£¥]?\d(?:[\d,.:/]{0,20}\d)?)(?:\s?%| ?°[CF]?|[a-zA-Z]{1,4}\b|(?!\w)(?:[ -](?!per |an? )(\p{Ll}{1,15}|[kKMGT]i?(?:B|bps|Hz|Wh?))(?!\p{L}))?)[²³]?(?:\/\p{L}{1,10}[²³]?| per \p{L}{1,15}| an? (?:second|minute|hour|day|week|month|year)\b)?/gu;
/** The words and marks with which a bare calculation is asked for, before it or after. */
const ASKING = String.raw`(?:(?:what(?:['’]s)?|how much|is|does|equals?|please|calculate|compute|evaluate|simplify|solve|find|work out|exactly|(?:the )?(?:exact )?(?:value|result) of)\b|[\s?:=,\`]|\.(?!\d))*`;
const BARE_SUM = new RegExp(`^${ASKING}(.*?)${ASKING}$`, "i");
/** A lone number or a date, and what has two readings: 80 + 10%, an angle, a logarithm. */
const NO_SUM = /^(?:[-$]?[\d.,]+%?|\d+([-/])\d+\1\d+|\d+\/\d+|\D+)$|[-+−] ?[\d.]+ ?%(?! of )|sin|cos|tan|log/;
const HISTORY =
  /\b(?:bisect\w*|commits|revisions|(?:which|what) (?:commit|revision|version|release|build)|\d+ (?:versions|releases|builds))\b/i;
/** A run of figures and operators. It is matched once and then judged, which keeps the search linear. */
const FIGURES = /(?<![\w.,(]|[*×÷^+/−–-] ?)[(\d][\d.,()!*×÷^+/ −–-]*[\w%=]?/g;
/** A dash or a slash counts only between spaces, or every date and range would be a sum. */
const OPERATOR = /[*×÷^+−]| [-–/] /;

export function readFacts(task: string): Facts {
  const parts = proseOf(task);
  const prose = parts.join("\n");
  const first = parts[0] ?? oneLine(task);
  // "How?" asks, but says nothing of what.
  const asks = parts.filter((part) => part.length > SHORTEST_GOAL);
  const goal = asks.findLast((part) => /[?？]$/.test(part)) ?? asks.find((part) => ASKS.test(part)) ?? first;
  const constraints = few(parts.flatMap(constraintsIn).filter((limit) => limit !== bare(goal)));
  const figures = Array.from(prose.matchAll(QUANTITY), quantity);
  const numbers = numbersIn(task).length;
  const kind = kindOf(task, goal, { constraints: constraints.length, numbers });
  const isQuiz = /\(A\) [\s\S]{1,400}\(B\) /.test(task) && !CHOICE.test(goal);
  const [whole] = bareSum(task);
  const calculations = whole ? [whole] : kind === "diagnose" ? [] : few(expressionsIn(prose)).flatMap(calculation);
  return {
    kind,
    isDefinite: kind === "puzzle" || (kind === "compute" && numbers > 0) || (kind === "open" && isQuiz),
    answer: whole?.value,
    hasHistory: HISTORY.test(prose),
    constraints,
    // A number with no unit is a version, a code or a label.
    quantities: few(figures.filter((figure) => /[^\d.,]/.test(figure))),
    calculations,
    falseClaims: falseClaims(task).slice(0, MOST),
  };
}

const few = (items: string[]) => [...new Set(items)].slice(0, MOST);

const bare = (sentence: string) => sentence.replace(/[.。!:]$/, "").trim();

function constraintsIn(sentence: string): string[] {
  return sentence
    .split(
      /[;，；]|: |, (?:and |but |(?!an? |\d))| (?:and|but) (?=(?:\w+ ){0,2}(?:must|cannot|needs?|budget|with\w+)\b)/,
    )
    .filter((clause) => LIMITS.test(clause))
    .map((clause) => bare(fromLimit(clause)).replace(/\?$/, ""));
}

/** "Move the desks within 2 days" is limited only by its end; "It must be cheap and done within 2 days" is not. */
function fromLimit(clause: string): string {
  const start = Math.max(0, clause.search(PREPOSITIONAL_LIMIT));
  return LIMITS.test(clause.slice(0, start)) ? clause : clause.slice(start);
}

/** The word after a sum of money is not its unit, nor is a stop word. */
function quantity([found, figure = "", noun]: RegExpMatchArray): string {
  return noun && (isStopWord(noun) || /^\D/.test(figure)) ? figure : found;
}

/** Whole constant expressions: not one that runs into a word, as in "2 + 3 times x", or that already has its result. */
function expressionsIn(prose: string): string[] {
  return (prose.match(FIGURES) ?? [])
    .filter((run) => run.length <= LONGEST_EXPRESSION && !/[a-z_%=]$/i.test(run))
    .map((run) => run.replace(/[., ]+$/, ""))
    .filter((run) => OPERATOR.test(run));
}

/** The task as one expression, in any notation that can be evaluated. */
function bareSum(task: string): Facts["calculations"] {
  const expression = task.length < 2 * LONGEST_EXPRESSION ? BARE_SUM.exec(task)?.[1] : undefined;
  const isSum = expression && expression.length <= LONGEST_EXPRESSION && !NO_SUM.test(expression);
  return isSum ? calculation(expression) : [];
}

function calculation(expression: string): Facts["calculations"] {
  const value = evaluate(expression.replaceAll("% of ", "% * "));
  return value && value.length <= LONGEST_EXPRESSION ? [{ expression, value }] : [];
}
