import { evaluate, type FalseClaim, falseClaims } from "@x/claims";
import { isStopWord } from "@x/similarity";
import { oneLine } from "../text.js";
import { kindOf, type TaskKind, TROUBLE } from "./kind.js";
import { sentences } from "./sentences.js";

/** What heuristics are built from. Every string is a piece of the task, as it was written. */
export interface Facts {
  task: string;
  kind: TaskKind;
  /** The sentence that asks for something. */
  goal: string;
  /** The sentence that says what is wrong. */
  symptom: string;
  /** The sentences that relate one quantity to another. */
  relations: string[];
  constraints: string[];
  quantities: string[];
  /** Code names and files. */
  identifiers: string[];
  errorMessage?: string;
  /** The event that the trouble followed. */
  change?: string;
  calculations: { expression: string; value: string }[];
  falseClaims: FalseClaim[];
}

/** More of one kind would crowd the other strategies out of a default run of 8 steps. */
const MOST = 4;
const SHORTEST_GOAL = 8;
/** An expression and its value share one step. */
const LONGEST_EXPRESSION = 95;

const ASKS =
  /^(?:please |help me |(?:i|we) (?:need|want|have) to )?(?:find|compute|calculate|solve|determine|prove|show|plan|design|build|write|create|implement|migrate|explain|decide|choose|fix|make|schedule|organi[sz]e|refactor|add|reduce|improve|use|get|measure|identify)\b/i;
const LIMITS =
  /\b(?:must|cannot|can't|can only|may not|mustn't|only|never|without|at (?:most|least)|no more than|exactly|within|under \S?\d|budget|deadline|requires?|needs?(?! to)|zero|no (?:\w+ )?(?:downtime|two|one)|debe|sin|sem|deve|doit|sans|muss|darf|ohne|nur|solo)\b|долж|нельзя|только|без |必须|不能|只能|最多|至少|以内/i;
const PREPOSITIONAL_LIMIT =
  /\b(?:without|within|using only|with (?:no|zero|only|at most|a budget)|in (?:at most|exactly|under)|under \S?\d)/i;
const RELATION =
  /\b(?:twice|half|double|triple|times|thirds?|than|as many|as much|the rest|remaining|together|total|sum|ratio|each|per)\b|[%=倍比]/i;
/** A figure, then its unit or the noun that it counts, then what it is a rate of: "84 km/h", "$200 a month". */
const QUANTITY =
  /(?<![\w.:/(-])([$€£¥]?\d(?:[\d,.:/]{0,20}\d)?)(?:\s?%| ?°[CF]?|[a-zA-Z]{1,4}\b|(?!\w)(?:[ -](?!per |an? )(\p{Ll}{1,15}|[kKMGT]i?(?:B|bps|Hz|Wh?))(?!\p{L}))?)[²³]?(?:\/\p{L}{1,10}[²³]?| per \p{L}{1,15}| an? (?:second|minute|hour|day|week|month|year)\b)?/gu;
const IDENTIFIER =
  /`[^`\n]{2,50}`|(?<![\w./-])(?:[\w/-]{1,60}\.(?:[jt]sx?|py|go|rs|java|rb|c|cpp|sql|json|ya?ml)\b|[a-z]{2,20}(?:[A-Z][a-z]{1,20}|_[a-z]{1,20}){1,6}\b|\/[a-z][\w/-]{2,40})/g;
const ERROR_MESSAGE = /\b(?:\w{1,40}(?:Error|Exception)|ERROR|FATAL|panic):? [^\n]{3,90}|\bE[A-Z]{5,15}\b/;
const CHANGE =
  /\b(?:after|since|following|después de|tras|depuis|après|seit|nach) ((?:[^\s,;:.?!]|\.\d| (?!and |but )){3,60})(?=[,;:.?!\n]|$| and | but )/i;
/** A run of figures and operators. It is matched once and then judged, which keeps the search linear. */
const FIGURES = /(?<![\w.,(]|[*×÷^+/-] ?)[(\d][\d.,()!*×÷^+/ -]*[\w%=]?/g;
/** A dash or a slash counts only between spaces, or every date and range would be a sum. */
const OPERATOR = /[*×÷^+]| [-/] /;

export function readFacts(task: string): Facts {
  const parts = sentences(task);
  const prose = parts.join("\n");
  const first = parts[0] ?? oneLine(task);
  // "How?" asks, but says nothing of what.
  const asks = parts.filter((part) => part.length > SHORTEST_GOAL);
  const goal = asks.findLast((part) => /[?？]$/.test(part)) ?? asks.find((part) => ASKS.test(part)) ?? first;
  const constraints = few(parts.flatMap(constraintsIn).filter((limit) => limit !== bare(goal)));
  const figures = Array.from(prose.matchAll(QUANTITY), quantity);
  const kind = kindOf(task, goal, { constraints: constraints.length, quantities: figures.length });
  // Outside a sum or a puzzle, a number with no unit is a version, a code or a label.
  const isMaths = kind === "compute" || kind === "puzzle";
  const statements = parts.filter((part) => part !== goal).map(bare);
  return {
    task,
    kind,
    goal: bare(goal),
    symptom: bare(parts.find((part) => TROUBLE.test(part) && !/^suspects/i.test(part)) ?? first),
    relations: few(statements.filter((part) => RELATION.test(part))),
    constraints: kind === "puzzle" && constraints.length === 0 ? few(statements.slice(1)) : constraints,
    quantities: isMaths ? figures.slice(0, 2 * MOST) : few(figures.filter((figure) => /[^\d.,]/.test(figure))),
    identifiers: few((task.match(IDENTIFIER) ?? []).filter((name) => !name.includes("node_modules"))),
    errorMessage: ERROR_MESSAGE.exec(task)?.[0].split(/\. /)[0],
    change: CHANGE.exec(prose)?.[1],
    calculations: kind === "diagnose" ? [] : few(expressionsIn(prose)).flatMap(calculation),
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

function calculation(expression: string): Facts["calculations"] {
  const value = evaluate(expression);
  return value && value.length <= LONGEST_EXPRESSION ? [{ expression, value }] : [];
}
