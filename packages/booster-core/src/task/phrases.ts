import { clip, isNegation, isStopWord, terms } from "@x/similarity";
import { listed, proseOf } from "../text.js";

/** What fills the `{slots}` of the methods' wordings: the task's phrases, and the session's hypotheses. */
export type Phrases = Partial<Record<keyof ReturnType<typeof phrasesOf> | "code" | "listed" | "options", string>>;

/** Each leaves room for the longest wording around it, in a step of 200 characters. */
const LONGEST = { phrase: 78, list: 115, variable: 40 };

const QUESTION = /[?？؟]["'”’)*]*$/;
const REQUEST =
  /(?:^|, )(?:please|help me|(?:i|we) (?:need|want|have) to|find|compute|calculate|solve|determine|prove|show|plan|design|build|write|create|implement|migrate|explain|decide|choose|fix|make|schedule|organi[sz]e|refactor|add|reduce|improve|use|get|measure|identify)\b/i;
const GREETING =
  /^(?:hi|hello|hey|dear|good (?:morning|afternoon|evening)|thanks?|sorry)\b[^,:]{0,40}(?:[,:]|[^,:]?)$/i;
const PRONOUN = /\b(?:it|this|that|here|you|me|am i)\b/i;
/** "Given this and that, " before the question itself. */
const LEAD_UP = /^.+[,:] (?=(?:what|how|why|which|who|where|when|should|can|is|does) )/i;
/** A line of code or of a stack trace. */
const CODE = /[{};]$|=>|^[\w.]+(?:\(.*\)$| [+-]?= )|^(?:at|def|class|import|return|const|let|var|for|if|File) .*[(=:"]/;
/** "Plan a team picnic": a verb, then what is to be made. */
const THING_TO_MAKE = /^(?:please )?(\p{L}+) (an? .+)/iu;
const TRIAL = /(?<!\bto |\bunit )\b(?:experiment|test|trial|benchmark)\b(?! (?:suite|file|runner|for)\b)/i;
const TARGET = /^(?:reduce|improve|increase|optimi[sz]e|speed up) |\b(?:to|it) (?:under|below|above) \W?\d/i;
const WHY = /^why\b|[.:,] why\b/i;
const FAULT = /\broot cause\b|(?:[Ee]rror|Exception):/;
/** "Could you plan the move?" is a request. */
const COURTESY = /^(?:please,? )?(?:can|could|would|will) you (?:please )?(?:help me (?:to )?)?(.+)\?$/i;
/** It limits the goal, and is the goal only where there is nothing else. */
const PROHIBITION = /^(?:please )?(?:do not|don['’]t|never|avoid) (?!mind|worry|know|understand)/i;
const CAUSAL =
  /(?:\b(?:test|check|see|out|determine) if|\bwhether|^(?:does|do|will|would)) (.+?) (?:cause|affect|influence|improve|worsen|reduce|increase|lower|raise)s? ([^,;:?]+)/i;

const LIMIT =
  /\b(?:must|(?<=\w )can(?:not|'t| only)|may not|mustn't|at (?:most|least)|no more than|budget|deadline|debe|deve|doit|muss|darf)\b|долж|нельзя|必须|不能|只能|最多|至少/i;
/** Where a sentence's last words begin to say how it must be done. */
const TRAILING_LIMIT =
  /(?<! up| out) (?:without|within|under(?! the )|using only|with (?:an?|no|zero|only|at most)) (?=[^,;:]+$)/i;
/** A figure, then its unit or the noun that it counts, then what it is a rate of: "84 km/h", "$200 a month". */
const QUANTITY =
  /(?<![\w.:/(-])([$€£¥]?\d(?:[\d,.:/]{0,20}\d)?)(?:\s?%| ?°[CF]?|[a-zA-Z]{1,4}\b|(?!\w)(?: (?!per |an? )(\p{Ll}{1,15}|[kKMGT]i?(?:B|bps|Hz|Wh?))(?!\p{L}))?)[²³]?(?:\/\p{L}{1,10}[²³]?| per \p{L}{1,15}| an? (?:second|minute|hour|day|week|month|year)\b)?/gu;

export const quoted = (phrase: string): string => `“${phrase}”`;

/** As many of the items as fit in a step, or undefined with fewer than `least`. */
export function listThatFits(items: string[], least = 1): string | undefined {
  const kept: string[] = [];
  for (const item of new Set(items)) if (listed([...kept, item]).length <= LONGEST.list) kept.push(item);
  return kept.length >= least ? listed(kept) : undefined;
}

/** Each is quoted as written and never inflected, so a step stays grammatical whatever the task's language or style. */
export function readPhrases(task: string): Phrases {
  const lines = proseOf(task);
  const prose = (lines.length > 1 ? lines.filter((line) => !CODE.test(line)) : lines).map(withoutCourtesy);
  const code = task.includes("```") || prose.length < lines.length ? "the code" : undefined;
  const sentence = goalOf(prose) ?? (code ? undefined : prose[0]);
  const unquoted = code ?? "the task";
  return { code, ...(sentence ? phrasesOf(sentence, prose, task) : { goal: unquoted, topic: unquoted }) };
}

function phrasesOf(sentence: string, prose: string[], task: string) {
  const goal = quoted(excerpt(bare(sentence)));
  const [action, limit] = splitAtLimit(bare(sentence));
  const thing = thingToMake(action);
  const conditions = [limit ?? [], ...prose.map(conditionsIn)].flat().filter((one) => one !== bare(sentence));
  const figures = figuresIn(prose.join("\n"));
  // A number with no unit is a version, a code or a label, and so is an ordinal.
  const quantities = figures.filter((figure) => /[^\d.,:/]/.test(figure) && !/\d(?:st|nd|rd|th)$/.test(figure));
  const isQuestion = QUESTION.test(sentence);
  const effect = WHY.test(sentence) ? "the effect" : undefined;
  return {
    /** The sentence that asks. */
    goal,
    /** What it asks to have made, as in "Plan a team picnic", without the conditions. Or else the goal. */
    topic: thing ?? goal,
    /** The same, when that is a test or an experiment, or a quantity is to be moved. */
    trial: TRIAL.test(thing ?? "") || TARGET.test(sentence) ? (thing ?? goal) : undefined,
    /** The goal again, under a name that tells its form, so that a wording can be for one form alone. */
    request: isQuestion ? undefined : goal,
    question: isQuestion ? goal : undefined,
    numericQuestion: isQuestion && (figures.length > 1 || figuresIn(sentence).length > 0) ? goal : undefined,
    /** These two are fixed words, for a question and for a task that quotes an error or asks why. */
    answer: isQuestion ? "your answer" : undefined,
    fault: FAULT.test(task) ? "the fault" : effect,
    conditions: listThatFits(conditions.map(quoted)),
    figures: listThatFits(quantities, 2),
    ...variablesIn(action),
  };
}

function withoutCourtesy(sentence: string): string {
  const request = COURTESY.exec(sentence)?.[1];
  return request && REQUEST.test(request) && terms(request).length > 2 ? request : sentence;
}

/** The last question that names its subject, as "Can you help me?" does not, or else the first request or statement. */
function goalOf(prose: string[]): string | undefined {
  const sentences = prose.filter(
    (sentence) => terms(sentence).length > 1 && !GREETING.test(sentence) && !PROHIBITION.test(sentence),
  );
  const statements = sentences.filter((sentence) => !QUESTION.test(sentence));
  const pointsBack = (sentence: string) =>
    statements.length > 0 && terms(sentence).length < 4 && PRONOUN.test(sentence);
  const question = sentences.findLast((sentence) => QUESTION.test(sentence) && !pointsBack(sentence));
  if (question) return question.length > LONGEST.phrase ? question.replace(LEAD_UP, "") : question;
  const [statement] = statements;
  const request = statements.find((sentence) => REQUEST.test(sentence));
  if (request && (request === statement || !pointsBack(request))) return request;
  return statement && withItsSequel(statement, request ?? prose.findLast((one) => QUESTION.test(one)), prose);
}

/** "The tests hang. Why?" and "It takes an hour. Get it under 5 minutes." are each quoted as one, where that fits. */
function withItsSequel(statement: string, sequel = "", prose: string[]): string {
  const gap = prose.lastIndexOf(sequel) - prose.indexOf(statement);
  const both = `${statement}${gap > 1 ? " … " : " "}${sequel}`;
  return gap > 0 && both.length <= LONGEST.phrase ? both : statement;
}

const bare = (sentence: string) => sentence.replace(/(?<=[^.])[.。!！:：;]$/, "").trim();

/** No phrase may end in one. A capital is a name, as the Y of "X causes Y" is. */
const isLinkWord = (word = "") => word === word.toLowerCase() && isStopWord(word);

/** "Move the desks within 2 days" is an action and its limit. "Come up with a plan" is only an action. */
function splitAtLimit(sentence: string): [action: string, limit?: string] {
  const at = sentence.search(TRAILING_LIMIT);
  const action = sentence.slice(0, at).replace(/,$/, "");
  const isWhole = at > 0 && terms(action).length > 1 && !isLinkWord(action.split(" ").at(-1));
  return isWhole ? [action, sentence.slice(at + 1).replace(QUESTION, "")] : [sentence];
}

function thingToMake(action: string): string | undefined {
  const [, verb = "", thing = ""] = THING_TO_MAKE.exec(action) ?? [];
  return REQUEST.test(verb) && terms(thing).length > 1 ? quoted(excerpt(thing)) : undefined;
}

function conditionsIn(sentence: string): string[] {
  const clauses = QUESTION.test(sentence) ? [] : bare(sentence).split(/[;；，] ?|: |, (?:and|but) /);
  return clauses.filter((clause) => LIMIT.test(clause) || PROHIBITION.test(clause));
}

/** A cause is a plain name such as "the size of the pool", which "we need to" is not. An effect only begins as one. */
function variablesIn(action: string): { cause?: string; effect?: string } {
  const [, cause = "", effect = ""] = CAUSAL.exec(action) ?? [];
  const wordsOf = (phrase: string) => phrase.split(" ").filter((word) => !/^(?:an?|the|our|my|of|more)$/.test(word));
  const naming = [...wordsOf(cause), wordsOf(effect)[0]];
  const isPlain =
    naming.length > 1 && naming.every((word) => word && word !== "I" && !isLinkWord(word) && !isNegation(word));
  const fits = cause.length <= LONGEST.variable && effect.length <= LONGEST.variable;
  return isPlain && fits ? { cause: quoted(cause), effect: quoted(effect) } : {};
}

/** The word after a sum of money is not its unit, nor is a stop word. */
const figuresIn = (text: string): string[] =>
  Array.from(text.matchAll(QUANTITY), ([found, figure = "", noun]) =>
    noun && (isStopWord(noun) || /^\D/.test(figure)) ? figure : found,
  );

/** A sentence that is too long is cut where a clause ends, or else after a word that means something. */
function excerpt(sentence: string): string {
  if (sentence.length <= LONGEST.phrase) return sentence;
  const head = clip(sentence, LONGEST.phrase).slice(0, -1);
  const clause = /^.{30,}(?=[,;:] |[，；、]| [—–(])/.exec(head)?.[0];
  const words = (clause ?? head).split(" ");
  while (words.length > 1 && isLinkWord(words.at(-1))) words.pop();
  return `${words.join(" ")}…`;
}
