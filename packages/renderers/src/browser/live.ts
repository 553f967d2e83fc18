// The script of a live page. It keeps the page equal to what its URL serves.
import { all, onClick, one, PATCHED } from "./dom.js";
import { patch } from "./patch.js";

const POLL_MS = 1000;
/** A server that is suspended, or behind a broken tunnel, holds the connection open and says nothing. */
const SILENCE_MS = 5000;
/** Marks a part of the page that must not move under the pointer. */
const STEADY = "[data-steady]";

const { body, documentElement: page } = document;
let served = body.cloneNode(true) as HTMLElement;
let etag = "";
let waiting: Document | undefined;
let requests = 0;
/** The items that the reader has changed. The server is asked to go on listing them, so that a slip can be undone. */
const changed = new Set<Element>();
/** A tap leaves `:hover` behind, though no pointer rests there. */
let tapped = false;

/** Fails if the server has not begun to answer in time. A long page may take longer to arrive. */
function request(url: URL | string, init: RequestInit): Promise<Response> {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), SILENCE_MS);
  return fetch(url, { ...init, cache: "no-store", signal: silence.signal }).finally(() => clearTimeout(timer));
}

/** Leaves the reader's row, focus and place at the end as they were. */
function show(next: HTMLElement): void {
  if (next.isEqualNode(served)) return;
  const follows = one("#timeline") && scrollY > 0 && page.scrollHeight - scrollY - innerHeight < 8;
  const middle = scrollY > 0 ? document.elementFromPoint(innerWidth / 3, innerHeight / 2) : null;
  const anchor = one(".row:hover") ?? middle?.closest(".row");
  const top = anchor?.getBoundingClientRect().top ?? 0;
  const focused = document.activeElement;
  patch(body, next, served);
  served = next;
  document.dispatchEvent(new Event(PATCHED));
  // An element loses the focus when it is moved.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
  if (follows) scrollTo(0, page.scrollHeight);
  else if (anchor?.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - top);
}

/** The next version, with the same items in its first steady parts as before. What follows a part cannot move it. */
function withSteadyParts(next: HTMLElement, count: number): HTMLElement {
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

function showWaiting(): void {
  const pointedAt = tapped ? -1 : all(STEADY).findIndex((part) => part.matches(":hover"));
  const held = waiting !== undefined && pointedAt >= 0;
  body.toggleAttribute("data-held", held);
  // A page that got shorter could scroll.
  body.style.minHeight = held ? `${body.offsetHeight}px` : "";
  // A new lane would push aside the text under the pointer, so until that leaves, the lanes close up.
  const rail = tapped ? undefined : one(":hover > .rail")?.getBoundingClientRect();
  body.style.setProperty("--rail", rail ? `${rail.width}px` : "");
  if (!waiting) return;
  document.title = waiting.title;
  show(held ? withSteadyParts(waiting.body, pointedAt + 1) : waiting.body);
  if (!held) waiting = undefined;
}

/** Returns the state of the connection. */
async function fetchVersion(): Promise<string> {
  const own = ++requests;
  const url = new URL(location.href);
  for (const item of new Set([...changed, ...all(`${STEADY}:hover .item:has(.action)`)])) {
    url.searchParams.append("keep", item.id.replace("item-", ""));
  }
  const response = await request(url, { headers: { "If-None-Match": etag } });
  if (response.redirected) location.replace(response.url);
  if (response.redirected || response.status === 304) return "Live";
  const source = await response.text();
  if (!response.ok) return `Disconnected. ${source}`;
  // A later request may have seen a later state.
  if (own === requests) {
    const next = new DOMParser().parseFromString(source, "text/html");
    waiting = next.body.isEqualNode(served) ? undefined : next;
    etag = response.headers.get("ETag") ?? "";
  }
  return "Live";
}

async function refresh(): Promise<void> {
  const notice = one("#connection");
  if (notice && !document.hidden) {
    const state = await fetchVersion().catch(() => "Disconnected");
    if (notice.textContent !== state) notice.textContent = state;
    notice.toggleAttribute("data-lost", state !== "Live");
  }
  showWaiting();
}

const poll = () => setTimeout(() => refresh().finally(poll), POLL_MS);
poll();

document.addEventListener("pointerover", ({ pointerType }) => {
  tapped = pointerType === "touch";
  if (!tapped) showWaiting();
});

/** Returns what went wrong, or else an empty text. */
async function post(path = ""): Promise<string> {
  const response = await request(`./${path}`, { method: "POST" }).catch(() => undefined);
  if (!response) return "The server did not answer.";
  return response.ok ? "" : response.text();
}

// A button changes nothing on the page itself. It asks the server to, and the page then shows what is stored.
onClick(".action", async (button, { detail: clicks }) => {
  // The second half of a double click would undo the first.
  if (clicks > 1 || button.ariaBusy) return;
  button.ariaBusy = "true";
  one("#problem")?.replaceChildren(await post(button.dataset.path));
  const item = button.closest(".item");
  if (item) changed.add(item);
  await refresh();
  button.ariaBusy = null;
});
