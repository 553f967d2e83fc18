import { createHash } from "node:crypto";
import type { Span } from "../document.js";
import { directionOf, isolated, proseHtml, spanHtml } from "../html.js";
import { html, Markup } from "../markup.js";
import { clip, oneLine } from "../text.js";
import { BASE_STYLE } from "./base-style.js";
import { COMMON_SCRIPT, LIVE_SCRIPT } from "./bundles.js";
import { SHAPE_STYLE, shapeDefinitions } from "./shapes.js";

export interface Masthead {
  /** What sort of thing the page shows, in small print over the title. */
  kind: string;
  title: string;
  facts?: readonly Span[];
}

export interface PageOptions {
  /**
   * The page asks its own URL for a newer version every second, and updates in place. The server should send an
   * `ETag` and answer 304 to `If-None-Match`. `kind` becomes a link to `./`. A redirect is followed.
   */
  live?: boolean;
  /** Appended to that link. */
  homePath?: string;
}

/** `hasForm`: it has one, which is sent to its own server. */
type Contents = { body: Markup; style: string; script?: string; hasForm?: boolean };

/** Two lines of a heading. */
const TITLE_LIMIT = 180;

/** The start of a text, short enough to head a page. */
export const titleOf = (text: string): string => clip(oneLine(text), TITLE_LIMIT);

export const factsHtml = (facts: readonly Span[] = []): Markup =>
  html`<p class="facts">${facts.map((fact) => html`<span>${typeof fact === "string" ? isolated(fact) : spanHtml(fact)}</span> `)}</p>`;

const hashOf = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** A whole document, whose policy lets its own style and script run and nothing else load. */
export function renderShell({ kind, title, facts }: Masthead, { live, homePath }: PageOptions, contents: Contents) {
  const style = BASE_STYLE + SHAPE_STYLE + contents.style;
  // The live script goes first, to copy the page as it was served.
  const script = (live ? LIVE_SCRIPT : "") + COMMON_SCRIPT + (contents.script ?? "");
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(style)}`,
    `script-src ${hashOf(script)}`,
    "base-uri 'none'",
    `form-action '${contents.hasForm ? "self" : "none"}'`,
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
      <body>
        <header>
          <div class="topline">
            ${live ? html`<a href="./${homePath}">${kind}</a><span id="connection" role="status">Live</span>` : html`<span>${kind}</span>`}
            <button id="theme" type="button" aria-label="Switch between light and dark"></button>
          </div>
          <h1${directionOf(title)}>${proseHtml(title)}</h1>
          ${factsHtml(facts)}
        </header>
        ${live && html`<p id="problem" role="alert"></p>`}
        ${shapeDefinitions()}
        ${contents.body}
        <script type="module">${new Markup(script)}</script>
      </body>
    </html>`.source;
}
