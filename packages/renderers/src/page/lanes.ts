import type { GraphNode } from "../graph.js";

/** Room for a trunk and eleven branches. The cap also bounds each row's drawing, which keeps the page linear. */
const MAX_LANES = 12;

/** An unbroken stretch of one branch, drawn as one line. Its positions are row numbers. */
export interface Run {
  branch: string;
  lane: number;
  first: number;
  /** Its last node, or a later one that it is merged into. */
  last: number;
  /** The row that it forks from. */
  origin: number | undefined;
  mergesInto: number[];
}

/**
 * A piece of a run's line within one row: `through` it, `above` or `below` the node's height, a `fork` out of the
 * row's node, a `merge` into it, or the `stub` of a line that had no room.
 */
export interface Stroke {
  kind: "through" | "above" | "below" | "fork" | "merge" | "stub";
  run: Run;
}

export interface Row {
  node: GraphNode;
  run: Run;
  /** The rows of its parents. */
  parents: number[];
  strokes: Stroke[];
}

function findRuns(nodes: readonly GraphNode[]): Row[] {
  const rows: Row[] = [];
  const rowOf = new Map<string, number>();
  const tips = new Map<string, number>();
  nodes.forEach((node, index) => {
    const parents = node.parents.flatMap((id) => rowOf.get(id) ?? []);
    const [origin, ...merged] = parents;
    const continued = origin !== undefined && origin === tips.get(node.branch) ? rows[origin]?.run : undefined;
    const run = continued ?? { branch: node.branch, lane: 0, first: index, last: index, origin, mergesInto: [] };
    run.last = index;
    for (const parent of merged) {
      const source = rows[parent]?.run;
      if (!source || source === run) continue;
      source.last = index;
      source.mergesInto.push(index);
    }
    rows.push({ node, run, parents, strokes: [] });
    rowOf.set(node.id, index);
    tips.set(node.branch, index);
  });
  return rows;
}

/** Lays a history out as a commit graph: one row a node, and each run in the leftmost lane that is free for it. */
export function layOut(nodes: readonly GraphNode[]): { rows: Row[]; laneCount: number } {
  const rows = findRuns(nodes);
  const busyUntil: number[] = new Array(MAX_LANES).fill(-1);
  const freeLane = (from: number) => busyUntil.findIndex((row) => row < from);
  let laneCount = 1;

  for (const run of new Set(rows.map((row) => row.run))) {
    const add = (row: number, kind: Stroke["kind"]) => rows[row]?.strokes.push({ kind, run });
    const reachesOrigin = run.origin !== undefined && freeLane(run.origin) >= 0;
    const top = reachesOrigin ? (run.origin ?? run.first) : run.first;
    const lane = freeLane(top);
    // With every lane taken, its nodes stand unjoined in a spare one. Their rows still name the branch.
    run.lane = lane < 0 ? MAX_LANES : lane;
    laneCount = Math.max(laneCount, run.lane + 1);
    if (run.origin !== undefined && !reachesOrigin) add(run.first, "stub");
    if (lane < 0) continue;

    busyUntil[lane] = run.last;
    for (const row of run.mergesInto) add(row, "merge");
    if (top === run.last) continue;
    add(top, reachesOrigin ? "fork" : "below");
    for (let row = top + 1; row < run.last; row++) add(row, "through");
    if (run.mergesInto.at(-1) !== run.last) add(run.last, "above");
  }
  return { rows, laneCount };
}
