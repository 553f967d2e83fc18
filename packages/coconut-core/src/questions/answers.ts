import { NUMBER_WORDS } from "@x/claims";
import type { StoredQuestion } from "../chain/events.js";
import type { Answer } from "../replies.js";
import { type InputType, thoughtInput } from "../schema.js";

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
