import {
  fold,
  isIdentifier,
  isNegation,
  isStopWord,
  perWord,
  read,
  stem,
  type Token,
  terms,
  wordList,
  words as wordsIn,
} from "@x/similarity";
import { ACTIONS, ENGLISH, type Role, SPACED, SYNONYMS, UNSPACED } from "./vocabulary.js";
import { NAMED, SLIGHT, weightOf } from "./weight.js";

/** A path says where a change is made, and other changes are made there too. Only its last part is kept. */
const FOLDERS = /(?<![\w./-])(?:[\w.-]{0,60}\/){1,12}(?=[\w-]{1,60}\.\w)/g;
/** The dot of `sync.Map`, and not that of a file's name or a version. */
const MEMBER_DOT =
  /(?<=[a-z)])\.(?=[a-z_])(?!(?:[\w-]{1,20}\.)?(?:[cm]?[jt]sx?|py|go|rs|java|rb|json|ya?ml|toml|md)\b)/gi;
/** What is quoted, or has a dot, a colon, a sign or brackets in it as prose has not. */
const CODE =
  /`[^`]{1,200}`|(?<![\w-])(?:(?:--|@|(?<!\S)\.)[\w-]+|[\w-]{1,60}(?:[.:=]{1,2}[a-z][\w-]*|\([^()]{0,200}\)|=\S{1,60}){1,8})/gi;
/** In `torch.nn.utils.clip`, all but the last name only say where that is found. */
const QUALIFIER = /\b\w{1,60}(?=(?:\.|::)[a-z_])/gi;
const QUALIFIER_WEIGHT = 0.5;
const ASIDE = /\([^()]{1,200}\)/g;

const REMEMBERED = 10_000;

export interface Word {
  written: string;
  /** Its place in the sentence. */
  at: number;
  key: string;
  /** The keys of the words on either side of it, articles apart. Words that share one fill the same slot. */
  beside: [string?, string?];
  /** The keys of an identifier's parts. */
  parts: string[];
  roles: Role[];
  /** 0 for grammar. */
  weight: number;
  isBreak: boolean;
  /** Its sentence is not in English. */
  isForeign: boolean;
}

export const isVerb = (role: Role): boolean => role === "look" || ACTIONS.some((action) => action === role);

function indexOf(table: Partial<Record<Role, string>>, keyOf = (word: string, _role: Role) => word) {
  const index = new Map<string, Role[]>();
  for (const [role, words] of Object.entries(table) as [Role, string][]) {
    for (const key of wordList(words).map((word) => keyOf(word, role)))
      index.set(key, [...(index.get(key) ?? []), role]);
  }
  return index;
}

/** A verb is listed under its stem, marked so as not to be taken for a word as written. */
const verbKey = (phrase: string) => `~${phrase.replace(/^[^_]+/, stem)}`;

function compile() {
  const unspaced = indexOf(UNSPACED);
  const synonyms = wordList(SYNONYMS).map((group) => group.split("/").map(stem));
  return {
    english: indexOf(ENGLISH, (word, role) => (isVerb(role) ? verbKey(word) : word)),
    pairEnds: new Set(Object.values(ENGLISH).flatMap((words) => words.match(/(?<=_)\w+/g) ?? [])),
    spaced: indexOf(SPACED, fold),
    unspaced,
    unspacedWord: new RegExp([...unspaced.keys()].join("|"), "g"),
    synonyms: new Map(synonyms.flatMap((group) => group.map((key) => [key, group[0]]))),
  };
}

let compiled: ReturnType<typeof compile> | undefined;

function lists() {
  compiled ??= compile();
  return compiled;
}

const englishRoles = perWord(
  (phrase) => lists().english.get(phrase) ?? lists().english.get(verbKey(phrase)) ?? [],
  REMEMBERED,
);

const foreignRoles = perWord((word): Role[] => {
  // French and Italian glue a short word on: "d'augmenter".
  const plain = fold(word).replace(/^\w{1,2}['’]/, "");
  const starts = Array.from({ length: Math.min(plain.length, 12) }, (_, at) => `${plain.slice(0, at + 1)}*`);
  return [plain, ...starts].flatMap((key) => lists().spaced.get(key) ?? []);
}, REMEMBERED);

/** The stem, or that of the first of its synonyms. */
const meaningOf = (key: string): string => lists().synonyms.get(key) ?? key;

const unpunctuated = (span: string) => span.replace(/[:;!?]|,(?!\d)/g, " ");

function weigh({ word, key, kind }: Token, roles: Role[], asCode: number | undefined): number {
  const isGrammar = kind === "stop" || kind === "negation" || isStopWord(word) || !roles.every(isVerb);
  if (isGrammar || kind === "symbol" || kind === "break") return 0;
  if (roles.length > 0) return SLIGHT;
  return weightOf(key) < 1 ? SLIGHT : (asCode ?? (kind === "name" || kind === "identifier" ? NAMED : weightOf(key)));
}

/** A sentence's words, each with what it does there. */
export function wordsOf(sentence: string): Word[] {
  const { unspaced, unspacedWord, pairEnds } = lists();
  // A listed word of an unspaced script stands in as `cjk_0`, so that it is not cut into pairs of characters.
  const setApart: string[] = [];
  const code = new Map<string, number>();
  const { tokens, language } = read(
    sentence
      .replace(FOLDERS, "")
      .replace(CODE, (span) => {
        const parted = unpunctuated(span).replace(MEMBER_DOT, " ");
        for (const word of wordsIn(parted)) code.set(word, NAMED);
        for (const [qualifier] of span.matchAll(QUALIFIER)) code.set(qualifier, QUALIFIER_WEIGHT);
        return parted;
      })
      .replace(ASIDE, unpunctuated)
      .replace(unspacedWord, (word) => ` cjk_${setApart.push(word) - 1} `),
  );
  const isForeign = language !== "en" || /[À-ÖØ-öø-ÿ]/.test(sentence) || setApart.length > 0;

  function rolesOf({ word, kind }: Token): Role[] {
    if (word.startsWith("cjk_")) return unspaced.get(setApart[Number(word.slice(4))] ?? "") ?? [];
    if (code.has(word) || kind === "name") return [];
    const [english, foreign] = [englishRoles(word.toLowerCase()), isForeign ? foreignRoles(word) : []];
    if (foreign.length + english.length === 0) return isNegation(word) ? ["verdict"] : [];
    return foreign.length > 0 ? foreign : english;
  }

  const words: Word[] = [];
  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    // Pairs seldom come twice, so looking each one up would empty the cache of words.
    const next = tokens[at + 1]?.word.toLowerCase() ?? "";
    const pair = pairEnds.has(next) ? englishRoles(`${token.word.toLowerCase()}_${next}`) : [];
    const roles = pair.length > 0 ? pair : rolesOf(token);
    if (pair.length > 0) at++;
    words.push({
      written: token.word,
      at: words.length,
      isForeign,
      beside: [],
      key: token.word.startsWith("cjk_") ? roles.join() : meaningOf(token.key),
      parts: isIdentifier(token.word) && roles.length === 0 ? terms(token.word).slice(1).map(meaningOf) : [],
      roles,
      weight: weigh(token, roles, code.get(token.word)),
      isBreak: token.kind === "break" && token.word !== ".",
    });
  }
  const placed = words.filter(({ written }) => !/^(?:the|an?)$/i.test(written));
  for (const [at, word] of placed.entries()) word.beside = [placed[at - 1]?.key, placed[at + 1]?.key];
  return words;
}
