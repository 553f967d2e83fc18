import { differsByUnknownWords, fold, isPast, type Reading } from "@x/similarity";

export const PLAN = /\b(?:check|whether|will|let|need|should|must|(?:going|have|has) to|try|\w+'ll)\b/i;
/** What leaves a matter open: a question, a guess or a plan. */
const OPEN = new RegExp(
  String.raw`[?？]|\b(?:may|maybe|might|could|perhaps|probably|likely|seems?)\b|${PLAN.source}`,
  "i",
);
/** A clause with no more keys than this is an item of a list. */
const LONGEST_ITEM = 3;

/** Whether the same matter has moved on, in words that `compare` finds no conflict in. */
export function movesOn(earlier: Reading, later: Reading): boolean {
  if (shortensList(earlier, later) || settles(earlier, later)) return true;
  return carriesOut(earlier, later) && !differsByUnknownWords(earlier, later);
}

/** "The cache is stale", after "The cache may be stale". "Restart it", after "I will restart it", is still the plan. */
function settles(earlier: Reading, later: Reading): boolean {
  if (OPEN.test(later.text) || !addsNoWord(earlier, later)) return false;
  // An unknown hedge is a word that has gone: any, but in an English order only the first.
  const hedges = [...earlier.keys].slice(
    0,
    later.language === "en" && !/\b(?:is|are)\b/.test(later.text) ? 1 : undefined,
  );
  if (!OPEN.test(earlier.text)) return later.isShort && hedges.some((key) => !later.keys.has(key));
  const opening = later.tokens.find(({ kind, key }) => kind === "word" || /^(?:the|it|there|i|we)(?:'ve)?$/.test(key));
  const marked = earlier.tokens.findIndex(({ word }) => OPEN.test(word));
  return opening?.key !== earlier.tokens.slice(marked + 1).find(({ kind }) => kind === "word")?.key;
}

/** "The tests are written", after "Write the tests". A long text changes its tenses in passing. */
function carriesOut(earlier: Reading, later: Reading): boolean {
  if (!later.isShort || OPEN.test(later.text)) return false;
  // "The port is open", after "Open the port".
  if (
    /^\w+ the /.test(earlier.text) &&
    / (?:is|are) /.test(later.text) &&
    [...later.keys].at(-1) === earlier.tokens[0]?.key
  )
    return true;
  const written = new Set(earlier.tokens.map(({ word }) => fold(word)));
  // The tenses of other languages are not known, so there any new form of a word may be one.
  const isForeign = (word: string) => later.language !== "en" || /[а-я]/.test(word);
  return later.tokens.some(({ word, kind }) => {
    const plain = fold(word);
    return !written.has(plain) && (isPast(plain) || (kind === "word" && isForeign(plain)));
  });
}

/** "Left: billing, mail", after "Left: auth, billing, mail". */
function shortensList(earlier: Reading, later: Reading): boolean {
  const items: string[][] = [[]];
  for (const { kind, key } of earlier.tokens) {
    if (kind === "break" || key === "and") items.push([]);
    else if (earlier.keys.has(key)) items.at(-1)?.push(key);
  }
  const isGone = (item: string[]) => item.length <= LONGEST_ITEM && item.some((key) => !later.keys.has(key));
  const isList = items.filter((item) => item.length > 0).length > 1;
  return isList && items.some(isGone) && addsNoWord(earlier, later);
}

const addsNoWord = (earlier: Reading, later: Reading): boolean => [...later.keys].every((key) => earlier.keys.has(key));
