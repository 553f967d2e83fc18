import type { Branch, Graph } from "../graph.js";

/** How many `.hue-N` colours timeline-style.ts defines. */
const HUE_COUNT = 6;

export interface BranchSummary extends Partial<Branch> {
  name: string;
  firstRow: number;
  lastRow: number;
  size: number;
  /** The classes of its line. */
  style: string;
}

/** Every branch that has a node, in order of appearance. */
export function summarizeBranches({ nodes, branches = [] }: Graph): Map<string, BranchSummary> {
  const described = new Map(branches.map((branch) => [branch.name, branch]));
  const summaries = new Map<string, BranchSummary>();
  nodes.forEach(({ branch: name }, row) => {
    const known = summaries.get(name);
    if (known) {
      known.size++;
      known.lastRow = row;
      return;
    }
    const branch = described.get(name);
    const style = branch?.dropped ? "dropped" : `hue-${summaries.size % HUE_COUNT}`;
    summaries.set(name, { ...branch, name, firstRow: row, lastRow: row, size: 1, style });
  });
  return summaries;
}
