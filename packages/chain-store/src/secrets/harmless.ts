// No list of the places where passwords go is ever complete. So of commands and edits, only what is known to be
// harmless is kept. These are the tests of one word.
import { looksRandom, MASK } from "./shapes.js";
import { isCommonWord } from "./vocabulary.js";

export interface MaskOptions {
  /** Whether a word is one of the project's own paths or names. */
  isKnown?(word: string): boolean;
}

/** The most letters and digits of a word that may be unknown. Few passwords are shorter than six. */
const MOST_UNKNOWN = 5;
const MAX_NAME_LENGTH = 200;

const FIGURE = /^[v~^<>=+-]{0,2}\d{1,5}(?:[.:,-]\d{1,5}){0,4}[a-z%]{0,3}$/i;
const TEST_WORD = /^(?:tests?|specs?)$/i;
const PATH = /^(?:~|\.{1,2}|\$\w+|[a-z]:)?[/\\]|[a-z\d*][/\\][\w.*]|[/\\]$|[\w*]\.[a-z]{1,5}(?::\d+)*$/;
/** Names of credentials, and of the things that are followed by one: `--user me:…`, `vault login …`. */
const CREDENTIAL =
  /pass(?!e[ds]|ing|ive|with)|pwd?(?![a-z])|secret|token(?!i[sz])|auth(?!ors?\b)|cred|keys?(?![a-z])|log[io]n|user(?!s)|(?<![a-z])(?:pin|otp|psk|salt|cookie|bearer|identified)(?![a-z])/i;

/** A variable, or the mask itself. Stricter than `mayBePlaceholder`, since `$ecret` or `{x9` may be a password. */
export const isSurePlaceholder = (word: string): boolean =>
  word === MASK || /^\$(?:\{\w+\}|(?:env:)?[A-Z_]+\d?|[a-z]{1,4})$/.test(word);

/** `HTTPServer_v2` gives HTTP, Server and v2. */
const piecesOf = (word: string): string[] => word.match(/[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+|[^\0-\x7f]+/g) ?? [];

/** Whether a word is built as the names of programs, files and functions are: of words, with few digits. */
export function isName(word: string): boolean {
  if (word.length > MAX_NAME_LENGTH || !/^[\w@$~*.:/\\[\]{}#+-]+$/.test(word)) return false;
  if (/(?:\d[a-z][^/]*){3}/i.test(word)) return false;
  return word.split(/[^a-z\d]+/i).every((part) => !looksRandom(part) && !/[a-z]{26}|\d{9}/i.test(part));
}

export const isPath = (word: string): boolean => PATH.test(word) && isName(word) && !/\w[@#$+]\D/.test(word);

export const namesCredential = (word: string): boolean => CREDENTIAL.test(word) && !isPath(word);

export function isHarmless(word: string, { isKnown }: MaskOptions): boolean {
  if (!/[a-z\d\x80-\uffff]/i.test(word) || isSurePlaceholder(word) || FIGURE.test(word) || isPath(word)) return true;
  const isSearchPath =
    word.includes(":") && word.split(":").every((part) => part === "." || isSurePlaceholder(part) || isPath(part));
  if (isSearchPath || isKnown?.(word)) return true;
  const pieces = piecesOf(word);
  const namesTest = pieces.some((piece) => TEST_WORD.test(piece)) && !/\d{3}/.test(word);
  if (namesTest && isName(word)) return true;
  if (/[!@#$%^&?]./.test(word.slice(1)) || /\w[!@#%^&?]$/.test(word)) return false;
  const isFamiliar = (piece: string) => isCommonWord(piece.toLowerCase().replace(/\d\d?$/, "")) || isKnown?.(piece);
  return pieces.filter((piece) => !isFamiliar(piece)).join("").length <= MOST_UNKNOWN;
}
