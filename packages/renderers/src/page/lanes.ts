import type { GraphNode } from "../graph.js";
import { html, type Markup } from "../markup.js";

/** Room for a trunk and eleven branches. The cap also bounds each row's drawing, which keeps the page linear. */
const MAX_LANES = 12;
const LANE_WIDTH = 22;
/** Level with the first line of a row's text. */
const NODE_Y = 21;
const CORNER = 12;
/** Rows are as tall as their text, so a line that reaches the next row ends at 100%. A `stub` had no room to go on. */
const HEIGHTS = { through: [0, "100%"], above: [0, NODE_Y], below: [NODE_Y, "100%"], stub: [6, NODE_Y] };

/** An unbroken stretch of one branch, drawn as one line. Its positions are row numbers. */
interface Run {
  branch: string;
  lane: number;
  first: number;
  /** Its last node, or a later one that it is merged into. */
  last: number;
  /** The row that it forks from. */
  origin: number | undefined;
  mergesInto: number[];
}

/** A piece of a run's line within one row: a straight one, a `fork` out of the row's node, or a `merge` into it. */
type Stroke = { kind: keyof typeof HEIGHTS | "fork" | "merge"; run: Run };

/** `parent` is the row that its node follows. */
export type Row = { node: GraphNode; run: Run; parent: number | undefined; strokes: Stroke[] };

function findRuns(nodes: readonly GraphNode[]) {
  const rows: Row[] = [];
  const rowOf = new Map<string, number>();
  const tips = new Map<string, number>();
  for (const [index, node] of nodes.entries()) {
    const [origin, ...merged] = node.parents.flatMap((id) => rowOf.get(id) ?? []);
    const continued = origin !== undefined && origin === tips.get(node.branch) ? rows[origin]?.run : undefined;
    const run = continued ?? { branch: node.branch, lane: 0, first: index, last: index, origin, mergesInto: [] };
    run.last = index;
    for (const source of merged.map((parent) => rows[parent]?.run)) {
      if (!source || source === run) continue;
      source.last = index;
      source.mergesInto.push(index);
    }
    rows.push({ node, run, parent: origin, strokes: [] });
    rowOf.set(node.id, index);
    tips.set(node.branch, index);
  }
  return { rows, rowOf };
}

/** Lays a history out as a commit graph: one row a node, and each run in the leftmost lane that is free for it. */
export function layOut(nodes: readonly GraphNode[]) {
  const { rows, rowOf } = findRuns(nodes);
  const busyUntil: number[] = new Array(MAX_LANES).fill(-1);
  const freeLane = (from: number) => busyUntil.findIndex((row) => row < from);
  let laneCount = 1;

  for (const run of new Set(rows.map((row) => row.run))) {
    const add = (row: number, kind: Stroke["kind"]) => rows[row]?.strokes.push({ kind, run });
    const top = run.origin !== undefined && freeLane(run.origin) >= 0 ? run.origin : run.first;
    const reachesOrigin = top === run.origin;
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
  return { rows, rowOf, laneCount };
}

const laneX = (lane: number): number => 14 + lane * LANE_WIDTH;

/**
 * One row's slice of the graph. Stacked, the slices join up, whatever the rows' heights. Every position is a share
 * of the width, so that on a narrow screen the lanes close up while lines and nodes keep their size.
 */
export function railHtml({ node, run, strokes }: Row, laneCount: number, styleOf: (branch: string) => string): Markup {
  const width = laneX(laneCount) - 6;
  const nodeX = laneX(run.lane);
  const share = (x: number) => `${Math.round((1000 * x) / width) / 10}%`;

  function strokeHtml({ kind, run }: Stroke): Markup {
    const style = styleOf(run.branch);
    const x = laneX(run.lane);
    const cornerX = x + Math.sign(nodeX - x) * CORNER;
    const line = ([from, to]: (number | string)[]) =>
      html`<line class="${style}" x1="${share(x)}" x2="${share(x)}" y1="${from}" y2="${to}"/>`;
    // A path takes no percentages, so a box one unit high stretches it.
    const curve = (path: string) =>
      html`<svg viewBox="0 0 ${width} 1" height="1" preserveAspectRatio="none"><path class="${style}" d="${path}"/></svg>`;
    if (kind === "merge") return curve(`M${x} 0V${NODE_Y - CORNER}Q${x} ${NODE_Y} ${cornerX} ${NODE_Y}H${nodeX}`);
    if (kind !== "fork") return line(HEIGHTS[kind]);
    const bottom = NODE_Y + CORNER;
    return html`${curve(`M${nodeX} ${NODE_Y}H${cornerX}Q${x} ${NODE_Y} ${x} ${bottom}`)}${line([bottom, "100%"])}`;
  }

  const shape = node.marks?.[0]?.shape ?? "dot";
  // Where forks share a stretch, a solid line covers a broken one.
  const isSolid = ({ run }: Stroke) => Number(styleOf(run.branch) !== "dropped");
  return html`<svg width="${width}" height="1">
    ${strokes.toSorted((a, b) => isSolid(a) - isSolid(b)).map(strokeHtml)}
    <use class="${shape}" href="#${shape}" x="${share(nodeX)}" y="${NODE_Y}"/>
  </svg>`;
}
