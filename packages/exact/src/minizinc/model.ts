import { type Edit, edited, insertion, type Span } from "../edits.js";
import { codeOf, outline, split } from "./text.js";

/** A constraint item, or one conjunct of it. */
export interface Constraint extends Span {
  text: string;
}

/** As much of a model's shape as is needed to search it. The compiler does the real parsing. */
export interface Model {
  /** What is compiled. Its lines have the numbers that the writer's had. */
  text: string;
  objective?: { expression: string; sign: 1 | -1 };
  constraints: Constraint[];
  /** The names that are given by an expression. */
  defined: Set<string>;
  /** It has no variables, so what its output item prints is its result. */
  onlyPrints: boolean;
  /** The model with these constraints alone, and no objective. Items may be added to its end. */
  keeping(constraints: readonly Constraint[]): string;
}

/** These bind more loosely than a conjunction. */
const LOOSER_THAN_AND = /\\\/|<?->|<-|\b(?:xor|let)\b/;
const DEFINITION = /^(?!function|predicate|test|annotation|enum|type)([^:=]*):\s*(\w+)([^=]*)=(.*)/s;

export function readModel(source: string): Model {
  const outer = outline(source);
  const items = split(outer, ";").map((span) => ({ ...span, text: outer.slice(span.start, span.end) }));
  const outputs = items.filter(({ text }) => /^output\b(?![\s\S]*\b(?:constraint|solve)\b)/.test(text));
  const printed = new Set(outputs.flatMap(({ start, end }) => source.slice(start, end).match(/\w+/g) ?? []));
  const hasVariables = /\bvar\b/.test(codeOf(source));
  const onlyPrints = !hasVariables && outputs.length > 0;
  // Solutions are given as values, so a fault in how they would be printed need not fail the search.
  const edits: Edit[] = onlyPrints ? [] : outputs.map((item) => ({ ...item, text: "output []" }));
  const constraints: Constraint[] = [];
  const defined = new Set<string>();
  const withoutGoal: Edit[] = [];
  let objective: Model["objective"];

  for (const item of items) {
    const { text } = item;
    const definition = DEFINITION.exec(text);
    if (/^constraint\b/.test(text)) {
      const lead = /^constraint(?:\s*::\s*_+)?/.exec(text)?.[0] ?? "";
      const body = { start: item.start + lead.length, end: item.end };
      const parts = split(outer, LOOSER_THAN_AND.test(text) ? ";" : "/\\", body);
      for (const { start, end } of parts) constraints.push({ start, end, text: source.slice(start, end) });
    } else if (/^solve\b/.test(text)) {
      const [lead, goal] = /^.*?\b(maximize|minimize)(?![a-z])/s.exec(text) ?? [];
      const expression = source.slice(item.start + (lead?.length ?? 0), item.end);
      if (goal) objective = { expression, sign: goal === "maximize" ? 1 : -1 };
      withoutGoal.push({ ...item, text: "solve satisfy" });
    } else if (definition) {
      const [, type = "", name = "", annotations = "", value = ""] = definition;
      defined.add(name);
      // What an expression defines is often the answer, and MiniZinc leaves it out unless it is marked.
      const isComputed = /[a-z*/+]/i.test(value) && !/\b(?:array|set|ann)/.test(type);
      const isAnswer = /\bvar\b/.test(type) || (hasVariables ? isComputed && printed.has(name) : !onlyPrints);
      if (isAnswer && !/output\b/.test(annotations))
        edits.push(insertion(item.start + text.indexOf("="), " ::output "));
    }
  }
  const last = items.at(-1);
  if (last && !outer.includes(";", last.end)) edits.push(insertion(last.end, ";"));

  return {
    text: edited(source, edits),
    objective,
    constraints,
    defined,
    onlyPrints,
    keeping(kept) {
      const keep = new Set(kept);
      const dropped = constraints.filter((part) => !keep.has(part)).map((part) => ({ ...part, text: " true" }));
      return `${edited(source, [...edits, ...withoutGoal, ...dropped])}\n`;
    },
  };
}
