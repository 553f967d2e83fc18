/** Neighbouring hypotheses, by index, with both ends included. Half of 10,000 is one span. */
export type Span = readonly [from: number, to: number];

export function spansOf(indexes: readonly number[]): Span[] {
  const spans: [number, number][] = [];
  for (const index of indexes.toSorted((a, b) => a - b)) {
    const last = spans.at(-1);
    if (last && index <= last[1] + 1) last[1] = index;
    else spans.push([index, index]);
  }
  return spans;
}

/** "3", "5-9", with `prefix` before each position. */
export const positionsOf = (indexes: readonly number[], prefix = ""): string[] =>
  spansOf(indexes).map(([from, to]) => `${prefix}${from + 1}${to > from ? `-${prefix}${to + 1}` : ""}`);
