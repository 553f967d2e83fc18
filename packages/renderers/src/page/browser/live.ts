/// <reference lib="dom" />

/**
 * Keeps the page equal to what its URL serves. It compares the new version with the last one served, not with what
 * is shown, and replaces only what differs, so the scroll position, search, focus and unfolded rows all stay.
 */
export function followChanges(): void {
  const POLL_MS = 1000;
  let served: Element = document.body.cloneNode(true) as Element;
  let etag = "";

  /** Elements marked `data-patch` stay and have their children patched; any other is replaced whole. */
  function patch(shown: Element, before: Element, after: Element): void {
    if (before.isEqualNode(after)) return;
    if (!before.hasAttribute("data-patch") || !after.hasAttribute("data-patch")) {
      shown.replaceWith(after.cloneNode(true));
      return;
    }
    shown.className = after.className;
    const shownChildren = [...shown.children];
    [...after.children].forEach((child, index) => {
      const shownChild = shownChildren[index];
      const beforeChild = before.children[index];
      if (shownChild && beforeChild) patch(shownChild, beforeChild, child);
      else shown.append(child.cloneNode(true));
    });
    for (const gone of shownChildren.slice(after.children.length, before.children.length)) gone.remove();
  }

  function show(source: string): void {
    const next = new DOMParser().parseFromString(source, "text/html");
    const page = document.documentElement;
    const atEnd = scrollY > 0 && page.scrollHeight - scrollY - innerHeight < 8;
    // The browser's own scroll anchoring gives up when the element that it chose is replaced; a row never is.
    const anchor = scrollY > 0 ? document.elementFromPoint(innerWidth / 3, innerHeight / 2)?.closest(".row") : null;
    const anchorTop = anchor?.getBoundingClientRect().top ?? 0;
    patch(document.body, served, next.body);
    served = next.body;
    document.title = next.title;
    document.dispatchEvent(new Event("patched"));
    if (atEnd) scrollTo(0, page.scrollHeight);
    else if (anchor) scrollBy(0, anchor.getBoundingClientRect().top - anchorTop);
  }

  async function refresh(): Promise<string> {
    const response = await fetch(location.href, { cache: "no-store", headers: { "If-None-Match": etag } });
    if (response.status === 304) return "Live";
    if (!response.ok) return response.text();
    show(await response.text());
    etag = response.headers.get("ETag") ?? "";
    return "Live";
  }

  async function poll(): Promise<void> {
    const state = document.hidden ? undefined : await refresh().catch(() => "Disconnected");
    const connection = document.getElementById("connection");
    if (state && connection && connection.textContent !== state) {
      connection.textContent = state;
      connection.toggleAttribute("data-lost", state !== "Live");
    }
    setTimeout(poll, POLL_MS);
  }

  setTimeout(poll, POLL_MS);
}
