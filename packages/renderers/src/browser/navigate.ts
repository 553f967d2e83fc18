import { all, onClick, one, onKey } from "./dom.js";

export const chosenRow = (): HTMLElement | null => one(".row[aria-current]");

/** Marks a row as the one being read, and unfolds it. */
export function select(row: Element): void {
  chosenRow()?.removeAttribute("aria-current");
  row.setAttribute("aria-current", "true");
  row.toggleAttribute("data-open", true);
}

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

/** Choosing a row: by its node, by a link or with the keyboard. The chosen row has the focus and its whole text. */
export function enableNavigation(): void {
  onClick<HTMLAnchorElement>('a[href^="#"]', (link, event) => {
    event.preventDefault();
    history.replaceState(history.state, "", link.hash);
    link.closest("dialog")?.close();
    const target = rowAt(link.hash);
    choose(target, target === rowOf(link) ? "nearest" : "center");
  });
  onClick(".rail", (rail) => choose(rowOf(rail), "nearest"));
  onClick(".fold", (button) => rowOf(button)?.toggleAttribute("data-open"));

  onKey((key, target) => {
    const onRow = target.matches(".row");
    if (key === "j" || (onRow && key === "ArrowDown")) move(1);
    else if (key === "k" || (onRow && key === "ArrowUp")) move(-1);
    else if (onRow && key === "Enter") target.toggleAttribute("data-open");
    else if (key === "c") one("#compare")?.click();
    else return false;
    return true;
  });

  const followAddress = () => choose(rowAt(location.hash), "center");
  addEventListener("hashchange", followAddress);
  followAddress();
}
