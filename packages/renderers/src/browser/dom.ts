/// <reference lib="dom" />

export const one = <Found extends Element = HTMLElement>(selector: string) => document.querySelector<Found>(selector);

export const all = <Found extends Element = HTMLElement>(selector: string) =>
  Array.from(document.querySelectorAll<Found>(selector));

/** Listens on the document, since a live page gains and loses elements. */
export function onClick(selector: string, handle: (found: HTMLElement, event: MouseEvent) => void): void {
  document.addEventListener("click", (event) => {
    const found = event.target instanceof Element && event.target.closest<HTMLElement>(selector);
    if (found) handle(found, event);
  });
}

/** For a key that is pressed alone, and not typed into anything, while the focus is on what `selector` matches. */
export function onKey(key: string, handle: (target: Element) => void, selector = "*"): void {
  document.addEventListener("keydown", (event) => {
    const { target, ctrlKey, metaKey, altKey } = event;
    if (event.key !== key || ctrlKey || metaKey || altKey) return;
    if (!(target instanceof Element) || !target.matches(selector) || target.closest("input, dialog")) return;
    event.preventDefault();
    handle(target);
  });
}

/** Fired on the document once a live page has taken on a new version. */
export const PATCHED = "patched";

export const onPatched = (handle: () => void): void => document.addEventListener(PATCHED, handle);

export const chosenRow = () => one(".row[aria-current]");

/** Marks a row as the one being read, and unfolds it. */
export function select(row: Element): void {
  chosenRow()?.removeAttribute("aria-current");
  row.ariaCurrent = "true";
  row.toggleAttribute("data-open", true);
}
