/** Shorter words are too often one slip from another word: "form" and "from", "of" and "off". */
const SHORTEST_MISTYPED = 6;
/** Any lost letter counts only in a word this long, or "contact" would pass for "contract". */
const SHORTEST_WITH_LOST_LETTER = 9;

/**
 * Whether two texts are the same but for one slip inside a word: two letters swapped, or one doubled or lost.
 * A letter in place of another is left out, since it so often makes another word: "string", "spring".
 */
export function differByTypo(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (long.length - short.length > 1) return false;
  let at = 0;
  while (at < short.length && short[at] === long[at]) at++;

  const before = /[a-z]*$/.exec(long.slice(Math.max(0, at - SHORTEST_WITH_LOST_LETTER), at))?.[0].length ?? 0;
  const after = /^[a-z]*/.exec(long.slice(at))?.[0].length ?? 0;
  if (before < 1 || after < 2 || before + after < SHORTEST_MISTYPED) return false;
  if (short.length === long.length) return short.slice(at) === `${long[at + 1]}${long[at]}${long.slice(at + 2)}`;
  const isSlip = long[at] === long[at - 1] || before + after >= SHORTEST_WITH_LOST_LETTER;
  return isSlip && short.slice(at) === long.slice(at + 1);
}
