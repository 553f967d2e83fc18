/** Longer strings are data, and seldom come twice. */
const LONGEST_WORD = 80;

/**
 * Remembers what `work` gives for up to `max` words, then starts afresh. It runs for every word of every text, where
 * the bookkeeping of a least-recently-used cache would cost more than the look-up.
 */
export function perWord<Result extends NonNullable<unknown>>(
  work: (word: string) => Result,
  max: number,
): (word: string) => Result {
  const remembered = new Map<string, Result>();
  return (word) => {
    const known = remembered.get(word);
    if (known !== undefined) return known;
    if (word.length > LONGEST_WORD) return work(word);
    if (remembered.size >= max) remembered.clear();
    // A word cut from a long text keeps that whole text alive. Joined to another string and cut again, it is a copy.
    const copy = ` ${word}`.slice(1);
    const result = work(copy);
    remembered.set(copy, result);
    return result;
  };
}
