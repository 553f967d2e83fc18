import { fold } from "./fold.js";
import { looksEnglish } from "./languages.js";
import type { Reading } from "./reading.js";
import { isUnspaced } from "./tokenize.js";

const wordsOf = ({ tokens }: Reading) => tokens.filter(({ kind }) => kind !== "break").map(({ word }) => word);
const negationsIn = ({ tokens }: Reading) => tokens.filter(({ kind }) => kind === "negation").length;

/** Words in order, and single characters where a script has no spaces. */
function unitsOf({ text }: Reading): string[] {
  const runs = fold(text).match(/[^\s!-/:-@[-`{-~¡¿«»\u2010-\u206f\u3000-\u3003،؟।]+/g) ?? [];
  return runs.flatMap((run) => ([...run].some(isUnspaced) ? [...run] : run));
}

/**
 * Whether one text is the other with words put in, in a language whose filler is not known. Nothing then tells filler
 * from news, but for a negation.
 */
export function differsByUnknownWords(a: Reading, b: Reading): boolean {
  if (a.language === "en" && b.language === "en" && looksEnglish(wordsOf(a))) return false;
  if (negationsIn(a) !== negationsIn(b)) return false;
  const [shorter = [], longer = []] = [unitsOf(a), unitsOf(b)].sort((one, other) => one.length - other.length);
  let found = 0;
  for (const unit of longer) if (unit === shorter[found]) found++;
  return found === shorter.length;
}
