import { all, chosenRow, onClick, one, onPatched } from "./dom.js";
import { patch } from "./patch.js";

/** From the first row down to this one. Merged parents are not followed, or a merged branch would differ in nothing. */
function ancestry(tip: HTMLElement | undefined): HTMLElement[] {
  const rows: HTMLElement[] = [];
  for (let row = tip; row; row = document.getElementById(row.dataset.parent ?? "") ?? undefined) rows.push(row);
  return rows.reverse();
}

const cloneOf = (within: Element | undefined, selector: string): Node | string =>
  within?.querySelector(selector)?.cloneNode(true) ?? "";

function copyOf(row: HTMLElement): HTMLElement {
  const copy = document.createElement("article");
  copy.className = row.className.replace("row ", "");
  copy.append(cloneOf(row, ".entry"));
  return copy;
}

/** In an open dialog it changes only what differs, so that an open list stays open and scrolled text stays put. */
function refill(element: Element | null, children: readonly (Node | string)[]): void {
  if (!element) return;
  const next = element.closest("[open]") ? (element.cloneNode() as Element) : element;
  next.replaceChildren();
  for (const child of children) if (child) next.append(child);
  if (next !== element) patch(element, next);
}

/** Two branches side by side: where they part, why each ended, and what each says from there. */
export function enableComparison(): void {
  const dialog = one<HTMLDialogElement>("dialog");
  const selects = all<HTMLSelectElement>("dialog select");

  function fill(names: readonly (string | undefined)[]): void {
    const branches = new Map(all(".branches li").map((item) => [item.dataset.branch, item]));
    const tips = new Map(all(".row").map((row) => [row.dataset.branch, row]));
    const paths = names.map((name) => ancestry(tips.get(name)));
    const [left = [], right = []] = paths;
    const common = left.filter((row, index) => row === right[index]);
    const lead = common.length > 0 ? `${common.length} in common. They part after:` : "Nothing in common.";
    refill(one("#shared"), [lead, cloneOf(common.at(-1), ".entry")]);

    selects.forEach((select, side) => {
      const options = [...branches].map(([name, item]) => {
        const status = item.querySelector(".status")?.textContent;
        return new Option([name, status].filter(Boolean).join(" · "), name);
      });
      refill(select, options);
      select.value = names[side] ?? "";
      const own = paths[side]?.slice(common.length) ?? [];
      refill(select.nextElementSibling, [cloneOf(branches.get(names[side]), ".reason"), ...own.map(copyOf)]);
    });
  }

  const refresh = () => dialog?.open && fill(selects.map(({ value }) => value));
  dialog?.addEventListener("change", refresh);
  onPatched(refresh);
  onClick("#compare", () => {
    // The chosen row's branch against the first, or else the first two.
    const [first, second] = all(".branches li").map((item) => item.dataset.branch);
    const chosen = chosenRow()?.dataset.branch ?? first;
    fill([first, chosen === first ? second : chosen]);
    dialog?.showModal();
  });
}
