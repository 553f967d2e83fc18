import { type Reading, read } from "@x/similarity";

/** A thought as the detector remembers it. */
export interface SeenThought extends Pick<Reading, "text" | "keys" | "form" | "isShort"> {
  number: number;
  isRevision: boolean;
  /** The `count` of its cycle, or 0. */
  warnings: number;
}

/** The one set of synonyms that the detector knows: a model that cannot stop checking finds a new verb each time. */
const CHECKING =
  /\b(?:(?:double|triple|sanity)[- ]|re-?)?(?:check|verif[yi]|confirm)(?:e?[ds]|ing)?\b|\b(?:mak(?:e|ing) sure|see (?=if|whether))/gi;

/** Ways to say "again" and "now" that `read` would take for subject matter. */
const ONCE_MORE =
  /\b(?:once more|one more time|(?:as|like) I said|novamente|de novo|agora|otra vez|de nuevo|ahora|encore|maintenant|noch (?:ein)?mal|erneut|jetzt)\b|ещё раз|снова|теперь|再次?|重新|もう一度|다시/gi;
/** "Next, I will…", "Wait, let me…" */
const INTERJECTION = /(?<=^|[.!?] )(?:(?:[a-z]{2,9}|first of all)[,!] ){1,3}(?=(?:let|I|we|it|the|that)\b)/gi;

/** Reads a thought without what a model says while it hesitates. */
export function readThought(text: string): Reading {
  const plain = text.replace(INTERJECTION, "").replace(ONCE_MORE, " ");
  return read(plain.replace(CHECKING, text === text.toUpperCase() ? "CHECK " : "check "));
}
