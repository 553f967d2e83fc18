import { html } from "../markup.js";
import { factsHtml, type Masthead, type PageOptions, renderShell } from "./shell.js";

export interface Link {
  /** Appended to `./`, so that a link cannot leave the site. */
  path: string;
  title: string;
  facts?: readonly string[];
}

export interface ListPage extends Masthead {
  links: readonly Link[];
}

const LIST_STYLE = `
.links { margin: 0; padding: 0; list-style: none; overflow: clip; }
.links:empty { display: none; }
.links li + li { border-top: 1px solid var(--line); }
.links a { display: block; padding: 12px 20px; color: inherit; text-decoration: none; outline-offset: -2px; }
.links a:hover { background: var(--wash); }
.links b { font-weight: 550; }
`;

const linkHtml = ({ path, title, facts }: Link) =>
  html`<li><a href="./${path}">
    <b dir="auto">${title}</b>${factsHtml(facts)}
  </a></li>`;

/** An index of pages, in the same dress as they are. */
export function renderListPage(page: ListPage, options: PageOptions = {}): string {
  const body = html`<main data-patch><ul class="links sheet" data-patch>${page.links.map(linkHtml)}</ul></main>`;
  return renderShell(page, { body, style: LIST_STYLE, scripts: [] }, options);
}
