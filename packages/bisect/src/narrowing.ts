import type { Tally } from "./checks.js";
import { sum } from "./posterior.js";
import type { Standing } from "./search.js";

/** How a search went, for a page to draw. */
export type Narrowing = ReturnType<typeof narrowingOf>;
export type NarrowingRow = Narrowing["rows"][number];

/** A standing, and what led to it. The first holds the priors, and has no `observation` or `trial`. */
export type Point = { standing: Standing; observation?: string; trial?: Tally & { test: string } };

const MOST_COLUMNS = 100;

/** In bits. The weights need not sum to 1. */
export function entropy(weights: readonly number[]): number {
  const total = sum(weights);
  return sum(weights.filter((weight) => weight > 0).map((weight) => (weight / total) * Math.log2(total / weight)));
}

export function narrowingOf(names: readonly string[], ordered: boolean, points: Point[]) {
  const width = Math.ceil(names.length / MOST_COLUMNS);
  const inColumns = <Item>(items: readonly Item[]) =>
    Array.from({ length: Math.ceil(items.length / width) }, (_, i) => items.slice(i * width, (i + 1) * width));
  const rows = points.map(({ standing: { probabilities, remaining, noCulprit }, ...event }) => {
    let soFar = 0;
    const totals = probabilities.map((probability) => (soFar += probability));
    const quantile = (share: number) => names[totals.findIndex((total) => total > share * (1 - noCulprit))] ?? "";
    const [leader = 0] = remaining;
    return {
      ...event,
      /** One for each column. What they leave of 1 is the chance that there is no culprit. */
      probs: inColumns(probabilities).map(sum),
      leader: { name: names[leader] ?? "", probability: probabilities[leader] ?? 0 },
      // The suspects between which 95% of their probability lies.
      ...(ordered && { range: [quantile(0.025), quantile(0.975)] as [from: string, to: string] }),
      entropy: entropy(probabilities),
    };
  });
  // Past 100 names, each column is a run of neighbours, such as "1-100".
  return { ordered, columns: inColumns(names).map((run) => [...new Set([run[0], run.at(-1)])].join("-")), rows };
}
