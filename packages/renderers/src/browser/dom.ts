/// <reference lib="dom" />

export const one = <Found extends Element = HTMLElement>(selector: string): Found | null =>
  document.querySelector<Found>(selector);

export const all = <Found extends Element = HTMLElement>(selector: string): Found[] => [
  ...document.querySelectorAll<Found>(selector),
];

/** Listens on the document, since a live page gains and loses elements. */
export function onClick<Found extends Element = HTMLElement>(
  selector: string,
  handle: (found: Found, event: MouseEvent) => void,
): void {
  document.addEventListener("click", (event) => {
    const found = event.target instanceof Element && event.target.closest<Found>(selector);
    if (found) handle(found, event);
  });
}

/** For keys that are pressed alone, and not typed into anything. `handle` tells whether it took the key. */
export function onKey(handle: (key: string, target: Element) => boolean): void {
  document.addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !(target instanceof Element) || target.closest("input, dialog")) return;
    if (handle(key, target)) event.preventDefault();
  });
}

/** Fired on the document once a live page has taken on a new version. */
export const PATCHED = "patched";

export const onPatched = (handle: () => void): void => document.addEventListener(PATCHED, handle);
