import type { Document } from "../document.js";
import type { Graph } from "../graph.js";
import { documentHtml } from "../html.js";
import { html } from "../markup.js";
import { summarizeBranches } from "./branches.js";
import { enableComparison } from "./browser/compare.js";
import { enableNavigation } from "./browser/navigate.js";
import { enableSearch } from "./browser/search.js";
import { comparisonHtml, sidebarHtml, toolbarHtml } from "./controls.js";
import { CONTROLS_STYLE } from "./controls-style.js";
import { shapeDefinitions } from "./shapes.js";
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
    ${shapeDefinitions()}
    <section class="summary card document">${documentHtml(page.summary ?? [])}</section>
    <div class="columns" data-patch>
      ${sidebarHtml(page.graph.nodes, [...branches.values()])}
      <div class="sheet" data-patch>
        ${toolbarHtml(branches.size > 1)}
        ${timelineHtml(page.graph, (name) => branches.get(name)?.style ?? "")}
      </div>
    </div>
    <footer class="card document">${documentHtml(page.appendix ?? [])}</footer>
    ${comparisonHtml()}`;
  const scripts = [enableNavigation, enableSearch, enableComparison];
  return renderShell(page, { body, style: TIMELINE_STYLE + CONTROLS_STYLE, scripts }, options);
}
