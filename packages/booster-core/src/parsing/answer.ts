import { type Answer, normalizeAnswer, valuesIn } from "./normalize.js";
import { withoutReasoning } from "./reasoning.js";

export type { Answer };

/** An answer is a value or a sentence. The cap also keeps the work on one reply constant after the linear search. */
const LONGEST_ANSWER = 300;

const COLON = String.raw`[*_"\s]{0,6}[:：][*_]{0,3}`;
const IS = String.raw`[*_]{0,3}\s(?:is|was|would be|will be|should be|must be)\b:?`;
/** Strongest first: a closing remark that says "the answer is" does not outrank the line that the prompt asked for. */
const MARKERS = [
  new RegExp(
    String.raw`final[ _]answer(?:${COLON}|${IS}|[*_]{0,3}(?=\r?\n))|最终答案[是为:：]{1,2}|\\boxed\s?(?=\{)`,
    "gi",
  ),
  new RegExp(
    String.raw`\b(?:answer|respuesta|réponse|antwort|resposta)${COLON}|\b(?:the|my|our|correct) (?:answer|option|choice)${IS}|答案[是为:：]{1,2}|^####(?= ?[-$]?\d[\d,.]{0,30}\s?$)`,
    "gim",
  ),
];
const PLACEHOLDER = /^(?:\[?(?:your |the |final |short )*answer(?: here)?\]?|[^\p{L}\p{N}\p{S}]*)$/iu;
const GIVES_UP = /\b(?:cannot|can't|can not|unable to|not possible|impossible|not enough|not given|not provided)\b/i;

/** The last answer that a text marks as such: "Final answer:", `\boxed{}`, "the answer is" or "Answer:". */
export function statedAnswer(reply: string): Answer | undefined {
  const text = withoutReasoning(reply);
  for (const marker of MARKERS) {
    // Two, because the last may only introduce the other or echo the prompt's template.
    for (const { 0: found, index } of [...text.matchAll(marker)].slice(-2).reverse()) {
      const after = text.slice(index + found.length, index + found.length + LONGEST_ANSWER);
      const answer = normalizeAnswer(found.startsWith("\\") ? insideBraces(after) : firstStatement(after));
      if (!PLACEHOLDER.test(answer.text)) return answer;
    }
  }
  return undefined;
}

/** The stated answer, or else the value that the reply closes with. */
export function extractAnswer(reply: string): Answer | undefined {
  return statedAnswer(reply) ?? closingAnswer(withoutReasoning(reply));
}

function closingAnswer(text: string): Answer | undefined {
  const lastLine = statements(text.slice(-LONGEST_ANSWER)).at(-1) ?? "";
  if (GIVES_UP.test(lastLine)) return undefined;
  const sentences = lastLine.split(SENTENCE_END);
  const whole = normalizeAnswer(lastLine);
  const isBare = lastLine === text && sentences.length === 1 && whole.text.split(" ").length <= 3;
  if (isBare) return PLACEHOLDER.test(whole.text) ? undefined : whole;
  return sentences.map(concludedValue).findLast(Boolean);
}

/** In "she pays $18 for the 3 books" the result is the value that follows the verb, not the last one. */
function concludedValue(sentence: string): Answer | undefined {
  const values = valuesIn(sentence);
  const isResult = /(?:[=:≈]|\b(?:is|are|was|were|be|get|of|has|have|makes|pays|costs|needs|takes))[\s*$\\(]*$/i;
  const value = values.findLast(({ before }) => isResult.test(before)) ?? values.at(-1);
  return value?.answer;
}

const SENTENCE_END = /(?<=[\p{Ll}\d)*$]{2}[.!]|\d\.)\s+(?=\p{Lu})|。/u;

/** Lines that say something: not blank, and not only a fence or the delimiter of display maths. */
const statements = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !/^(?:[\s*_$:#-]|\\[[\]]|```\w*)*$/.test(line));

function firstStatement(text: string): string {
  const [first = "", second = ""] = statements(text);
  const line = first.endsWith(":") ? second : first;
  return line.split(SENTENCE_END)[0]?.split(/"\s?[,}]\s*(?:["\]]|$)/)[0] ?? "";
}

function insideBraces(text: string): string {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) return text.slice(1, at);
  }
  return "";
}
