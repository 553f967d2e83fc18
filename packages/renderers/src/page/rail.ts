import { html, type Markup } from "../markup.js";
import type { Row, Stroke } from "./lanes.js";

const LANE_WIDTH = 22;
/** Level with the first line of a row's text. */
const NODE_Y = 21;
const CORNER = 12;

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
    // Rows are as tall as their text, so a line that reaches the next row ends at 100%.
    const line = (from: number, to: number | "100%") =>
      html`<line class="${style}" x1="${share(x)}" x2="${share(x)}" y1="${from}" y2="${to}"/>`;
    // A path takes no percentages, so a box one unit high stretches it.
    const curve = (path: string) =>
      html`<svg viewBox="0 0 ${width} 1" height="1" preserveAspectRatio="none"><path class="${style}" d="${path}"/></svg>`;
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
        return html`${curve(`M${nodeX} ${NODE_Y}H${cornerX}Q${x} ${NODE_Y} ${x} ${NODE_Y + CORNER}`)}
          ${line(NODE_Y + CORNER, "100%")}`;
      case "merge":
        return curve(`M${x} 0V${NODE_Y - CORNER}Q${x} ${NODE_Y} ${cornerX} ${NODE_Y}H${nodeX}`);
    }
  }

  const shape = node.marks?.[0]?.shape ?? "dot";
  // Where forks share a stretch, a solid line covers a broken one.
  const isSolid = ({ run }: Stroke) => Number(styleOf(run.branch) !== "dropped");
  return html`<svg width="${width}" height="1">
    ${strokes.toSorted((a, b) => isSolid(a) - isSolid(b)).map(strokeHtml)}
    <use class="${shape}" href="#${shape}" x="${share(nodeX)}" y="${NODE_Y}"/>
  </svg>`;
}
