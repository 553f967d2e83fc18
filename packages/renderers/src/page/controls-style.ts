/** The toolbar, the sidebar and the comparison. */
export const CONTROLS_STYLE = `
body:has(> .columns > .sheet > #timeline:empty) { max-width: 826px; }
.columns:has(> .sheet > #timeline:empty) { display: none; }
#matches { color: var(--muted); font-size: 13px; }
#matches:not(:empty) { margin: 0 6px; }
#matches:empty ~ :is(#previous, #next) { display: none; }
#compare { margin-left: auto; }
::highlight(found) { background: #ffe066; color: #1c2027; }

.count { margin-left: auto; color: var(--muted); font-size: 12.5px; font-variant-numeric: tabular-nums; }
.branches { max-height: 55vh; margin: 0; padding: 0; overflow-y: auto; }
.branches li { display: flex; flex-wrap: wrap; gap: 0 8px; margin-bottom: 8px; padding-left: 12px; border-left: 2px solid var(--branch); }
.branches .dropped { border-left-style: dashed; }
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
.sides .dropped { border-left-style: dashed; }
.sides section > div:not(:has(article))::after { content: "Nothing of its own."; color: var(--muted); }
.sides .reason { margin-bottom: 8px; padding: 8px 12px; border-radius: 8px; background: var(--wash); font-size: 13.5px; }
dialog :is(.origin, .ending) { display: none; }
body:has([data-lost]) dialog h2::after { content: "Disconnected"; margin-left: 12px; color: var(--red); font-size: 13px; }

@media (max-width: 860px) {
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
`;
