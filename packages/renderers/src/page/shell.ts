import { createHash } from "node:crypto";
import { html, Markup } from "../markup.js";
import { clip, oneLine } from "../text.js";
import { BASE_STYLE } from "./base-style.js";
import { followChanges } from "./browser/live.js";
import { enableTheme } from "./browser/theme.js";

export interface Masthead {
  /** What sort of thing the page shows, in small print over the title. */
  kind: string;
  title: string;
  facts?: readonly string[];
}

export interface PageOptions {
  /**
   * The page asks its own URL for a newer version every second, and updates in place. The server should send an
   * `ETag` and answer 304 to `If-None-Match`. `kind` becomes a link to `./`.
   */
  live?: boolean;
}

interface Contents {
  body: Markup;
  style: string;
  /** Each is sent as its own source, so it may use nothing from outside itself but the browser's globals. */
  scripts: readonly (() => void)[];
}

/** Two lines of a heading. */
const TITLE_LIMIT = 180;

/** The start of a text, short enough to head a page. */
export const titleOf = (text: string): string => clip(oneLine(text), TITLE_LIMIT);

export const factsHtml = (facts: readonly string[] = []): Markup =>
  html`<p class="facts">${facts.map((fact) => html`<span>${fact}</span> `)}</p>`;

/** tsx wraps named functions in a `__name` helper that it declares outside them. */
const SCRIPT_PRELUDE = "const __name=f=>f;";

const hashOf = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** A whole document, whose policy lets its own style and script run and nothing else load. */
export function renderShell({ kind, title, facts }: Masthead, contents: Contents, { live }: PageOptions): string {
  const style = BASE_STYLE + contents.style;
  // `followChanges` goes first, to copy the page as it was served.
  const scripts = [...(live ? [followChanges] : []), enableTheme, ...contents.scripts];
  const script = SCRIPT_PRELUDE + scripts.map((start) => `(${start})();`).join("");
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(style)}`,
    `script-src ${hashOf(script)}`,
    "base-uri 'none'",
    "form-action 'none'",
    ...(live ? ["connect-src 'self'"] : []),
  ];
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>${title}</title>
        <style>${new Markup(style)}</style>
      </head>
      <body data-patch>
        <header data-patch>
          <div class="topline">
            ${live ? html`<a href="./">${kind}</a><span id="connection" role="status">Live</span>` : html`<span>${kind}</span>`}
            <button id="theme" type="button" aria-label="Switch between light and dark"></button>
          </div>
          <h1 dir="auto">${title}</h1>
          ${factsHtml(facts)}
        </header>
        ${contents.body}
        <script type="module">${new Markup(script)}</script>
      </body>
    </html>`.source;
}
