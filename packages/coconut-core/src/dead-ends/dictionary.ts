import { fold, perWord, terms } from "@x/similarity";
import type { Action, Cue, Language } from "./languages/language.js";
import { compile, isAction, isCue, type Lexicon, UNSPACED } from "./lexicon.js";

/** A stem that says what a step is about. */
export interface Term {
  stem: string;
  /** The same for synonyms. */
  meaning: string;
  synonyms: string[];
  /** Capitalised, or part of an identifier. */
  isName: boolean;
  isGeneral: boolean;
}

export interface Word {
  /** In lower case. */
  text: string;
  kind: Cue | "action" | "term" | "number" | "stop";
  actions: Action[];
  /** An action has these too, since it may turn out to be a noun: "the merge step". */
  terms: Term[];
}

/** What a token or a phrase can be in one language. */
export interface Senses {
  /** Spelt as the word lists spell it. */
  entry: string;
  isListed: boolean;
  /** What may follow it to make a listed phrase. */
  tails: string[][];
  word: Word;
  /** Where it starts a sentence, and a capital letter does not make it a name. */
  opening: Word;
  /** After an article or a preposition. */
  governed: Word;
}

/** Reads the tokens of one language. */
export interface Dictionary {
  language: Language;
  cut(run: string): string[];
  read(token: string): Senses;
  /** Whether the language has a role for a word. Much cheaper than reading it. */
  lists(token: string): boolean;
}

/** Tokens kept for one language, at about 500 bytes each. They make a thought several times quicker to read. */
const REMEMBERED_TOKENS = 8_000;
/** Longer tokens are data, not words. */
const LONGEST_TOKEN = 80;

const PUNCTUATION = /^(?:([.!?;\n。])|[,:、—–]| - )$/;
const IDENTIFIER = /\w[_.]\w|[a-zA-Z][A-Z]|[a-z]\d/;
const NUMBER = /^v?\d[\d.]*(?:e_?\d+|[a-z]{1,2})?$/;

export function createDictionary(language: Language): Dictionary {
  const lexicon = compile(language);
  return {
    language,
    cut: lexicon.cut,
    read: perWord((token) => readToken(token.slice(0, LONGEST_TOKEN), lexicon), REMEMBERED_TOKENS),
    lists: perWord((token) => lexicon.roles(entryOf(token.slice(0, LONGEST_TOKEN))) !== undefined, REMEMBERED_TOKENS),
  };
}

const entryOf = (token: string): string => fold(token).replace(/[ -]/g, "_");

function readToken(token: string, lexicon: Lexicon): Senses {
  const text = token.toLowerCase();
  const entry = entryOf(token);
  const roles = lexicon.roles(entry) ?? [];
  const actions = roles.filter(isAction);
  const cue = roles.find(isCue) ?? (roles.includes("adjective") ? "filler" : undefined);
  const bare = (kind: Word["kind"]): Word => ({ text, kind, actions, terms: [] });
  const asTerm = (isCapitalised: boolean): Word => {
    const found = termsOf(token, entry, lexicon, isCapitalised || IDENTIFIER.test(token));
    if (actions.length > 0) return { text, kind: "action", actions, terms: found };
    return found.length > 0 ? { text, kind: "term", actions, terms: found } : bare("filler");
  };

  const punctuation = PUNCTUATION.exec(token);
  const kind = punctuation ? (punctuation[1] ? "stop" : "break") : NUMBER.test(entry) ? "number" : cue;
  const opening = kind ? bare(kind) : asTerm(false);
  // "Go" is a name, though "go" says nothing.
  const word = /^[A-Z]./.test(token) && (!kind || kind === "filler") ? asTerm(true) : opening;
  const governed = roles.includes("adjective") ? asTerm(false) : word;
  const isListed = roles.length > 0 || (token.includes(" ") && lexicon.meaning(entry) !== undefined);
  return { entry, isListed, tails: lexicon.tails(entry), word, opening, governed };
}

function termsOf(token: string, entry: string, lexicon: Lexicon, isName: boolean): Term[] {
  const term = (stem: string, listedAs: string): Term => {
    const meaning = lexicon.meaning(listedAs) ?? stem;
    const isGeneral = lexicon.roles(listedAs)?.includes("general") ?? false;
    return { stem, meaning, synonyms: lexicon.synonyms(meaning), isName, isGeneral };
  };
  const { endings } = lexicon.language;
  const stems = terms(endings ? token.replace(endings, " ") : token);
  if (UNSPACED.test(token)) return stems.map((stem) => term(stem, stem));
  if (stems.length === 1 || lexicon.meaning(entry)) return stems.slice(-1).map((stem) => term(stem, entry));
  // An identifier comes whole and then in parts. The parts say the same, and also match the words of a sentence.
  return (IDENTIFIER.test(token) && !/[ -]/.test(token) ? stems.slice(1) : stems).map((stem) => term(stem, stem));
}
