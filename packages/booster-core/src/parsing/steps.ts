import type { CandidateInput } from "../schema.js";
import { oneLine } from "../text.js";
import { findJson } from "./json.js";
import { visibleText, withoutReasoning } from "./reply.js";

/** The names that models give each field, in order of preference, without case or punctuation. */
const FIELD_NAMES = {
  text: ["text", "step", "nextstep", "action", "proposal", "candidate", "description", "title", "content"],
  rationale: ["rationale", "reason", "reasoning", "why", "explanation"],
  howToVerify: ["howtoverify", "verify", "verification"],
  outcomes: ["outcomes", "expectedoutcomes"],
  cost: ["cost"],
  finalAnswer: ["finalanswer", "answer"],
};

const BULLET = /^(?:[-*+•–]\s|#{1,6}\s(?=\**(?:step\s)?\d)|\(?\d{1,3}(?:[.)]\s|[、）]))\s*/i;
const LABEL = /^\**([a-z][a-z _-]{1,20}\d{0,3})\**\s?[:：]\**/i;
/** Bold marks hug their words, which tells them from a power such as `2 ** 3` or `2**3`. */
const BOLD = /(?<![\w)])\*\*(?=\S)([^*]+)\*\*/g;
/** Ten times the length that a step is cut to. */
const LONGEST_BLOCK = 2000;

const plainName = (name: string) => name.toLowerCase().replace(/[^a-z]/g, "");

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * The steps that a model's reply proposes, as JSON, labelled blocks or bullets, in time linear in the reply.
 * When the token limit cut the reply short, the step that it was writing is left out.
 */
export function parseSteps(reply: string, options: { truncated?: boolean } = {}): CandidateInput[] {
  const values = findJson(withoutReasoning(reply));
  const lists = values.map((value) => listIn(value).flatMap(toStep)).filter((steps) => steps.length > 0);
  // Of several lists the earlier ones are drafts, unless the model wrapped each step in a list of its own.
  if (lists.length > 0) return lists.every((steps) => steps.length === 1) ? lists.flat() : (lists.at(-1) ?? []);

  const objects = values.flatMap(toStep);
  const prose = readProse(visibleText(reply, options)).flatMap(toStep);
  // A bullet may quote some JSON without being about it.
  return objects.length >= prose.length ? objects : prose;
}

/** A list, or the list in a wrapper such as `{"steps": […]}`. */
function listIn(value: unknown): unknown[] {
  if (!isRecord(value)) return Array.isArray(value) ? value : [];
  const lists = Object.entries(value).filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  const named = lists.find(([key]) => /steps|candidates|proposals/i.test(key));
  if (!named && toStep(value).length > 0) return [];
  return (named ?? lists.find(([, list]) => list.some(isRecord)))?.[1] ?? [];
}

/** Reads bullets, numbered lists and labelled blocks ("Step: …", "Rationale: …") into one record a step. */
function readProse(text: string): object[] {
  const records: { text: string; [field: string]: string }[] = [];
  let stepIndent = 0;
  for (const line of text.split("\n")) {
    const indent = line.length - line.trimStart().length;
    const unbulleted = line.trim().replace(BULLET, "");
    const isBullet = unbulleted !== line.trim();
    const [label = "", name = ""] = LABEL.exec(unbulleted) ?? [];
    const field = Object.entries(FIELD_NAMES).find(([, names]) => names.includes(plainName(name)))?.[0];
    const content = (field ? unbulleted.slice(label.length) : unbulleted).replace(BOLD, "$1").trim();
    const step = records.at(-1);
    // "Step 1:" or "Find the total:" is a heading, and the step itself is on the next line.
    const isHeading = step && (!step.text || step.text.endsWith(":"));
    const extend = (joiner: string) => {
      if (step && content && step.text.length < LONGEST_BLOCK) step.text += joiner + content;
    };

    if (field === "finalAnswer") records.push({ text: `Final answer: ${content}` });
    else if (step && field && field !== "text") step[field] = content;
    else if (isHeading && (field === "text" || indent > stepIndent || !isBullet)) extend(" ");
    else if (field === "text" || isBullet) {
      records.push({ text: content });
      stepIndent = indent;
    } else if (step && Object.keys(step).length === 1 && !step.text.startsWith("Final answer")) {
      // Small models title a step and put its working underneath, where it would escape the claim checks.
      if (content.includes("=")) extend(step.text.endsWith(".") ? " " : "; ");
      else if (indent > stepIndent) extend(" ");
    }
  }
  return records;
}

/** The step, if any, in whatever a model wrote for one. A field of the wrong type is left out, and the step is kept. */
function toStep(item: unknown): CandidateInput[] {
  const record = isRecord(item) ? item : { text: item };
  const valuesOf = (names: string[], from: object = record): unknown[] =>
    names.map((name) => Object.entries(from).find(([key]) => plainName(key) === name)?.[1]);
  const wordsOf = (names: string[]) => valuesOf(names).map(toWords).find(Boolean);

  const answer = valuesOf(FIELD_NAMES.finalAnswer).find((value) => typeof value === "number" || toWords(value));
  const text = wordsOf(FIELD_NAMES.text) ?? (answer !== undefined && `Final answer: ${answer}`);
  if (!text) return [];
  const [rationale, howToVerify] = [FIELD_NAMES.rationale, FIELD_NAMES.howToVerify].map(wordsOf);
  const step = { text, ...(rationale && { rationale }), ...(howToVerify && { howToVerify }) };
  const check = { ...record, ...(isRecord(record.verification) && record.verification) };
  const outcomes = toOutcomes(valuesOf(FIELD_NAMES.outcomes, check).find((value) => value !== undefined));
  const cost = toNumber(valuesOf(FIELD_NAMES.cost, check)[0]);
  return [outcomes.length > 0 ? { ...step, verification: { outcomes, ...(cost > 0 && { cost }) } } : step];
}

/** A bare number is a step's position, and "..." is the prompt's template echoed back. */
const toWords = (value: unknown): string | undefined =>
  typeof value === "string" && /[\p{L}=<>]/u.test(value) ? oneLine(value) : undefined;

function toNumber(value: unknown): number {
  const number = typeof value === "string" ? Number.parseFloat(value) / (value.endsWith("%") ? 100 : 1) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : Number.NaN;
}

function toOutcomes(value: unknown) {
  let items: unknown[] = [];
  if (Array.isArray(value)) items = value;
  else if (typeof value === "string") items = value.split(/[;,|]/);
  else if (isRecord(value)) items = Object.entries(value).map(([label, prob]) => ({ label, prob }));

  return items.flatMap((item) => {
    const outcome = isRecord(item) ? item : { label: item };
    const name = outcome.label ?? outcome.outcome ?? outcome.name;
    const label = typeof name === "object" ? "" : String(name ?? "").trim();
    const prob = toNumber(outcome.prob ?? outcome.probability ?? outcome.p);
    return label ? { label, ...(prob >= 0 && prob <= 1 && { prob }) } : [];
  });
}
