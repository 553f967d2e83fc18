import { all, chosenRow, onClick, one, onPatched, select } from "./dom.js";
import { fold, rangesOf, reveal } from "./find-text.js";

/** Thousands of highlighted ranges slow typing, so only the matches around the current one get them. */
const HIGHLIGHT_REACH = 20;

const contentOf = (row: Element) => row.querySelector(".content") ?? row;
const legendButtons = () => all<HTMLButtonElement>(".legend button");

/** Finds rows by their text or by a mark in the legend. Others are dimmed, not hidden, so that the graph stays whole. */
export function enableSearch(): void {
  const input = one<HTMLInputElement>("#search");
  const output = one("#matches");
  if (!input || !output) return;

  let mark: string | undefined;
  let words: string[] = [];
  let matches: Element[] = [];
  let position = 0;
  const foldedTexts = new Map<Element, string>();

  function textOf(row: Element): string {
    const text = foldedTexts.get(row) ?? fold(contentOf(row).textContent ?? "");
    foldedTexts.set(row, text);
    return text;
  }

  const isMatch = (row: Element) =>
    (mark === undefined || row.querySelector(`[data-mark="${CSS.escape(mark)}"]`) !== null) &&
    words.every((word) => textOf(row).includes(word));

  const isSearching = () => words.length > 0 || mark !== undefined;

  const report = () => {
    const count = matches.length > 0 ? `${position + 1} of ${matches.length}` : "No matches";
    output.textContent = isSearching() ? count : "";
    const nearby = matches.slice(Math.max(0, position - HIGHLIGHT_REACH), position + HIGHLIGHT_REACH);
    const highlight = new Highlight();
    for (const range of nearby.flatMap((row) => rangesOf(words, contentOf(row)).flat())) highlight.add(range);
    CSS.highlights.set("found", highlight);
  };

  const findMatches = () => {
    words = fold(input.value).match(/\S+/g) ?? [];
    for (const row of all(".row")) row.toggleAttribute("data-dimmed", !isMatch(row));
    matches = isSearching() ? all(".row:not([data-dimmed])") : [];
    for (const button of all<HTMLButtonElement>("#previous, #next")) button.disabled = matches.length === 0;
    for (const button of legendButtons()) button.ariaPressed = String(button.value === mark);
  };

  function goTo(index: number): void {
    position = matches.length && (index + matches.length) % matches.length;
    report();
    const row = matches[position];
    if (!row) return;
    select(row);
    row.scrollIntoView({ block: "nearest" });
    // The word that occurs least tells best which part of a long text is meant.
    const range = rangesOf(words, contentOf(row)).sort((a, b) => a.length - b.length)[0]?.[0];
    if (range) reveal(range);
    else if (mark !== undefined) row.querySelector(".marks")?.scrollIntoView({ block: "nearest" });
  }

  function restart(): void {
    // For a reader who follows a link and comes back.
    history.replaceState({ search: input?.value }, "");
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
  onClick("#previous", () => goTo(position - 1));
  onClick("#next", () => goTo(position + 1));
  onClick(".legend button", (button) => {
    const value = button.getAttribute("value") ?? undefined;
    mark = value === mark ? undefined : value;
    restart();
  });
  onPatched(() => {
    const current = matches[position];
    // With its button gone, nothing could turn the filter off.
    if (!legendButtons().some(({ value }) => value === mark)) mark = undefined;
    foldedTexts.clear();
    findMatches();
    position = Math.max(0, current ? matches.indexOf(current) : 0);
    report();
  });

  if (history.state?.search !== undefined) {
    input.value = history.state.search;
    findMatches();
    report();
    return;
  }
  // A link from a search elsewhere gives its words, and may name a row. That row need not hold them all.
  const asked = new URLSearchParams(location.search).get("q")?.match(/\S+/g);
  if (!asked) return;
  const heldBy = (row: Element) => asked.filter((word) => textOf(row).includes(fold(word)));
  const linked =
    chosenRow() ?? all(".row").reduce((best, row) => (heldBy(row).length > heldBy(best).length ? row : best));
  input.value = heldBy(linked).join(" ");
  findMatches();
  // After the browser's own jump to the anchor.
  addEventListener("load", () => requestAnimationFrame(() => goTo(matches.indexOf(linked))));
}
