import { isRightToLeft } from "./direction.js";

/** A stretch of whole lines: prose in one direction, or anything whose layout needs a fixed width. */
export interface Passage {
  kind: "ltr" | "rtl" | "code";
  text: string;
}

const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;
const INDENTED = /^(?:\t| {2})/;
const LIST_ITEM = /^(?:[-*+•]|\d+[.)])\s/;
/** A prompt, a diff's hunk, a drawn box, or the end of a statement or block. */
const CODE = /^(?:\$|>>>|@@) |^\s*[\u2500-\u257f]|(?:(?<!\\)\{|\);|^\})\s*$/;
/** A bar that is no absolute value or condition, a tab, or a gap that is not just two spaces after a sentence. */
const COLUMNS = /\s\|\s|^\|.*\|\s*$|^[^|(){}]*[^\s|(){}]\|[^\s|]|\S\t|[^\s.?!] {2,}\S/;
/** Opens as a sentence does, and not with a label such as `ValueError:`. */
const SENTENCE_START = /^(?![\w.]+: )[\p{Lu}\p{Lo}]/u;
const SENTENCE_END = /(?:[.?!。？！：]|(?<![)\]]):)\s*$|[.?!] +\p{Lu}/u;

const isSentence = (line: string): boolean =>
  !COLUMNS.test(line) && (isRightToLeft(line) || (SENTENCE_START.test(line) && SENTENCE_END.test(line)));

function hasLayout(lines: readonly string[]): boolean {
  const listStart = lines.findIndex((line) => LIST_ITEM.test(line));
  // Under a list item, indentation only continues the list.
  const beforeList = listStart < 0 ? lines : lines.slice(0, listStart);
  return (
    beforeList.some((line) => INDENTED.test(line) && !isRightToLeft(line)) ||
    lines.some((line) => CODE.test(line) && !isRightToLeft(line)) ||
    (lines.length > 1 && lines.filter((line) => COLUMNS.test(line)).length > 1)
  );
}

/** Cuts a text where its layout changes. Joined, the passages are the text, with `\n` ending each line. */
export function passagesOf(text: string): Passage[] {
  const passages: Passage[] = [];
  let paragraph: string[] = [];
  let fence: string | undefined;

  function add(line: string, isCode: boolean): void {
    const last = passages.at(-1);
    const kind = isCode ? "code" : isRightToLeft(line) ? "rtl" : "ltr";
    if (last && (last.kind === kind || !line.trim())) last.text += line;
    else passages.push({ kind, text: line });
  }

  /** If it has a layout, all is code but the sentences that lead in and out. */
  function endParagraph(): void {
    const isCode = hasLayout(paragraph) ? paragraph.map((line) => !isSentence(line)) : [];
    const [first, last] = [isCode.indexOf(true), isCode.lastIndexOf(true)];
    for (const [index, line] of paragraph.entries()) add(line, index >= first && index <= last);
    paragraph = [];
  }

  for (const line of text.replace(/\r\n?/g, "\n").match(/[^\n]+\n?|\n/g) ?? []) {
    const marks = FENCE.exec(line)?.[1];
    if (fence || marks || !line.trim()) {
      endParagraph();
      add(line, Boolean(fence ?? marks));
      fence = fence && marks?.startsWith(fence) && line.trim() === marks ? undefined : (fence ?? marks);
    } else paragraph.push(line);
  }
  endParagraph();
  return passages;
}
