/** The tabs, the list and what stands beside it. */
export const LIST_STYLE = `
.columns { --aside: 350px; }
.columns:has(> aside:empty) { display: block; }
[data-held] #connection:not([data-lost])::after { content: " · changes wait until the pointer moves off"; color: var(--muted); }
#connection:not([data-lost]) { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
.topline a { flex: none; }
.toolbar { flex-wrap: wrap; }
.toolbar nav { display: flex; gap: 2px; overflow-x: auto; }
.toolbar a { padding: 5px 12px; border-radius: 7px; color: var(--muted); font-size: 14px; font-weight: 550; text-decoration: none; outline-offset: -2px; }
.toolbar a:hover { color: var(--ink); }
.toolbar [aria-current] { background: color-mix(in srgb, var(--blue) 11%, transparent); color: var(--blue); }
.toolbar form { display: flex; flex: 1 1 200px; justify-content: end; }
.caption { padding: 10px 20px; color: var(--muted); font-size: 13px; }
.caption:empty, .more:empty { display: none; }
.caption:has(+ .links:empty) { padding: 48px 20px; font-size: 15px; text-align: center; }
.links { margin: 0; padding: 0; list-style: none; }
.item { display: flex; gap: 12px; align-items: start; padding: 12px 20px; }
.item + .item, .caption:not(:empty) + .links .item, .more { border-top: 1px solid var(--line); }
.item > .icon { margin-top: 3px; }
.content > a { display: block; color: inherit; text-decoration: none; }
.content > a:hover { color: var(--blue); }
.content > a b { font-weight: 550; }
.content .document { max-height: 16em; margin: 2px 0; overflow-y: auto; font-size: 14px; }
.item .action { flex: none; min-width: 76px; }
.urgent { background: color-mix(in srgb, var(--amber) 7%, transparent); box-shadow: inset 3px 0 var(--amber); }
[data-struck] > .icon, [data-struck] .content, [data-struck] .content > a { color: var(--muted); }
[data-struck] .content > a { text-decoration: line-through; }
.more { display: flex; gap: 20px; padding: 12px 20px; font-size: 14px; }
aside .document { line-height: 20px; }
aside .document > p { color: var(--muted); }
aside .document > :is(blockquote, pre) {
  max-height: 46vh; padding: 10px 12px; overflow-y: auto; border: 1px solid var(--line); border-radius: 10px;
  background: var(--paper); font-size: 13px; white-space: pre-wrap;
}
aside .document ul { padding: 0; list-style: none; }
aside .document li { margin-top: 8px; padding-left: 12px; border-left: 2px solid var(--amber); }
aside time { color: var(--muted); }

@media (max-width: 860px) {
  .item, .caption, .more { padding-inline: 12px; }
  .item { flex-wrap: wrap; gap: 4px 8px; }
  .item .content { flex-basis: 80%; }
  .action { margin-left: 25px; }
  .toolbar { padding-inline: 8px; }
  .toolbar a { padding-inline: 5px; font-size: 12px; }
  #search { flex: 1; }
  aside { margin-top: 20px; }
}
`;
