interface Span {
  start: number;
  end: number;
}

/** A constraint item, or one conjunct of it. */
export interface Constraint extends Span {
  text: string;
}

/** As much of a model's shape as is needed to search it. The compiler does the real parsing. */
export interface Model {
  /** What is compiled. Its lines have the numbers that the writer's had. */
  text: string;
  goal: "satisfy" | "minimize" | "maximize";
  constraints: Constraint[];
  /** The model with these constraints alone, and no objective. */
  keeping(constraints: readonly Constraint[]): string;
}

const COMMENT_OR_STRING = /%[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"/g;
const NESTING = /[([{]|\bif\b|([)\]}]|\bendif\b)/g;
/** These bind more loosely than a conjunction. */
const LOOSER_THAN_AND = /\\\/|<?->|<-|\b(?:xor|let)\b/;

const blank = (text: string): string => text.replace(/[^\n]/g, " ");

/** The text at the same offsets, with comments blank and with `_` for strings and for whatever is nested. */
function outline(source: string): string {
  const code = source.replace(COMMENT_OR_STRING, (text) => (text[0] === '"' ? "_".repeat(text.length) : blank(text)));
  let [outer, depth] = ["", 0];
  const advance = (to: number) => {
    outer += depth > 0 ? "_".repeat(to - outer.length) : code.slice(outer.length, to);
  };
  for (const { 0: mark, 1: closes, index } of code.matchAll(NESTING)) {
    advance(closes ? index + mark.length : index);
    depth += closes ? -1 : 1;
  }
  advance(code.length);
  return outer;
}

/** The parts of a span between the separators, without the space around them. */
function split(outer: string, { start, end }: Span, separator: string): Span[] {
  let at = start;
  return outer
    .slice(start, end)
    .split(separator)
    .map((part) => {
      const span = { start: at + part.length - part.trimStart().length, end: at + part.trimEnd().length };
      at += part.length + separator.length;
      return span;
    })
    .filter((span) => span.start < span.end);
}

type Edit = Span & { text: string };

function edited(source: string, edits: Edit[]): string {
  let [result, at] = ["", 0];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    result += source.slice(at, start) + text + source.slice(start, end).replace(/[^\n]/g, "");
    at = end;
  }
  return result + source.slice(at);
}

export function readModel(source: string): Model {
  const outer = outline(source);
  const edits: Edit[] = [];
  const constraints: Constraint[] = [];
  let objective: Edit[] = [];
  let goal: Model["goal"] = "satisfy";

  for (const item of split(outer, { start: 0, end: outer.length }, ";")) {
    const text = outer.slice(item.start, item.end);
    if (/^constraint\b/.test(text)) {
      const lead = /^constraint(?:\s*::\s*_+)?/.exec(text)?.[0] ?? "";
      const body = { start: item.start + lead.length, end: item.end };
      const parts = split(outer, body, LOOSER_THAN_AND.test(text) ? ";" : "/\\");
      for (const { start, end } of parts) constraints.push({ start, end, text: source.slice(start, end) });
    } else if (/^solve\b/.test(text)) {
      goal = /\bmaximize\b/.test(text) ? "maximize" : /\bminimize\b/.test(text) ? "minimize" : "satisfy";
      objective = [{ ...item, text: "solve satisfy" }];
    } else if (/^output\b(?![\s\S]*\b(?:constraint|solve)\b)/.test(text)) {
      // Solutions are given as values, so a fault in how they would be printed need not fail the search.
      edits.push({ ...item, text: "output []" });
    } else if (/^(?:array\s*_+\s*of\s+)?var\b(?!.*\b(?:add_to_|no_)?output\b)/s.test(text) && text.includes("=")) {
      // A variable that is defined by an expression is often the answer, and is left out unless it is marked.
      const at = item.start + text.indexOf("=");
      edits.push({ start: at, end: at, text: " ::output " });
    }
  }

  return {
    text: edited(source, edits),
    goal,
    constraints,
    keeping(kept) {
      const keep = new Set(kept);
      const dropped = constraints.filter((part) => !keep.has(part)).map((part) => ({ ...part, text: " true" }));
      return edited(source, [...edits, ...objective, ...dropped]);
    },
  };
}
