import { anchorOf, type Branch, type Graph, type Mark } from "../graph.js";
import { buttonHtml, documentHtml, isolated, writingHtml } from "../html.js";
import { html, type Markup } from "../markup.js";
import { clip, linesOf } from "../text.js";
import { layOut, type Row, railHtml } from "./lanes.js";
import { icon } from "./shapes.js";
import { factsHtml } from "./shell.js";

/** The browser lays out only the groups near the screen. */
const ROWS_PER_GROUP = 50;
/** Text past either size starts folded. */
const FOLD_CHARACTERS = 700;
const FOLD_LINES = 8;
/** How many `.hue-N` colours the style defines. */
const HUE_COUNT = 6;

/** `style` is the class of its line. */
export type BranchSummary = Partial<Branch> & { name: string; rows: number[]; style: string };

/** Every branch that has a node, in order of appearance. */
export function summarizeBranches({ nodes, branches = [] }: Graph): Map<string, BranchSummary> {
  const described = new Map(branches.map((branch) => [branch.name, branch]));
  const summaries = new Map<string, BranchSummary>();
  for (const [row, { branch: name }] of nodes.entries()) {
    const style = described.get(name)?.dropped ? "dropped" : `hue-${summaries.size % HUE_COUNT}`;
    if (!summaries.has(name)) summaries.set(name, { ...described.get(name), name, rows: [], style });
    summaries.get(name)?.rows.push(row);
  }
  return summaries;
}

export const rowId = (index: number): string => `n${index + 1}`;

const endingHtml = ({ status, note = "", button }: BranchSummary): Markup =>
  html`<div class="ending"><b>Branch ${status}</b> <div class="writing">${writingHtml(note)}</div>${buttonHtml(button)}</div>`;

/** The graph, with each node's text beside it. */
export function timelineHtml({ nodes }: Graph, branches: ReadonlyMap<string, BranchSummary>): Markup {
  const { rows, rowOf, laneCount } = layOut(nodes);
  const styleOf = (branch: string) => branches.get(branch)?.style ?? "";
  const mergeTexts = new Set(nodes.flatMap(({ parents, text }) => (parents.length > 1 ? text : [])));

  const link = (index: number | undefined) =>
    index !== undefined && html` <a class="reference" href="#${rowId(index)}">${nodes[index]?.label}</a>`;

  const markHtml = ({ label, shape, targets = [], note, link: outside, quote, button }: Mark) =>
    html`<li data-mark="${label}">
      ${shape && icon(shape)}<div>
        <b class="${shape}">${label}</b> ${note && isolated(note)}${targets.map((id) => link(rowOf.get(id)))}
        ${outside && html` <a class="reference" href="./${outside.path}">${outside.label}</a>`}
        ${buttonHtml(button)}
        ${quote && html` <blockquote class="writing">${writingHtml(quote)}</blockquote>`}
      </div>
    </li>`;

  function rowHtml(row: Row, index: number): Markup {
    const { node, run, parent } = row;
    const marks = node.marks ?? [];
    const origin = run.first === index && run.origin !== undefined && html` from${link(run.origin)}`;
    const namesBranch = index > 0 && rows[index - 1]?.run !== run;
    const folds = node.text.length > FOLD_CHARACTERS || linesOf(node.text).length > FOLD_LINES;
    const branch = branches.get(node.branch);
    // A merge may give the reason as its own text.
    const endsHere = branch?.rows.at(-1) === index && branch.note && !mergeTexts.has(branch.note);
    return html`<article id="${rowId(index)}" class="row ${styleOf(node.branch)}" tabindex="-1"${html` `}
      data-branch="${node.branch}" data-parent="${parent !== undefined && rowId(parent)}">
      <div id="${anchorOf(node.id)}" class="rail" aria-hidden="true">${railHtml(row, laneCount, styleOf)}</div>
      <div class="entry" data-shape="${marks[0]?.shape}">
        <a class="label" href="#${rowId(index)}">${node.label}</a>
        <div class="content">
          ${namesBranch && html`<p class="origin"><span class="branch">${isolated(clip(node.branch, 60))}</span>${origin} </p>`}
          <div class="text writing${folds && " long"}">${writingHtml(node.text)}</div>
          ${folds && html`<button class="fold" type="button" aria-label="Show or fold the whole text"></button>`}
          ${marks.length > 0 && html`<ul class="marks">${marks.map(markHtml)}</ul>`}
          ${node.details && html`<div class="document">${documentHtml(node.details)}</div>`}
          ${endsHere && endingHtml(branch)}
        </div>
        ${factsHtml(node.facts)}
      </div>
    </article>`;
  }

  const groups: Markup[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_GROUP) {
    const group = rows.slice(start, start + ROWS_PER_GROUP).map((row, offset) => rowHtml(row, start + offset));
    groups.push(html`<div class="group">${group}</div>`);
  }
  return html`<main id="timeline">${groups}</main>`;
}
