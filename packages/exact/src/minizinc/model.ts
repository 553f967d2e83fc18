import { type Edit, edited, insertion } from "../edits.js";
import { codeOf, outline, split } from "./text.js";

/** A constraint item, or one conjunct of it. */
export type Constraint = Edit;
export type Model = ReturnType<typeof readModel>;
export type Objective = { expression: string; sign: 1 | -1 };

/** These bind more loosely than a conjunction. */
const LOOSER_THAN_AND = /\\\/|<?->|<-|\b(?:xor|let)\b/;
const DEFINITION = /^(?!function|predicate|test|annotation|enum|type)([^:=]*):\s*(\w+)([^=]*)=(.*)/s;

/** As much of a model's shape as is needed to search it. The compiler does the real parsing. */
export function readModel(source: string) {
  const outer = outline(source);
  const items = split(outer, ";");
  const outputs = items.filter(({ text }) => /^output\b(?![\s\S]*\b(?:constraint|solve)\b)/.test(text));
  const printed = new Set(outputs.flatMap(({ start, end }) => source.slice(start, end).match(/\w+/g) ?? []));
  const hasVariables = /\bvar\b/.test(codeOf(source));
  const onlyPrints = !hasVariables && outputs.length > 0;
  // Solutions are given as values, so a fault in how they would be printed need not fail the search.
  const edits: Edit[] = onlyPrints ? [] : outputs.map((item) => ({ ...item, text: "output []" }));
  const constraints: Constraint[] = [];
  const defined = new Set<string>();
  const withoutGoal: Edit[] = [];
  let objective: Objective | undefined;

  for (const item of items) {
    const { text } = item;
    const definition = DEFINITION.exec(text);
    if (/^constraint\b/.test(text)) {
      const lead = /^constraint(?:\s*::\s*_+)?/.exec(text)?.[0] ?? "";
      const parts = split(text.slice(lead.length), LOOSER_THAN_AND.test(text) ? ";" : "/\\", item.start + lead.length);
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
    /** What is compiled. Its lines have the numbers that the writer's had. */
    text: edited(source, edits),
    objective,
    constraints,
    /** The names that are given by an expression. */
    defined,
    /** It has no variables, so what its output item prints is its result. */
    onlyPrints,
    /** The model with these constraints alone, and no objective. Items may be added to its end. */
    keeping(kept: readonly Constraint[]) {
      const keep = new Set(kept);
      const dropped = constraints.filter((part) => !keep.has(part)).map((part) => ({ ...part, text: " true" }));
      return `${edited(source, [...edits, ...withoutGoal, ...dropped])}\n`;
    },
  };
}
