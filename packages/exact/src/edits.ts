export type Span = { start: number; end: number };
export type Edit = Span & { text: string };

const QUOTED_CHARACTERS = 120;

export const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });

/** Replaces spans that do not overlap. Every line keeps its number, so that errors can quote the writer's text. */
export function edited(source: string, edits: Edit[]): string {
  let [result, at] = ["", 0];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += source.slice(at, start) + text + source.slice(start, end).replace(/[^\n]/g, "");
    at = end;
  }
  return result + source.slice(at);
}

/** Names and quotes a line, since a model cannot count the lines that it wrote. */
export function atLine(source: string, line: number): string {
  const text = source.split("\n")[line - 1]?.trim();
  return text ? ` (line ${line}: ${text.slice(0, QUOTED_CHARACTERS)})` : ` (line ${line})`;
}
