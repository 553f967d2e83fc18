import type { Document } from "../document.js";
import type { Graph } from "../graph.js";
import { documentHtml } from "../html.js";
import { html } from "../markup.js";
import { summarizeBranches } from "./branches.js";
import { GRAPH_SCRIPT } from "./bundles.js";
import { comparisonHtml, sidebarHtml, toolbarHtml } from "./controls.js";
import { CONTROLS_STYLE } from "./controls-style.js";
import { type Masthead, type PageOptions, renderShell } from "./shell.js";
import { timelineHtml } from "./timeline.js";
import { TIMELINE_STYLE } from "./timeline-style.js";

export interface GraphPage extends Masthead {
  /** The outcome, shown over the graph. */
  summary?: Document;
  graph: Graph;
  /** Shown under the graph. */
  appendix?: Document;
}

/** One self-contained HTML file: the graph beside its readable nodes, with search and branch comparison. */
export function renderPage(page: GraphPage, options: PageOptions = {}): string {
  const branches = summarizeBranches(page.graph);
  const body = html`
    <section class="summary card document">${documentHtml(page.summary ?? [])}</section>
    <div class="columns">
      ${sidebarHtml(page.graph.nodes, [...branches.values()])}
      <div class="sheet">
        ${toolbarHtml(branches.size > 1)}
        ${timelineHtml(page.graph, branches)}
      </div>
    </div>
    <footer class="card document">${documentHtml(page.appendix ?? [])}</footer>
    ${comparisonHtml()}`;
  return renderShell(page, { body, style: TIMELINE_STYLE + CONTROLS_STYLE, script: GRAPH_SCRIPT }, options);
}
