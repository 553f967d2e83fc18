import { one, PATCHED } from "./dom.js";
import { patch } from "./patch.js";
import { keepingPlace } from "./place.js";

const POLL_MS = 1000;
/** A server that is suspended, or behind a broken tunnel, holds the connection open and says nothing. */
const SILENCE_MS = 5000;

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

/** Keeps the page equal to what its URL serves. Returns a function that discards any version fetched but not shown. */
export function followChanges(): () => void {
  let served = document.body.cloneNode(true);
  let etag = "";
  let waiting: Document | undefined;
  let discarded = 0;
  /** A tap leaves `:hover` behind, though no pointer rests there. */
  let tapped = false;

  function showWaiting(): void {
    const next = waiting;
    const held = next !== undefined && !tapped && one("[data-steady]:hover") !== null;
    document.body.toggleAttribute("data-held", held);
    if (!next || held) return;
    waiting = undefined;
    keepingPlace(() => {
      patch(document.body, next.body, served);
      document.dispatchEvent(new Event(PATCHED));
    });
    served = next.body;
    document.title = next.title;
  }

  /** Returns what went wrong, if anything did. */
  async function refresh(): Promise<string | undefined> {
    const discardedBefore = discarded;
    const response = await request(location.href, { headers: { "If-None-Match": etag } });
    if (response.status === 304) return undefined;
    const source = await response.text();
    if (!response.ok) return `Disconnected. ${source}`;
    if (discarded !== discardedBefore) return undefined;
    const next = new DOMParser().parseFromString(source, "text/html");
    waiting = next.body.isEqualNode(served) ? undefined : next;
    etag = response.headers.get("ETag") ?? "";
    return undefined;
  }

  async function poll(): Promise<void> {
    if (!document.hidden) showConnection(await refresh().catch(() => "Disconnected"));
    setTimeout(poll, POLL_MS);
    showWaiting();
  }

  document.addEventListener("pointerover", ({ pointerType }) => {
    tapped = pointerType === "touch";
    if (!tapped) showWaiting();
  });
  setTimeout(poll, POLL_MS);

  return () => {
    discarded++;
    waiting = undefined;
    etag = "";
  };
}
