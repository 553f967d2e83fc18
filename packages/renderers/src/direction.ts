const RIGHT_TO_LEFT_LETTERS = String.raw`\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}`;
export const RIGHT_TO_LEFT = new RegExp(`[${RIGHT_TO_LEFT_LETTERS}]`, "u");
/** A right-to-left word, or a line break. The hyphen of a Hebrew prefix is its own, and no minus sign. */
const RUN_BREAK = new RegExp(`([${RIGHT_TO_LEFT_LETTERS}]+-?|\\n)`, "u");
/** From a first word to a last, with the signs that lean on them: `--force`, `./a.ts`, `C++`, `(1 + 2) * 3`, `5%`. */
const WORDS = /(?:(?<![-+~./\\$@#_([])[-+~./\\$@#_([]+)?[\p{L}\p{N}](?:.*[\p{L}\p{N}])?[\p{M}+#%/\\_*()[\]]*/u;

export const INLINE_CODE = /(`[^`\n]+`)/g;

/**
 * Whether a paragraph reads from the right: its first word does, or most of its words do. The browser's own rule
 * looks at the first letter alone, and technical prose often opens with a Latin name.
 */
export function isRightToLeft(text: string): boolean {
  if (!RIGHT_TO_LEFT.test(text)) return false;
  const words = text.replace(INLINE_CODE, " ").match(/\p{L}\S*/gu) ?? [];
  const fromRight = words.map((word) => RIGHT_TO_LEFT.test(word.slice(0, 2)));
  return fromRight[0] === true || 2 * fromRight.filter(Boolean).length > words.length;
}

/** A bracket whose partner lies among the right-to-left words belongs to them. */
function withoutLoneBrackets(run: string): string {
  const open = run.replace(/[^([]/g, "").length - run.replace(/[^)\]]/g, "").length;
  return open === 0 ? run : run.replace(open > 0 ? /^[([]|[([]$/ : /[)\]]$/, "");
}

/**
 * Cuts a text that has right-to-left words, so that every second part is a run that must keep its own order. Left
 * alone, a browser shows `100 - 30 = 70` as `70 = 30 - 100` there, and `--force` as `force--`.
 */
export function splitLeftToRight(text: string): string[] {
  return text.split(RUN_BREAK).flatMap((between, index) => {
    const run = index % 2 ? "" : withoutLoneBrackets(WORDS.exec(between)?.[0] ?? "");
    const start = between.indexOf(run);
    return [between.slice(0, start), run, between.slice(start + run.length), ""];
  });
}
