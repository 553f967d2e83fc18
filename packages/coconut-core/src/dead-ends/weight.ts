import { isIdentifier, stem, wordList } from "@x/similarity";

/** What a common word, a number or the name of a file weighs, beside 1 for any other word. */
export const SLIGHT = 0.25;
/** What code and proper names weigh. */
export const NAMED = 1.5;

/**
 * Words that say little of what a step is about. Most are those that a third or more of 256 real coding agents' runs
 * use, whatever their task (agent-actions).
 */
const COMMON = `need file reproduce script now run py test verify check look create issue correct seem fix see pass
  like work exist say sure line current code case expect start handle other first return define implement get usual want
  find maybe specific output probably new relevant temporary logic behavior ensure self method error class okay yes
  around previous inside name anything function happen command up value object result place differ similar suggest
  default solution actual number assume time instead provide fine consider directly explicitly everything way well thing
  good end possible better main another take over keep back itself right think effect final version problem help out down
  go one bit simple simply quick easy option approach step size setting idea real whole every entirely too much`;

const NUMBER_LETTER_OR_FILE = /^v?[\d.,]+[a-z]{0,2}$|^[a-z]$|\.(?:[cm]?[jt]sx?|py|go|rs|java|rb|json|ya?ml|toml|md)$/;

let common: Set<string> | undefined;

/** How much a stem says of what a text is about. */
export function weightOf(term: string): number {
  common ??= new Set(wordList(COMMON).map(stem));
  if (common.has(term) || NUMBER_LETTER_OR_FILE.test(term)) return SLIGHT;
  return isIdentifier(term) ? NAMED : 1;
}
