export { anchorOf } from "../graph.js";
export { type GraphPage, renderPage } from "./graph-page.js";
export { type Link, type ListPage, renderListPage } from "./list-page.js";
export { type PageOptions, titleOf } from "./shell.js";
