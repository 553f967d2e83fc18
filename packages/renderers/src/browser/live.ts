import { all, one, PATCHED } from "./dom.js";
import { patch } from "./patch.js";
import { keepingPlace } from "./place.js";

const POLL_MS = 1000;
/** A server that is suspended, or behind a broken tunnel, holds the connection open and says nothing. */
const SILENCE_MS = 5000;

/** Marks a part of the page that must not move under the pointer. */
const STEADY = "[data-steady]";

/** Fails if the server has not begun to answer in time. A long page may take longer to arrive. */
export async function request(url: string, init: RequestInit): Promise<Response> {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), SILENCE_MS);
  return fetch(url, { ...init, cache: "no-store", signal: silence.signal }).finally(() => clearTimeout(timer));
}

function showConnection(problem: string | undefined): void {
  const notice = one("#connection");
  const text = problem ?? "Live";
  if (!notice || notice.textContent === text) return;
  notice.textContent = text;
  notice.toggleAttribute("data-lost", problem !== undefined);
}

/** The next version, with the same items in its first steady parts as before. What follows a part cannot move it. */
function withSteadyParts(next: HTMLElement, served: HTMLElement, count: number): HTMLElement {
  const copy = next.cloneNode(true) as HTMLElement;
  const parts = copy.querySelectorAll(STEADY);
  for (const [index, part] of [...served.querySelectorAll(STEADY)].slice(0, count).entries()) {
    parts[index]?.replaceWith(part.cloneNode(true));
  }
  for (const item of next.querySelectorAll(".item[id]:has(.action)")) {
    copy.querySelector(`#${CSS.escape(item.id)}`)?.replaceWith(item.cloneNode(true));
  }
  return copy;
}

/** Keeps the page equal to what its URL serves. Returns a function that does so at once, after a change. */
export function followChanges(): (changedItem: Element | null) => Promise<void> {
  let served = document.body.cloneNode(true) as HTMLElement;
  let etag = "";
  let waiting: Document | undefined;
  let requests = 0;
  /** The items that the reader has changed. The server is asked to go on listing them, so that a slip can be undone. */
  const changed = new Set<Element>();
  /** A tap leaves `:hover` behind, though no pointer rests there. */
  let tapped = false;

  function show(next: HTMLElement): void {
    if (next.isEqualNode(served)) return;
    keepingPlace(() => {
      patch(document.body, next, served);
      document.dispatchEvent(new Event(PATCHED));
    });
    served = next;
  }

  function showWaiting(): void {
    const pointedAt = tapped ? -1 : all(STEADY).findIndex((part) => part.matches(":hover"));
    const held = waiting !== undefined && pointedAt >= 0;
    document.body.toggleAttribute("data-held", held);
    // A page that got shorter could scroll.
    document.body.style.minHeight = held ? `${document.body.offsetHeight}px` : "";
    // A new lane would push aside the text under the pointer, so until that leaves, the lanes close up.
    const rail = tapped ? undefined : one(":hover > .rail")?.getBoundingClientRect();
    document.body.style.setProperty("--rail", rail ? `${rail.width}px` : "");
    if (!waiting) return;
    document.title = waiting.title;
    show(held ? withSteadyParts(waiting.body, served, pointedAt + 1) : waiting.body);
    if (!held) waiting = undefined;
  }

  /** Returns what went wrong, if anything did. */
  async function fetchVersion(): Promise<string | undefined> {
    const own = ++requests;
    const url = new URL(location.href);
    for (const item of new Set([...changed, ...all(`${STEADY}:hover .item:has(.action)`)])) {
      url.searchParams.append("keep", item.id.replace("item-", ""));
    }
    const response = await request(url.href, { headers: { "If-None-Match": etag } });
    if (response.redirected) location.replace(response.url);
    if (response.redirected || response.status === 304) return undefined;
    const source = await response.text();
    if (!response.ok) return `Disconnected. ${source}`;
    // A later request may have seen a later state.
    if (own !== requests) return undefined;
    const next = new DOMParser().parseFromString(source, "text/html");
    waiting = next.body.isEqualNode(served) ? undefined : next;
    etag = response.headers.get("ETag") ?? "";
    return undefined;
  }

  async function refresh(changedItem: Element | null = null): Promise<void> {
    if (changedItem) changed.add(changedItem);
    if (!document.hidden) showConnection(await fetchVersion().catch(() => "Disconnected"));
    showWaiting();
  }

  const poll = () => setTimeout(() => refresh().finally(poll), POLL_MS);

  document.addEventListener("pointerover", ({ pointerType }) => {
    tapped = pointerType === "touch";
    if (!tapped) showWaiting();
  });
  poll();
  return refresh;
}
