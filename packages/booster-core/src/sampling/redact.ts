const REDACTED = "[key]";
/** Anything shorter is a placeholder for a local server ("x", "ollama"), and hiding it would damage ordinary text. */
const SHORTEST_SECRET = 8;
/** Providers' masks keep the first three or more characters of a key, and the last four. */
const SHOWN_TAIL = 4;
const SHOWN_ENDS = 7;
/** A run this long from the middle of a key does not turn up by chance. */
const SHOWN_RUN = 12;
const MASK = /[*•…]|\.\./;

/** Hides a key that a provider echoed, whether whole, cut short or partly masked. */
export function redactKey(text: string, key: string): string {
  if (key.length < SHORTEST_SECRET) return text;
  return text
    .replaceAll(key, REDACTED)
    .replace(/(?:[\w*•…-]|\.{2,})+/g, (word) => (revealsKey(word, key) ? REDACTED : word));
}

function revealsKey(word: string, key: string): boolean {
  const shortest = Math.min(word.length, key.length);
  let head = 0;
  while (head < shortest && word[head] === key[head]) head++;
  let tail = 0;
  while (tail < shortest && word.at(-1 - tail) === key.at(-1 - tail)) tail++;
  if (head + tail >= SHOWN_ENDS || (tail >= SHOWN_TAIL && MASK.test(word))) return true;

  for (let start = 0; start + SHOWN_RUN <= word.length; start++) {
    if (key.includes(word.slice(start, start + SHOWN_RUN))) return true;
  }
  return false;
}
