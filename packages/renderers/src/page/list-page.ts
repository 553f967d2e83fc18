import type { Document, Span } from "../document.js";
import type { Shape } from "../graph.js";
import { buttonHtml, directionOf, documentHtml, proseHtml } from "../html.js";
import { html, type Markup } from "../markup.js";
import { LIST_STYLE } from "./list-style.js";
import { icon } from "./shapes.js";
import { factsHtml, type Masthead, type PageOptions, renderShell } from "./shell.js";

interface Target {
  label: string;
  /** Appended to `./`, so that it cannot leave the site. */
  path: string;
}

type Tab = Target & { current?: boolean };

export interface Link extends Pick<Target, "path"> {
  title: string;
  /** Unique on the page. By it, a live page knows an item that has moved. */
  id?: string;
  shape?: Shape;
  details?: Document;
  facts?: readonly Span[];
  /** Its title is struck out. */
  struck?: boolean;
  /** It stands out. */
  urgent?: boolean;
  /**
   * On a live page, a button that POSTs to one path to strike the item out, and to the other to undo that. The page
   * then asks for its URL with `keep=<id>`, and the server should go on listing the item, as it is now.
   */
  actions?: { strike: Target; restore: Target };
}

export interface ListPage extends Masthead {
  /** Other lists, and this one. */
  tabs?: readonly Tab[];
  /** A box that leads to `./?q=words`. */
  search?: { label: string; query?: string };
  /** A line over the list: what it holds, or why it is empty. */
  caption?: string;
  links: readonly Link[];
  /** Under the list, such as its next page. */
  more?: readonly Target[];
  aside?: readonly Document[];
}

function itemHtml({ path, title, id, shape, details, facts, struck, urgent, actions }: Link, live: boolean): Markup {
  const action = live ? actions?.[struck ? "restore" : "strike"] : undefined;
  return html`<li class="item${urgent && " urgent"}"${id && html` id="item-${id}"`}${struck && html` data-struck`}>
    ${shape && icon(shape)}
    <div class="content">
      <a href="./${path}"${directionOf(title)}><b>${proseHtml(title)}</b></a>
      ${details && html`<div class="document">${documentHtml(details)}</div>`}
      ${factsHtml(facts)}
    </div>
    ${buttonHtml(action && { button: action.label, path: action.path })}
  </li>`;
}

const linkHtml = ({ label, path, current }: Tab): Markup =>
  html`<a href="./${path}"${current && html` aria-current="page"`}>${label}</a>`;

const searchHtml = (label: string, query?: string): Markup =>
  html`<form action="./" role="search">
    <input id="search" type="search" name="q" dir="auto" value="${query}" placeholder="${label}" aria-label="${label}" autocomplete="off">
  </form>`;

/** An index of pages, in the same dress as they are. While the pointer is on a live one's list, changes wait. */
export function renderListPage(page: ListPage, options: PageOptions = {}): string {
  const { tabs = [], caption, links, more = [], aside = [], search } = page;
  const form = search !== undefined && searchHtml(search.label, search.query);
  const body = html`<div class="columns">
    <main class="sheet">
      ${(tabs.length > 0 || form) && html`<div class="toolbar"><nav>${tabs.map(linkHtml)}</nav>${form}</div>`}
      <div data-steady>
        <p class="caption">${caption}</p>
        <ul class="links">${links.map((link) => itemHtml(link, options.live === true))}</ul>
        <nav class="more">${more.map(linkHtml)}</nav>
      </div>
    </main>
    <aside data-steady>${aside.map((part) => html`<section class="document">${documentHtml(part)}</section>`)}</aside>
  </div>`;
  return renderShell(page, options, { body, style: LIST_STYLE, hasForm: search !== undefined });
}
