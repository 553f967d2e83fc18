import { isRecord, type ParsedStep, toStep } from "./fields.js";
import { findJson } from "./json.js";
import { readProse } from "./prose.js";
import { visibleText, withoutReasoning } from "./reasoning.js";

export type { ParsedStep };

/**
 * The steps that a model's reply proposes, as JSON, labelled blocks or bullets, in time linear in the reply.
 * When the token limit cut the reply short, the step that it was writing is left out.
 */
export function parseSteps(reply: string, options: { truncated?: boolean } = {}): ParsedStep[] {
  const values = findJson(withoutReasoning(reply));
  const lists = values.map((value) => toSteps(listIn(value))).filter((steps) => steps.length > 0);
  // Of several lists the earlier ones are drafts, unless the model wrapped each step in a list of its own.
  if (lists.length > 0) return lists.every((steps) => steps.length === 1) ? lists.flat() : (lists.at(-1) ?? []);

  const objects = toSteps(values);
  const prose = toSteps(readProse(visibleText(reply, options)));
  // A bullet may quote some JSON without being about it.
  return objects.length >= prose.length ? objects : prose;
}

const toSteps = (items: unknown[]) => items.flatMap((item) => toStep(item) ?? []);

/** A list, or the list in a wrapper such as `{"steps": […]}`. */
function listIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isRecord(value)) return [];
  const lists = Object.entries(value).filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  const named = lists.find(([key]) => /steps|candidates|proposals/i.test(key));
  return (named ?? (toStep(value) ? undefined : lists.find(([, list]) => list.some(isRecord))))?.[1] ?? [];
}
