import { one } from "./dom.js";

/** Makes a change to the page, and leaves the reader's row, focus and place at the end as they were. */
export function keepingPlace(change: () => void): void {
  const page = document.documentElement;
  const follows = one("#timeline") && scrollY > 0 && page.scrollHeight - scrollY - innerHeight < 8;
  const middle = scrollY > 0 ? document.elementFromPoint(innerWidth / 3, innerHeight / 2) : null;
  const anchor = one(".row:hover") ?? middle?.closest(".row");
  const top = anchor?.getBoundingClientRect().top ?? 0;
  const focused = document.activeElement;
  change();
  // An element loses the focus when it is moved.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
  if (follows) scrollTo(0, page.scrollHeight);
  else if (anchor?.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - top);
}
