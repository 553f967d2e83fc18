import type { Shape } from "../graph.js";
import { html, type Markup } from "../markup.js";

/** Each is drawn around the origin, about 20 across. `solid`, `hollow` and `ink` are styled below. */
const DRAWINGS: Record<Shape | "dot", Markup> = {
  dot: html`<circle class="solid" r="5.5"/>`,
  check: html`<circle class="solid" r="10"/><path class="ink" d="M-4 .3l2.8 2.9L4-3"/>`,
  cross: html`<rect class="solid" x="-9" y="-9" width="18" height="18" rx="4"/><path class="ink" d="M-3.3-3.3l6.6 6.6m0-6.6l-6.6 6.6"/>`,
  warning: html`<path class="solid" d="M0-11L11.5 9h-23z"/><path class="ink" d="M0-3.2v4m0 3.7v.1"/>`,
  loop: html`<path class="solid" d="M-5.5-9.5h11L11 0 5.5 9.5h-11L-11 0z"/><path class="ink thin" d="M4.2 1.5A4.4 4.4 0 1 1 3.6-2.5M4.2-5v3h-3"/>`,
  diamond: html`<path class="solid" d="M0-10.5L10.5 0 0 10.5-10.5 0z"/><path class="ink" d="M-2 2l4-4"/>`,
  dashed: html`<circle class="hollow" r="7" stroke-dasharray="3.3 2.2"/>`,
  merge: html`<circle class="hollow" r="7.5"/><circle class="solid" r="4.5"/>`,
  question: html`<path class="solid" d="M-10 10V0A10 10 0 1 1 0 10z"/><path class="ink thin" d="M-2.6-2.2A2.6 2.6 0 1 1 0 .4v.9m0 3.2v.1"/>`,
  slash: html`<circle class="hollow" r="6.5"/><path class="hollow" d="M-4.5 4.5l9-9"/>`,
};

export const shapeDefinitions = (): Markup =>
  html`<svg class="definitions" aria-hidden="true"><defs>
    ${Object.entries(DRAWINGS).map(([shape, drawing]) => html`<g id="${shape}">${drawing}</g>`)}
  </defs></svg>`;

export const icon = (shape: Shape): Markup =>
  html`<svg class="icon ${shape}" viewBox="-11 -11 22 22" aria-hidden="true"><use href="#${shape}"/></svg>`;

export const SHAPE_STYLE = `
.dot, .merge { color: var(--branch, var(--ink)); }
.check { color: var(--green); }
.cross { color: var(--red); }
.warning { color: var(--amber); }
.loop { color: var(--violet); }
.diamond, .question { color: var(--blue); }
.dashed, .slash { color: var(--muted); }
.definitions { position: absolute; width: 0; height: 0; }
.solid { fill: currentColor; stroke: var(--paper); stroke-width: 1.5; stroke-linejoin: round; }
.hollow { fill: var(--paper); stroke: currentColor; stroke-width: 2; }
.ink { fill: none; stroke: var(--paper); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.thin { stroke-width: 1.6; }
.icon { flex: none; width: 17px; height: 17px; }
`;
