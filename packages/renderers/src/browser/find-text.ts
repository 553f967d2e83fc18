/** Latin, Greek and Cyrillic accents, and the vowel marks of Hebrew and Arabic. */
const ACCENTS = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]/gu;

export const fold = (text: string): string =>
  text.normalize("NFKD").toLowerCase().replace(ACCENTS, "").replaceAll("ß", "ss").replaceAll("ς", "σ");

/** For each unit of the folded text, and for its end, the offset in the text that it came from. */
function origins(text: string): number[] {
  const offsets: number[] = [];
  let offset = 0;
  for (const character of text) {
    const units = character < "\x80" ? 1 : fold(character).length;
    for (let unit = 0; unit < units; unit++) offsets.push(offset);
    offset += character.length;
  }
  offsets.push(offset);
  return offsets;
}

/** Where each folded word occurs in an element, word by word. */
export function rangesOf(words: readonly string[], within: Element): StaticRange[][] {
  const found = words.map((): StaticRange[] => []);
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.textContent ?? "";
    const folded = fold(text);
    let offsets: number[] | undefined;
    for (const [index, word] of words.entries()) {
      for (let at = folded.indexOf(word); at >= 0; at = folded.indexOf(word, at + word.length)) {
        offsets ??= origins(text);
        const [startOffset = 0, endOffset = 0] = [offsets[at], offsets[at + word.length]];
        found[index]?.push(new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset }));
      }
    }
  }
  return found;
}

/** Clear of the toolbar above, and of the window's edge below. */
const MARGIN = 72;

/** Scrolls the window, and any wide code or table, until the range shows. */
export function reveal({ startContainer, startOffset, endOffset }: StaticRange): void {
  const range = new Range();
  range.setStart(startContainer, startOffset);
  range.setEnd(startContainer, endOffset);
  const box = startContainer.parentElement?.closest("pre, .document");
  const { left, right, top, bottom } = range.getBoundingClientRect();
  const edges = box?.getBoundingClientRect();
  if (edges && (left < edges.left || right > edges.right)) box?.scrollBy(left - edges.left - edges.width / 3, 0);
  if (top < MARGIN || bottom > innerHeight - MARGIN) scrollBy(0, top - innerHeight / 2);
}
