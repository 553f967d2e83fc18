import { clip } from "@x/similarity";
import type { StoredQuestion, ThoughtEvent } from "../chain/events.js";
import type { Chain } from "../chain/model.js";
import { compact } from "../compact.js";
import { ReasonerError } from "../errors.js";
import type { ThoughtInput } from "../schema.js";
import { listed } from "../text.js";
import { readAnswer } from "./answers.js";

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
  return compact({ question, answer: { to: open?.id ?? chain.version + 1, value } });
}
