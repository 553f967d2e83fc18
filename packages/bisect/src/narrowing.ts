import { sum } from "./posterior.js";
import type { Standing } from "./search.js";

/** The probabilities at one point of a search. */
export interface NarrowingRow {
  /** Absent from the first row, which holds the priors. */
  observation?: string;
  /** What was run, when the observation counted runs. */
  trial?: { test: string; runs: number; failures: number };
  /** One for each column. What they leave of 1 is the chance that there is no culprit. */
  probs: number[];
  /** The likeliest single suspect. */
  leader: { name: string; probability: number };
  /** In an ordered search, the first and last of the suspects between which 95% of their probability lies. */
  range?: [from: string, to: string];
  /** In bits. */
  entropy: number;
}

/** How a search went, for a page to draw. */
export interface Narrowing {
  ordered: boolean;
  /** The suspects' names. Past 100, each column is a run of neighbours, such as "1-100". */
  columns: string[];
  rows: NarrowingRow[];
}

export type Point = Pick<NarrowingRow, "observation" | "trial"> & { standing: Standing };

const MOST_COLUMNS = 100;

/** In bits. The weights need not sum to 1. */
export function entropy(weights: readonly number[]): number {
  const total = sum(weights);
  return sum(weights.filter((weight) => weight > 0).map((weight) => (weight / total) * Math.log2(total / weight)));
}

export function narrowingOf(names: readonly string[], ordered: boolean, points: Point[]): Narrowing {
  const width = Math.ceil(names.length / MOST_COLUMNS);
  const inColumns = <Item>(items: readonly Item[]) =>
    Array.from({ length: Math.ceil(items.length / width) }, (_, i) => items.slice(i * width, (i + 1) * width));
  const rows = points.map(({ standing: { probabilities, remaining, noCulprit }, ...event }): NarrowingRow => {
    const pastTail = () => {
      let tail = 0.025 * (1 - noCulprit);
      return (_: string, i: number) => {
        tail -= probabilities[i] ?? 0;
        return tail < 0;
      };
    };
    const [leader = 0] = remaining;
    return {
      ...event,
      probs: inColumns(probabilities).map(sum),
      leader: { name: names[leader] ?? "", probability: probabilities[leader] ?? 0 },
      ...(ordered && { range: [names.find(pastTail()) ?? "", names.findLast(pastTail()) ?? ""] }),
      entropy: entropy(probabilities),
    };
  });
  return { ordered, columns: inColumns(names).map((run) => [...new Set([run[0], run.at(-1)])].join("-")), rows };
}
