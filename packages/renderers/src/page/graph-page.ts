import type { Document } from "../document.js";
import type { Graph, Shape } from "../graph.js";
import { documentHtml, isolated, writingHtml } from "../html.js";
import { html, type Markup } from "../markup.js";
import { GRAPH_SCRIPT } from "./bundles.js";
import { GRAPH_STYLE } from "./graph-style.js";
import { icon } from "./shapes.js";
import { type Masthead, type PageOptions, renderShell } from "./shell.js";
import { type BranchSummary, rowId, summarizeBranches, timelineHtml } from "./timeline.js";

export interface GraphPage extends Masthead {
  /** The outcome, shown over the graph. */
  summary?: Document;
  graph: Graph;
  /** Shown under the graph. */
  appendix?: Document;
}

function legendHtml({ nodes }: Graph): Markup | false {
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

const branchHtml = ({ name, status, note, rows, style }: BranchSummary): Markup =>
  html`<li class="${style}" data-branch="${name}">
    <a href="#${rowId(rows[0] ?? 0)}">${isolated(name)}</a> <span class="status">${status}</span> <span class="count">${rows.length}</span>
    ${note && html`<div class="reason writing">${writingHtml(note)}</div>`}
  </li>`;

/** One self-contained HTML file: the graph beside its readable nodes, with search and branch comparison. */
export function renderPage(page: GraphPage, options: PageOptions = {}): string {
  const { summary = [], graph, appendix = [] } = page;
  const branches = summarizeBranches(graph);
  const hasBranches = branches.size > 1;
  // The dialog is empty until it is opened: browser/compare.ts fills it from the timeline.
  const body = html`<section class="summary card document">${documentHtml(summary)}</section>
    <div class="columns">
      <aside>
        <section>${hasBranches && html`<h2>Branches</h2><ul class="branches">${[...branches.values()].map(branchHtml)}</ul>`}</section>
        <section>${legendHtml(graph)}</section>
        <p class="keys"><kbd>j</kbd> <kbd>k</kbd> move · <kbd>/</kbd> search${hasBranches && html` · <kbd>c</kbd> compare`}</p>
      </aside>
      <div class="sheet">
        <div class="toolbar">
          <input id="search" type="search" placeholder="Search" aria-label="Search" autocomplete="off">
          <output id="matches" for="search"></output>
          <button id="previous" type="button" aria-label="Previous match" disabled>↑</button>
          <button id="next" type="button" aria-label="Next match" disabled>↓</button>
          ${hasBranches && html`<button id="compare" type="button">Compare<span class="wide"> branches</span></button>`}
        </div>
        ${timelineHtml(graph, branches)}
      </div>
    </div>
    <footer class="card document">${documentHtml(appendix)}</footer>
    <dialog id="comparison" aria-labelledby="comparison-title">
      <form method="dialog"><h2 id="comparison-title">Compare branches</h2><button>Close</button></form>
      <p id="shared"></p>
      <div class="sides">
        ${["First", "Second"].map((side) => html`<section><select aria-label="${side} branch"></select><div></div></section>`)}
      </div>
    </dialog>`;
  return renderShell(page, options, { body, style: GRAPH_STYLE, script: GRAPH_SCRIPT });
}
