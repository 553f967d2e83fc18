import { type Answer, normalizeAnswer, valueAnswer, withoutMarkup } from "./normalize.js";
import { visibleText, withoutReasoning } from "./reasoning.js";
import { valuesIn } from "./values.js";

export type { Answer };

/** An answer is a value or a sentence. The cap also keeps the work on one reply constant after the linear search. */
const LONGEST_ANSWER = 400;

const COLON = String.raw`[*_"\s]{0,6}[:：][*_]{0,3}`;
const IS = String.raw`[*_]{0,3}\s(?:is|was|(?:would|will|should|must) be)\b(?! (?:not|in|given|written|expressed)\b):?`;
const ABOUT = String.raw`(?: to (?:the|this|your) \w{1,12})?`;
const FINAL = [
  String.raw`final[ _]answer(?:${COLON}|${ABOUT}${IS}|[*_]{0,3}(?=\r?\n))`,
  "最终答案[是为:：]{1,2}",
  String.raw`\\boxed\s?(?=\{)`,
];
const PLAIN = [
  `(?:^|[.!] )[-*_#{\\s"]{0,6}(?:answer|respuesta|réponse|antwort|resposta)(?: final| finale)?${COLON}`,
  String.raw`\b(?:the|my|our|correct|best) (?:answer|option|choice)(?:${COLON}|${ABOUT}${IS})`,
  "答案[是为:：]{1,2}|<answer>",
  String.raw`^####(?= ?[-$]?\d[\d,.]{0,30}\s?$)`,
];
/** Strongest first: a closing remark that says "the answer is" does not outrank the line that the prompt asked for. */
const MARKERS = [FINAL, PLAIN].map((patterns) => new RegExp(patterns.join("|"), "gim"));

const PLACEHOLDER = /^(?:\[?(?:your |the |final )*answer(?: here)?\]?|[^\p{L}\p{N}\p{S}]*)$/iu;
const GIVES_UP = /\b(?:cannot|can't|can not|unable to|not possible|impossible|not enough|not given|not provided)\b/i;
const SIGN_OFF = /^(?:(?:I )?hope |(?:please )?let me know|feel free)/i;
const SENTENCE_END = /(?<=(?:[\p{Ll})*$]{2}|\d)[.!])(?<!\b(?:Mrs|vs)\.)\s+(?=\p{Lu})|。/u;
/** The end of a JSON string or of an `<answer>` element. */
const FIELD_END = /"\s?(?:\}|,\s?(?:"\w+":|$))|<\/answer>/;
const LEADS_TO_RESULT = /(?:[=:≈]|\b(?:is|are|was|were|be|get))\s*$/i;

/** The last answer that a text marks as such: "Final answer:", `\boxed{}`, "the answer is" or "Answer:". */
export function statedAnswer(reply: string): Answer | undefined {
  const text = withoutReasoning(reply);
  for (const marker of MARKERS) {
    // Two, because the last may say nothing or echo the prompt's template.
    for (const { 0: found, index } of [...text.matchAll(marker)].slice(-2).reverse()) {
      const after = text.slice(index + found.length, index + found.length + LONGEST_ANSWER);
      const answer = normalizeAnswer(found.startsWith("\\") ? insideBraces(after) : firstStatement(after));
      if (!PLACEHOLDER.test(answer.text)) return answer;
    }
  }
  return undefined;
}

/** The stated answer, or else the value that the reply closes with. A reply that was cut short has no close. */
export function extractAnswer(reply: string, options: { truncated?: boolean } = {}): Answer | undefined {
  const text = visibleText(reply, options);
  return statedAnswer(text) ?? (options.truncated ? undefined : closingAnswer(text));
}

function closingAnswer(text: string): Answer | undefined {
  const lines = statements(text.slice(-LONGEST_ANSWER)).filter((line) => !SIGN_OFF.test(line));
  const lastLine = lines.at(-1) ?? "";
  if (GIVES_UP.test(lastLine)) return undefined;
  const whole = normalizeAnswer(lastLine);
  const isBare = lastLine === text && !text.includes(": ") && !text.endsWith(":") && whole.text.split(" ").length <= 3;
  const isDisplayed = lines.at(-2)?.endsWith(":") && !/\p{L}{3} \p{L}/u.test(whole.text);
  if (isBare || isDisplayed) return PLACEHOLDER.test(whole.text) ? undefined : whole;

  const values =
    whole.text
      .split(SENTENCE_END)
      .map(valuesIn)
      .findLast((found) => found.length > 0) ?? [];
  // In "she spends $225 over 5 weeks", the result is the value that the working last arrived at.
  const worked = valuesIn(withoutMarkup(lines.join(" "))).findLast(({ before }) => /=\s*$/.test(before));
  const value =
    values.findLast(({ key, before }) => key === worked?.key || LEADS_TO_RESULT.test(before)) ?? values.at(-1);
  return value && valueAnswer(value);
}

/** Lines that say something: not blank, and not only a fence or the delimiter of display maths. */
const statements = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !/^(?:[\s*_$:#-]|\\[[\]])*$|^```\w*$/.test(line));

function firstStatement(text: string): string {
  const [first = "", second = ""] = statements(text);
  const [field = "", rest] = (first.endsWith(":") ? second : first).split(FIELD_END);
  const line = rest === undefined ? field : field.replace(/^"/, "");
  return line.replace(/(?<=^[^{]*)\}$/, "").split(SENTENCE_END)[0] ?? "";
}

function insideBraces(text: string): string {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) return text.slice(1, at);
  }
  return "";
}
