/// <reference lib="dom" />

/** Two branches side by side: where they part, and what each says from there. */
export function enableComparison(): void {
  const dialog = document.querySelector("dialog");
  const shared = document.getElementById("shared");
  if (!dialog || !shared) return;
  const selects = [...dialog.querySelectorAll("select")];
  /** The last row of each branch. */
  let tips: HTMLElement[] = [];

  /** From the first row down to this one. Merged parents are not followed, or a merged branch would differ in nothing. */
  function ancestry(tip: HTMLElement | undefined): HTMLElement[] {
    const rows: HTMLElement[] = [];
    for (let row = tip; row; row = document.getElementById(row.dataset.parent ?? "") ?? undefined) rows.push(row);
    return rows.reverse();
  }

  function copyOf(row: HTMLElement): HTMLElement {
    const copy = document.createElement("article");
    copy.className = row.className;
    copy.classList.remove("row");
    copy.toggleAttribute("data-open", true);
    copy.append(row.querySelector(".entry")?.cloneNode(true) ?? "");
    return copy;
  }

  const fill = () => {
    const [left = [], right = []] = selects.map((select) => ancestry(tips[select.selectedIndex]));
    const common = left.filter((row, index) => row === right[index]);
    const fork = common.at(-1)?.querySelector(".entry");
    shared.replaceChildren(
      fork ? `${common.length} in common. They part after:` : "Nothing in common.",
      fork?.cloneNode(true) ?? "",
    );
    selects.forEach((select, side) => {
      const copies = document.createDocumentFragment();
      for (const row of (side === 0 ? left : right).slice(common.length)) copies.append(copyOf(row));
      select.nextElementSibling?.replaceChildren(copies);
    });
  };

  const open = () => {
    const rows = [...document.querySelectorAll<HTMLElement>(".row")];
    tips = [...new Map(rows.map((row) => [row.dataset.branch, row])).values()];
    const statuses = document.querySelectorAll(".branches .status");
    const names = tips.map((tip, index) =>
      [tip.dataset.branch, statuses[index]?.textContent].filter(Boolean).join(" · "),
    );
    // The chosen row's branch against the first, or else the first two.
    const chosen = document.querySelector<HTMLElement>(".row[aria-current]")?.dataset.branch;
    const second = Math.max(
      1,
      tips.findIndex((tip) => tip.dataset.branch === chosen),
    );
    selects.forEach((select, side) => {
      select.replaceChildren(...names.map((name) => new Option(name)));
      select.selectedIndex = side === 0 ? 0 : second;
    });
    fill();
    dialog.showModal();
  };

  dialog.addEventListener("change", fill);
  // A live page gains the button with its second branch, so the listener cannot be on the button.
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("#compare")) open();
  });
}
