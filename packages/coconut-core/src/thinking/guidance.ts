import type { StoredQuestion, ThoughtEvent } from "../chain/events.js";
import type { Chain } from "../chain/model.js";
import { compact } from "../compact.js";
import { ReasonerError } from "../errors.js";
import type { Answer } from "../replies.js";
import { type InputType, type ThoughtInput, thoughtInput } from "../schema.js";
import { clip, listed } from "../text.js";

const BOOLEANS = new Map([
  ...["true", "yes", "y", "1"].map((word) => [word, true] as const),
  ...["false", "no", "n", "0"].map((word) => [word, false] as const),
]);

const plain = (text: string) =>
  text
    .trim()
    .replace(/^["']|["'.!]$/g, "")
    .toLowerCase();

/** Each reads an answer as a person would type it, and gives undefined if it does not fit. */
const READERS: Record<InputType, (text: string, options: string[]) => Answer | undefined> = {
  text: (text) => text,
  boolean: (text) => BOOLEANS.get(plain(text)),
  options: (text, options) =>
    options.find((option) => option === text) ??
    options.find((option) => plain(option) === plain(text)) ??
    options[Number(text) - 1],
  number_array(text) {
    const numbers = text.match(/[^\s,;[\]]+/g)?.map(Number);
    return numbers && thoughtInput.shape.numberArray.safeParse(numbers).data;
  },
};

export function readAnswer({ inputType, options = [] }: StoredQuestion, raw: unknown): Answer | undefined {
  const isPlain = Array.isArray(raw) || ["string", "number", "boolean"].includes(typeof raw);
  const text = isPlain ? thoughtInput.shape.answer.safeParse(String(raw).trim()).data : undefined;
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

/** A lone option is an answer, unless it is the one choice of a new question. */
export function offeredAnswer(input: ThoughtInput, isQuestionOpen: boolean): string | number[] | undefined {
  if (input.numberArray?.length) return input.numberArray;
  if (input.answer?.trim()) return input.answer;
  return isQuestionOpen && input.options?.length === 1 ? input.options[0] : undefined;
}

function questionIn({ inputType, options = [] }: ThoughtInput): StoredQuestion | undefined {
  const type = inputType ?? (options.length > 1 ? "options" : undefined);
  if (type !== "options") return type && { inputType: type };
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
export function guidanceIn(chain: Chain, input: ThoughtInput): Pick<ThoughtEvent, "question" | "answer"> {
  const open = chain.openQuestion;
  const offered = offeredAnswer(input, open !== undefined);
  if (offered === undefined) return { question: questionIn(input) };

  const question = open && echoesQuestion(input, open.event) ? undefined : questionIn(input);
  // With none open, a thought may bring both a question and its answer.
  const answered = open?.event.question ?? question;
  if (!answered) {
    throw new ReasonerError("answer: no question is open in this chain. Leave it out, or ask first with inputType.");
  }
  const value = readAnswer(answered, offered);
  if (value === undefined) {
    throw new ReasonerError(`answer: "${clip(String(offered), 40)}" does not fit. Send ${expectedAnswer(answered)}.`);
  }
  return compact({ question, answer: { to: open?.id ?? chain.version + 1, value } });
}
