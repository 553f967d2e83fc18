/** Colours, type, the masthead, the columns and documents. */
export const BASE_STYLE = `
:root {
  color-scheme: light dark;
  --desk: light-dark(#f6f6f3, #0f1115);
  --paper: light-dark(#ffffff, #181b21);
  --wash: light-dark(#f3f4f6, #22262e);
  --line: light-dark(#e3e4e6, #2c313a);
  --ink: light-dark(#1c2027, #e6e8ec);
  --muted: light-dark(#636a76, #99a1ae);
  --green: light-dark(#177a43, #58c98a);
  --red: light-dark(#c4302b, #ff8078);
  --amber: light-dark(#a85b00, #f2b44c);
  --violet: light-dark(#7b41c9, #bd9bff);
  --blue: light-dark(#2560d0, #7fadff);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
* { box-sizing: border-box; }
html { background: var(--desk); }
body {
  max-width: 1240px; margin: 0 auto; padding: 24px 32px 48px; color: var(--ink); overflow-wrap: anywhere;
  font: 15px/22px Inter, system-ui, -apple-system, "Segoe UI", sans-serif;
}
p, h1, h2, h3 { margin: 0; }
a { color: var(--blue); }
.topline a:not(:hover) { text-decoration: none; }
:focus-visible { outline: 2px solid var(--blue); outline-offset: 1px; }
button, input, select {
  min-height: 32px; padding: 0 12px; border: 1px solid var(--line); border-radius: 7px;
  background: var(--paper); color: inherit; font: inherit; font-size: 13.5px;
}
button { cursor: pointer; }
button:hover:enabled { background: var(--wash); }
button:disabled { cursor: default; opacity: .45; }
.sheet, .card { border: 1px solid var(--line); border-radius: 12px; background: var(--paper); }

header { margin-bottom: 20px; }
h1 { max-width: 56em; margin: 2px 0 8px; font-size: 23px; line-height: 30px; font-weight: 640; letter-spacing: -.015em; }
.topline { display: flex; align-items: center; gap: 12px; color: var(--muted); font-size: 13px; font-weight: 550; }
#theme { display: grid; flex: none; place-items: center; width: 32px; margin-left: auto; padding: 0; }
#theme::before {
  content: ""; width: 14px; height: 14px; border: 1.5px solid; border-radius: 50%; box-sizing: border-box;
  background: linear-gradient(90deg, currentColor 50%, transparent 50%);
}
#connection { color: var(--green); }
#connection::before { content: "● "; }
#connection[data-lost], #problem:not(:empty) {
  position: fixed; inset: auto 12px 12px; z-index: 2; width: fit-content; margin: auto; padding: 8px 16px;
  border-radius: 10px; background: var(--red); color: var(--paper); box-shadow: 0 4px 16px #0004;
}
#problem:not(:empty) { bottom: 60px; }
#connection[data-lost]::before { content: "○ "; }
.facts { color: var(--muted); font-size: 13px; font-variant-numeric: tabular-nums; }
.facts span { display: inline-block; }
.facts span:not(:last-child)::after { content: "·"; margin: 0 4px 0 8px; }

.columns { display: grid; grid-template-columns: minmax(0, 1fr) var(--aside, 248px); gap: 0 28px; align-items: start; }
.toolbar {
  position: sticky; top: 0; z-index: 1; display: flex; align-items: center; gap: 6px; padding: 10px 12px;
  border-bottom: 1px solid var(--line); border-radius: 12px 12px 0 0; background: var(--paper); white-space: nowrap;
}
#search { flex: 0 1 320px; min-width: 0; border-color: transparent; background: var(--wash); }
aside { position: sticky; top: 12px; order: 1; max-height: calc(100vh - 24px); padding: 4px; overflow-y: auto; font-size: 13.5px; }
aside section:not(:empty) { margin-bottom: 22px; }
aside h2 { margin-bottom: 6px; }

[dir="rtl"] > bdi, [dir="rtl"] > b > bdi { display: inline-block; text-decoration: inherit; }
.content { flex: 1; min-width: 0; }
.writing, .document blockquote { white-space: pre-wrap; }
pre, code { direction: ltr; unicode-bidi: isolate; font-family: var(--mono); font-size: .87em; font-weight: 400; }
pre {
  margin: 6px 0; padding: 8px 12px; overflow-x: auto; border-radius: 8px; background: color-mix(in srgb, var(--muted) 10%, transparent);
  line-height: 1.5;
}
.document > * + * { margin-top: 6px; }
.document :is(h1, h2, h3), aside h2 {
  color: var(--muted); font-size: 11.5px; line-height: 20px; font-weight: 650; letter-spacing: .06em; text-transform: uppercase;
}
.document > * + :is(h1, h2, h3) { margin-top: 14px; }
.document :is(blockquote, pre, ul) { margin: 6px 0 0; }
.document > :first-child { margin-top: 0; }
.document ul { padding-left: 20px; }
.document li[dir="rtl"] { margin-right: 20px; }
.document table { width: 100%; border-collapse: collapse; font-size: 13px; line-height: 19px; font-variant-numeric: tabular-nums; }
.document :is(th, td) { padding: 5px 0 5px 14px; text-align: right; vertical-align: top; white-space: nowrap; }
.document :is(th, td):first-child { width: 100%; min-width: 13em; padding-left: 0; text-align: start; white-space: normal; }
.document th { color: var(--muted); font-size: 11.5px; font-weight: 550; }
.document td { border-top: 1px solid var(--line); }
:is(.document, .marks) b { font-weight: 620; }
meter { width: 64px; height: 7px; margin-right: 4px; border-radius: 4px; background: var(--line); vertical-align: 1px; }
meter::-webkit-meter-bar { height: 7px; border: 0; border-radius: 4px; background: none; }
meter::-webkit-meter-optimum-value { border-radius: 4px; background: var(--blue); }
meter::-moz-meter-bar { border-radius: 4px; background: var(--blue); }
meter + span { display: inline-block; min-width: 2.6em; }
.bars { display: block; width: min(100%, 480px); height: 64px; border-bottom: 1px solid var(--muted); fill: var(--blue); }
td .bars { width: clamp(90px, 24vw, 280px); height: 22px; }
.ends { display: flex; justify-content: space-between; gap: 12px; max-width: 480px; color: var(--muted); font-size: 11.5px; }
.card { margin-top: 20px; padding: 14px 20px 16px; overflow: auto; }
.card:empty { display: none; }
.card table { max-width: 920px; font-size: 14px; }
footer.card { font-size: 13.5px; }
.card meter { width: min(16vw, 320px); }
.card table:has(th:nth-child(5)) meter { width: 48px; }
.summary { margin-bottom: 20px; }
.summary > :is(blockquote, pre) { max-height: 50vh; overflow-y: auto; }

@media (max-width: 860px) {
  body { padding: 12px 12px 32px; }
  h1 { font-size: 19px; line-height: 26px; }
  .columns { display: block; }
  aside { position: static; max-height: none; }
  .card { padding-inline: 14px; }
  .document :is(th, td) { max-width: 40vw; padding-left: 8px; white-space: normal; overflow-wrap: break-word; }
  .document :is(th, td):first-child { min-width: 6em; overflow-wrap: anywhere; }
  .document meter { display: none; }
}
@media print, (scripting: none) {
  #theme, .action { display: none; }
  .summary > :is(blockquote, pre) { max-height: none; }
}
@media print {
  pre { white-space: pre-wrap; }
}
`;
