const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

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
