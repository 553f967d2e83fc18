export interface Span {
  start: number;
  end: number;
}

export type Edit = Span & { text: string };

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
