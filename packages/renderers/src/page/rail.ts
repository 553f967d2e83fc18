import { html, type Markup } from "../markup.js";
import type { Row, Stroke } from "./lanes.js";

const LANE_WIDTH = 22;
/** Level with the first line of a row's text. */
const NODE_Y = 21;
const CORNER = 12;

const laneX = (lane: number): number => 14 + lane * LANE_WIDTH;

function strokeHtml({ kind, run }: Stroke, nodeX: number, style: string): Markup {
  const x = laneX(run.lane);
  const cornerX = x + Math.sign(nodeX - x) * CORNER;
  // Rows are as tall as their text, so a line that reaches the next row ends at 100%.
  const line = (from: number, to: number | "100%") =>
    html`<line class="${style}" x1="${x}" x2="${x}" y1="${from}" y2="${to}"/>`;
  switch (kind) {
    case "through":
      return line(0, "100%");
    case "above":
      return line(0, NODE_Y);
    case "below":
      return line(NODE_Y, "100%");
    case "stub":
      return line(6, NODE_Y);
    case "fork":
      return html`<path class="${style}" d="M${nodeX} ${NODE_Y}H${cornerX}Q${x} ${NODE_Y} ${x} ${NODE_Y + CORNER}"/>
        ${line(NODE_Y + CORNER, "100%")}`;
    case "merge":
      return html`<path class="${style}" d="M${x} 0V${NODE_Y - CORNER}Q${x} ${NODE_Y} ${cornerX} ${NODE_Y}H${nodeX}"/>`;
  }
}

/** One row's slice of the graph. Stacked, the slices join up, whatever the rows' heights. */
export function railHtml({ node, run, strokes }: Row, laneCount: number, styleOf: (branch: string) => string): Markup {
  const x = laneX(run.lane);
  const shape = node.marks?.[0]?.shape ?? "dot";
  // Where forks share a stretch, a solid line covers a broken one.
  const isSolid = ({ run }: Stroke) => Number(styleOf(run.branch) !== "dropped");
  const ordered = strokes.toSorted((a, b) => isSolid(a) - isSolid(b));
  return html`<div class="rail" aria-hidden="true"><svg width="${laneX(laneCount) - 6}" height="1">
    ${ordered.map((stroke) => strokeHtml(stroke, x, styleOf(stroke.run.branch)))}
    <use class="${shape}" href="#${shape}" x="${x}" y="${NODE_Y}"/>
  </svg></div>`;
}
