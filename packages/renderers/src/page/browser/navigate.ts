/// <reference lib="dom" />

/** Choosing a row: by its node, by a link or with the keyboard. The chosen row has the focus and its whole text. */
export function enableNavigation(): void {
  const chosenRow = () => document.querySelector<HTMLElement>(".row[aria-current]");

  function choose(row: HTMLElement | null | undefined, block: ScrollLogicalPosition): void {
    if (!row?.matches(".row")) return;
    chosenRow()?.removeAttribute("aria-current");
    row.setAttribute("aria-current", "true");
    row.toggleAttribute("data-open", true);
    row.focus({ preventScroll: true });
    row.scrollIntoView({ block: row.offsetHeight > innerHeight / 2 ? "start" : block });
  }

  function move(by: number): void {
    const rows = [...document.querySelectorAll<HTMLElement>(".row")];
    const chosen = chosenRow();
    choose(rows[chosen ? rows.indexOf(chosen) + by : 0], "nearest");
  }

  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element)) return;
    const row = event.target.closest<HTMLElement>(".row");
    const link = event.target.closest<HTMLAnchorElement>('a[href^="#"]');
    if (link) {
      event.preventDefault();
      history.replaceState(null, "", link.hash);
      link.closest("dialog")?.close();
      const target = document.getElementById(link.hash.slice(1));
      choose(target, target === row ? "nearest" : "center");
    } else if (event.target.closest(".rail")) choose(row, "nearest");
    else if (event.target.closest(".fold")) row?.toggleAttribute("data-open");
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(target instanceof Element) || target.closest("input, dialog")) return;
    const onRow = target.matches(".row");
    if (key === "j" || (onRow && key === "ArrowDown")) move(1);
    else if (key === "k" || (onRow && key === "ArrowUp")) move(-1);
    else if (onRow && key === "Enter") target.toggleAttribute("data-open");
    else if (key === "/") document.getElementById("search")?.focus();
    else if (key === "c") document.getElementById("compare")?.click();
    else return;
    event.preventDefault();
  });

  choose(document.getElementById(location.hash.slice(1)), "center");
}
