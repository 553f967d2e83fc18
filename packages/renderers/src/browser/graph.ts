// The script of a graph's page. A row is chosen by its node, by a link or with the keyboard.
import { enableComparison } from "./compare.js";
import { all, chosenRow, onClick, one, onKey, select } from "./dom.js";
import { enableSearch } from "./search.js";

function choose(row: HTMLElement | null | undefined, block: ScrollLogicalPosition): void {
  if (!row) return;
  select(row);
  row.focus({ preventScroll: true });
  row.scrollIntoView({ block: row.offsetHeight > innerHeight / 2 ? "start" : block });
}

function move(by: number): void {
  const rows = all(".row");
  const chosen = chosenRow();
  choose(rows[chosen ? rows.indexOf(chosen) + by : 0], "nearest");
}

const rowOf = (element: Element | null) => element?.closest<HTMLElement>(".row");
const rowAt = (hash: string) => rowOf(document.getElementById(hash.slice(1)));
const toggleFold = (element: Element) => rowOf(element)?.toggleAttribute("data-open");

onClick('a[href^="#"]', (link, event) => {
  event.preventDefault();
  const hash = link.getAttribute("href") ?? "";
  history.replaceState(history.state, "", hash);
  link.closest("dialog")?.close();
  choose(rowAt(hash), rowAt(hash) === rowOf(link) ? "nearest" : "center");
});
onClick(".rail", (rail) => choose(rowOf(rail), "nearest"));
onClick(".fold", toggleFold);
onKey("j", () => move(1));
onKey("k", () => move(-1));
onKey("ArrowDown", () => move(1), ".row");
onKey("ArrowUp", () => move(-1), ".row");
onKey("Enter", toggleFold, ".row");
onKey("c", () => one("#compare")?.click());
addEventListener("hashchange", () => choose(rowAt(location.hash), "center"));

choose(rowAt(location.hash), "center");
enableSearch();
enableComparison();
