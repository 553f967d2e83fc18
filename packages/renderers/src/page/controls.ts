import type { GraphNode, Shape } from "../graph.js";
import { isolated, writingHtml } from "../html.js";
import { html, type Markup } from "../markup.js";
import type { BranchSummary } from "./branches.js";
import { icon } from "./shapes.js";
import { rowId } from "./timeline.js";

export const toolbarHtml = (canCompare: boolean): Markup =>
  html`<div class="toolbar">
    <input id="search" type="search" placeholder="Search" aria-label="Search" autocomplete="off">
    <output id="matches" for="search"></output>
    <button id="previous" type="button" aria-label="Previous match" disabled>↑</button>
    <button id="next" type="button" aria-label="Next match" disabled>↓</button>
    ${canCompare && html`<button id="compare" type="button">Compare<span class="wide"> branches</span></button>`}
  </div>`;

function legendHtml(nodes: readonly GraphNode[]): Markup | false {
  const kinds = new Map<string, { shape: Shape; count: number }>();
  for (const node of nodes) {
    for (const [label, shape] of new Map(node.marks?.map((mark) => [mark.label, mark.shape]))) {
      if (shape) kinds.set(label, { shape, count: (kinds.get(label)?.count ?? 0) + 1 });
    }
  }
  const buttons = [...kinds].map(
    ([label, { shape, count }]) =>
      html`<button type="button" value="${label}">${icon(shape)}${label} <span class="count">${count}</span></button>`,
  );
  return kinds.size > 0 && html`<h2>Marks</h2><div class="legend">${buttons}</div>`;
}

const branchHtml = ({ name, status, note, firstRow, size, style }: BranchSummary): Markup =>
  html`<li class="${style}" data-branch="${name}">
    <a href="#${rowId(firstRow)}">${isolated(name)}</a> <span class="status">${status}</span> <span class="count">${size}</span>
    ${note && html`<div class="reason writing">${writingHtml(note)}</div>`}
  </li>`;

export const sidebarHtml = (nodes: readonly GraphNode[], branches: readonly BranchSummary[]): Markup =>
  html`<aside>
    <section>${branches.length > 1 && html`<h2>Branches</h2><ul class="branches">${branches.map(branchHtml)}</ul>`}</section>
    <section>${legendHtml(nodes)}</section>
    <p class="keys"><kbd>j</kbd> <kbd>k</kbd> move · <kbd>/</kbd> search${branches.length > 1 && html` · <kbd>c</kbd> compare`}</p>
  </aside>`;

/** Empty until it is opened: browser/compare.ts fills it from the timeline. */
export const comparisonHtml = (): Markup =>
  html`<dialog id="comparison" aria-labelledby="comparison-title">
    <form method="dialog"><h2 id="comparison-title">Compare branches</h2><button>Close</button></form>
    <p id="shared"></p>
    <div class="sides">
      ${["First", "Second"].map((side) => html`<section><select aria-label="${side} branch"></select><div></div></section>`)}
    </div>
  </dialog>`;
