/** Rows with their slices of the graph and their marks, then the toolbar, the sidebar and the comparison. */
export const GRAPH_STYLE = `
.hue-0 { --branch: light-dark(#3d4b66, #b4c0d8); }
.hue-1 { --branch: light-dark(#0b7a85, #4fc7d1); }
.hue-2 { --branch: light-dark(#b53578, #f58bbf); }
.hue-3 { --branch: light-dark(#4d55d4, #9ba3ff); }
.hue-4 { --branch: light-dark(#61760e, #b4cc55); }
.hue-5 { --branch: light-dark(#b04d1a, #f79a68); }
.dropped { --branch: var(--muted); }

#timeline { padding: 8px 0; }
.group { content-visibility: auto; contain-intrinsic-size: auto 3500px; }
.group:nth-last-child(-n + 2) { content-visibility: visible; }
.row { display: flex; gap: 4px; padding: 0 20px 0 14px; outline-offset: -2px; scroll-margin: 64px 0 24px; }
.row[aria-current] { background: color-mix(in srgb, var(--blue) 8%, transparent); box-shadow: inset 3px 0 var(--blue); }
.row[data-dimmed] .entry { opacity: .35; }
.rail { flex: none; max-width: var(--rail, 32%); cursor: pointer; }
.rail svg { overflow: visible; }
.rail > svg { display: block; max-width: 100%; height: 100%; contain: size; }
.rail :is(line, path) { fill: none; stroke: var(--branch); stroke-width: 2; stroke-linecap: square; vector-effect: non-scaling-stroke; }
.rail line { shape-rendering: crispEdges; }
.rail .dropped { stroke-dasharray: 2 6; }

.entry { display: flex; flex: 1; gap: 12px; min-width: 0; padding: 10px 0; }
.label {
  flex: none; min-width: 22px; max-width: 7em; color: var(--muted); font-size: 13px; font-weight: 600;
  font-variant-numeric: tabular-nums; text-align: right; text-decoration: none;
}
.entry > .facts { flex: none; max-width: 30%; font-size: 12px; text-align: right; }
.entry > .facts:empty { display: none; }
.entry .document { margin: 6px 0 10px; overflow-x: auto; font-size: 13.5px; }
.origin { margin-bottom: 3px; color: var(--muted); font-size: 12.5px; }
.branch {
  padding: 2px 8px; border-radius: 10px; background: color-mix(in srgb, var(--branch) 11%, transparent);
  color: var(--branch); font-weight: 620;
}
.reference {
  padding: 0 5px; border: 1px solid var(--line); border-radius: 5px; color: inherit;
  font-size: 12px; font-weight: 600; text-decoration: none;
}
.reference:hover { border-color: var(--blue); color: var(--blue); }
[data-shape="slash"] .text { color: var(--muted); text-decoration: line-through color-mix(in srgb, var(--muted) 55%, transparent); }
[data-shape="check"] .text, .text:has(~ .document) { font-weight: 550; }
.marks { display: flex; flex-wrap: wrap; gap: 2px 16px; margin: 3px 0 0; padding: 0; color: var(--muted); font-size: 13px; }
.marks li { display: flex; gap: 6px; min-width: 0; }
.marks li:has(blockquote), .marks li > div { flex-basis: 100%; min-width: 0; }
.marks blockquote { margin: 2px 0; padding-left: 10px; border-left: 2px solid var(--line); }
.ending { margin-top: 8px; padding: 6px 12px 8px; border-radius: 8px; background: var(--wash); font-size: 13.5px; }
.ending b { display: block; color: var(--muted); font-size: 12.5px; font-weight: 620; }
.marks .icon { margin-top: 2.5px; }
.row .action { min-height: 24px; margin-left: 8px; padding: 0 8px; color: var(--ink); font-size: 12px; }
.ending .action { margin: 4px 0 0; }
.fold { display: none; min-height: 0; padding: 0; border: 0; background: none; color: var(--blue); }
.fold::before { content: "Show all"; }
[data-open] .fold::before { content: "Fold"; }

body:has(> .columns > .sheet > #timeline:empty) { max-width: 826px; }
.columns:has(> .sheet > #timeline:empty) { display: none; }
#matches:not(:empty) { margin: 0 6px; color: var(--muted); font-size: 13px; }
#matches:empty ~ :is(#previous, #next) { display: none; }
#compare { margin-left: auto; }
::highlight(found) { background: #ffe066; color: #1c2027; }

.count { margin-left: auto; color: var(--muted); font-size: 12.5px; font-variant-numeric: tabular-nums; }
.branches { max-height: 55vh; margin: 0; padding: 0; overflow-y: auto; }
.branches li { display: flex; flex-wrap: wrap; gap: 0 8px; margin-bottom: 8px; padding-left: 12px; border-left: 2px solid var(--branch); }
.branches a { color: var(--branch); font-weight: 620; text-decoration: none; outline-offset: -2px; }
.branches a:hover { text-decoration: underline; }
.branches :is(.status, .reason) { color: var(--muted); font-size: 12.5px; }
.branches .reason { width: 100%; line-height: 18px; }
.legend { display: grid; margin: 0 -4px; }
.legend button {
  display: flex; align-items: center; gap: 8px; min-height: 28px; padding: 0 4px;
  border-color: transparent; background: none; text-align: left; outline-offset: -2px;
}
.legend [aria-pressed="true"] { border-color: var(--blue); background: var(--paper); font-weight: 620; }
.keys { color: var(--muted); font-size: 12px; }
kbd { padding: 0 4px; border: 1px solid var(--line); border-radius: 4px; background: var(--paper); font: 11px var(--mono); }

dialog {
  width: min(1120px, 100vw - 16px); max-width: none; padding: 16px 24px 24px; border: 1px solid var(--line); border-radius: 14px;
  background: var(--paper); color: inherit;
}
dialog::backdrop { background: #0f111599; }
dialog form { display: flex; align-items: center; justify-content: space-between; }
dialog h2 { font-size: 17px; }
#shared { margin: 4px 0 12px; color: var(--muted); font-size: 13px; }
#shared .entry { max-height: 9em; margin-top: 6px; padding: 10px; overflow: auto; border-radius: 8px; background: var(--wash); color: var(--ink); font-size: 15px; }
.sides { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 24px; }
.sides select { width: 100%; margin-bottom: 8px; font-weight: 620; }
.sides article { padding-left: 4px; border-left: 2px solid var(--branch); content-visibility: auto; contain-intrinsic-size: auto 90px; }
:is(.branches, .sides) .dropped { border-left-style: dashed; }
.sides section > div:not(:has(article))::after { content: "Nothing of its own."; color: var(--muted); }
.sides .reason { margin-bottom: 8px; padding: 8px 12px; border-radius: 8px; background: var(--wash); font-size: 13.5px; }
dialog :is(.origin, .ending) { display: none; }
body:has([data-lost]) dialog h2::after { content: "Disconnected"; margin-left: 12px; color: var(--red); font-size: 13px; }

@media screen and (scripting: enabled) {
  .row .fold { display: block; }
  .row:not([data-open]) .long { max-height: 154px; overflow: clip; mask: linear-gradient(#000 110px, transparent 154px); }
}
@media (max-width: 860px) {
  .row { gap: 0; padding: 0 12px 0 4px; }
  .rail > svg { zoom: .76; }
  .entry { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0 8px; padding: 5px 0 12px; }
  .label { min-width: 16px; }
  .entry > .facts { grid-column: 2; max-width: none; text-align: left; }
  .branches li { margin-bottom: 4px; }
  aside section:not(:empty) { margin-bottom: 12px; }
  .legend { display: flex; flex-wrap: wrap; gap: 6px; }
  .legend button { padding: 0 8px; border-color: var(--line); border-radius: 14px; }
  .keys, .wide { display: none; }
  dialog { padding: 12px; }
  .sides { gap: 8px; font-size: 13.5px; }
}
@media print, (scripting: none) {
  .toolbar, .keys { display: none; }
}
@media print {
  .group { content-visibility: visible; }
  .row { break-inside: avoid; }
}
`;
