/// <reference lib="dom" />

/** Finds rows by their text or by a mark in the legend. Others are dimmed, not hidden, so that the graph stays whole. */
export function enableSearch(): void {
  const input = document.querySelector<HTMLInputElement>("#search");
  const output = document.getElementById("matches");
  if (!input || !output) return;

  /** Thousands of highlighted ranges slow typing, so only the matches around the current one get them. */
  const HIGHLIGHT_REACH = 20;
  let mark: string | undefined;
  let words: RegExp[] = [];
  let matches: Element[] = [];
  let position = 0;

  const contentOf = (row: Element) => row.querySelector(".content") ?? row;

  function isMatch(row: Element): boolean {
    if (mark !== undefined && !row.querySelector(`[data-mark="${CSS.escape(mark)}"]`)) return false;
    const text = contentOf(row).textContent ?? "";
    return words.every((word) => text.search(word) >= 0);
  }

  function rangesIn(row: Element): StaticRange[] {
    const ranges: StaticRange[] = [];
    const walker = document.createTreeWalker(contentOf(row), NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const text = node.textContent ?? "";
      for (const { index, 0: found } of words.flatMap((word) => [...text.matchAll(word)])) {
        const endOffset = index + found.length;
        ranges.push(new StaticRange({ startContainer: node, startOffset: index, endContainer: node, endOffset }));
      }
    }
    return ranges;
  }

  const isSearching = () => words.length > 0 || mark !== undefined;

  const report = () => {
    const count = matches.length > 0 ? `${position + 1} of ${matches.length}` : "No matches";
    output.textContent = isSearching() ? count : "";
    const highlight = new Highlight();
    const nearby = matches.slice(Math.max(0, position - HIGHLIGHT_REACH), position + HIGHLIGHT_REACH);
    for (const range of nearby.flatMap(rangesIn)) highlight.add(range);
    CSS.highlights.set("found", highlight);
  };

  const findMatches = () => {
    const typed = input.value.match(/\S+/g) ?? [];
    words = typed.map((word) => new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi"));
    matches = [];
    for (const row of document.querySelectorAll(".row")) {
      const matched = isSearching() && isMatch(row);
      row.toggleAttribute("data-dimmed", isSearching() && !matched);
      if (matched) matches.push(row);
    }
    for (const button of document.querySelectorAll<HTMLButtonElement>("#previous, #next")) {
      button.disabled = matches.length === 0;
    }
    for (const button of document.querySelectorAll<HTMLButtonElement>(".legend button")) {
      button.setAttribute("aria-pressed", String(button.value === mark));
    }
  };

  function goTo(index: number): void {
    position = matches.length && (index + matches.length) % matches.length;
    report();
    const row = matches[position];
    if (!row) return;
    document.querySelector(".row[aria-current]")?.removeAttribute("aria-current");
    row.setAttribute("aria-current", "true");
    row.toggleAttribute("data-open", true);
    row.scrollIntoView({ block: "nearest" });
  }

  function restart(): void {
    findMatches();
    goTo(0);
  }

  input.addEventListener("input", restart);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter") goTo(position + (event.shiftKey ? -1 : 1));
    if (event.key !== "Escape") return;
    input.value = "";
    mark = undefined;
    restart();
    input.blur();
  });
  document.getElementById("previous")?.addEventListener("click", () => goTo(position - 1));
  document.getElementById("next")?.addEventListener("click", () => goTo(position + 1));
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest<HTMLButtonElement>(".legend button");
    if (!button) return;
    mark = button.value === mark ? undefined : button.value;
    restart();
  });
  document.addEventListener("patched", () => {
    findMatches();
    report();
  });
}
