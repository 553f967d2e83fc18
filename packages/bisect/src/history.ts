/** Neighbouring suspects, by index, with both ends included. Half of 10,000 is one span. */
export type Span = readonly [from: number, to: number];

/** For each suspect, those that are in play when it is tested. The test is bad if the culprit is among them. */
export type History = readonly (readonly Span[])[];

/** Stands for the state before every suspect, in which none is in play. */
export const START = -1;

function joined(spans: readonly Span[]): Span[] {
  const result: [number, number][] = [];
  for (const [from, to] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else result.push([from, to]);
  }
  return result;
}

export const spansOf = (indexes: readonly number[]): Span[] => joined(indexes.map((index) => [index, index]));

/** Commits in a line, oldest first. */
export const linearHistory = (count: number): History => Array.from({ length: count }, (_, index) => [[0, index]]);

/** Suspects that are tested one at a time. */
export const separateSuspects = (count: number): History =>
  Array.from({ length: count }, (_, index) => [[index, index]]);

/** Commits given by their parents' indexes, parents first. It is quickest when a branch's commits are neighbours. */
export function historyOf(parents: readonly (readonly number[])[]): History {
  const history: Span[][] = [];
  for (const [index, own] of parents.entries()) {
    const inherited = own.flatMap((parent) => {
      const spans = history[parent];
      if (!spans) throw new RangeError(`Commit ${index} has the parent ${parent}. List parents before their children.`);
      return spans;
    });
    history.push(joined([...inherited, [index, index]]));
  }
  return history;
}

/** Whether a test of `at` has the suspect in play. */
export const isInPlay = (history: History, at: number, suspect: number): boolean =>
  history[at]?.some(([from, to]) => from <= suspect && suspect <= to) ?? false;
