// The questions that thoughts put to the person, and how their answers are read.
import { NUMBER_WORDS } from "@x/claims";
import { clip } from "@x/similarity";
import type { Answer, StoredQuestion, ThoughtEvent } from "./chain/events.js";
import type { Chain } from "./chain/model.js";
import { ReasonerError } from "./errors.js";
import { listed } from "./format.js";
import { type InputType, type ThoughtInput, thoughtInput } from "./schema.js";

const BOOLEANS = new Map([
  ...["true", "yes", "y", "1"].map((word) => [word, true] as const),
  ...["false", "no", "n", "0"].map((word) => [word, false] as const),
]);
const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

const plain = (text: string) =>
  text
    .trim()
    .replace(/^["']|["'.!]$/g, "")
    .toLowerCase();

const sole = <Item>(items: Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);

const mentions = (option: string, number: number): boolean =>
  (option.toLowerCase().match(/\d+(?:[.,]\d+)*|[a-z]+/g) ?? []).some(
    (token) => Number(token) === number || NUMBER_WORDS.get(token) === number,
  );

/** A bare number is a position, or a number in an option. It is taken only when the two readings do not compete. */
function readOption(text: string, options: string[]): string | undefined {
  if (options.includes(text)) return text;
  const typed = plain(text);
  const spelled = options.filter((option) => plain(option) === typed);
  if (spelled.length > 0 || !/^\d+(?:\.\d+)?$/.test(typed)) return sole(spelled);
  const number = Number(typed);
  return sole(options.filter((option, index) => index + 1 === number || mentions(option, number)));
}

/** A long id, for one, would be stored as another number. */
const losesDigits = (item: string): boolean => /^[+-]?\d+$/.test(item) && !Number.isSafeInteger(Number(item));

/** Commas and spaces also stand inside numbers ("1,200", "1,5", "1 200"), so a list that could be read so is refused. */
function readNumbers(text: string): number[] | undefined {
  const inner = /^\[(.*)\]$/s.exec(text)?.[1];
  const body = (inner ?? text).replaceAll("−", "-").replace(/[,;]$/, "").trim();
  const items = body.split(/[\s,;]+/);
  const separators = new Set(body.match(/[\s,;]+/g)?.map((gap) => (gap === "," ? "tight" : gap.trim())));
  const isGrouped = separators.has("tight") && (items.length === 2 ? /,\d+$/ : /,\d{3}(?!\d)/).test(body);
  const isAmbiguous = separators.size > 1 || /[\s,]0\d\d|\d[\u00A0\u2009\u202F]\d/.test(body) || (isGrouped && !inner);
  if (isAmbiguous || !items.every((item) => DECIMAL.test(item)) || items.some(losesDigits)) return undefined;
  return thoughtInput.shape.numberArray.safeParse(items.map(Number)).data;
}

/** Each reads an answer as a person would type it, and gives undefined if it has no reading or several. */
const READERS: Record<InputType, (text: string, options: string[]) => Answer | undefined> = {
  text: (text) => text,
  boolean: (text) => BOOLEANS.get(plain(text)),
  options: readOption,
  number_array: readNumbers,
};

export function readAnswer({ inputType, options = [] }: StoredQuestion, raw: unknown): Answer | undefined {
  if (!Array.isArray(raw) && !["string", "number", "boolean"].includes(typeof raw)) return undefined;
  const text = thoughtInput.shape.answer.safeParse([raw].flat().join(", ").trim()).data;
  return text ? READERS[inputType](text, options) : undefined;
}

export function expectedAnswer({ inputType, options = [] }: StoredQuestion): string {
  return {
    text: "their words as answer",
    boolean: '"yes" or "no" as answer',
    options: `one of ${listed(options.map((option) => `"${clip(option, 40)}"`))} as answer`,
    number_array: "their numbers as numberArray",
  }[inputType];
}

const optionsIn = ({ options = [] }: ThoughtInput) => options.filter((option) => option.trim());

/** A lone option is an answer, unless it is the one choice of a new question. */
export function offeredAnswer(input: ThoughtInput, isQuestionOpen: boolean): string | number[] | undefined {
  if (input.numberArray?.length) return input.numberArray;
  if (input.answer?.trim()) return input.answer;
  const options = optionsIn(input);
  return isQuestionOpen && options.length === 1 ? options[0] : undefined;
}

export function questionIn(input: ThoughtInput): StoredQuestion | undefined {
  const options = optionsIn(input);
  const type = input.inputType ?? (options.length > 1 ? "options" : "none");
  if (type === "none") return undefined;
  if (type !== "options") return { inputType: type };
  if (options.length === 0) throw new ReasonerError('options: inputType "options" needs the choices to offer.');
  return { inputType: type, options: [...new Set(options)] };
}

/** Models repeat `inputType` when they pass an answer on. That is a new question only if it reads as one. */
function echoesQuestion({ inputType, options = [], thought }: ThoughtInput, open: ThoughtEvent): boolean {
  if (inputType && inputType !== open.question?.inputType) return false;
  if (options.length > 1) return options.every((option) => open.question?.options?.includes(option));
  return options.length === 1 || thought === open.text || !/[?？]/.test(thought);
}

/** The question that a thought asks, and the answer that it passes on. */
export function exchangeIn(chain: Chain, input: ThoughtInput): Pick<ThoughtEvent, "question" | "answer"> {
  const open = chain.openQuestion;
  const offered = offeredAnswer(input, open !== undefined);
  if (offered === undefined) return { question: questionIn(input) };

  const question = open && echoesQuestion(input, open.event) ? undefined : questionIn(input);
  // With none open, a thought may bring both a question and its answer.
  const answered = open?.event.question ?? question;
  if (!answered) {
    throw new ReasonerError("answer: no question is open in this chain. Leave it out, or ask first with inputType.");
  }
  const words = answered.inputType !== "number_array" && input.answer?.trim();
  const value = readAnswer(answered, words || offered);
  if (value === undefined) {
    throw new ReasonerError(
      `answer: "${clip(String(words || offered), 40)}" does not fit, or is ambiguous. Send ${expectedAnswer(answered)}.`,
    );
  }
  return { question, answer: { to: open?.id ?? chain.version + 1, value } };
}
