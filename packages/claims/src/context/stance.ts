import type { Surroundings } from "./surroundings.js";
import { anyOf, either, mentions } from "./words.js";

const SUPPOSED =
  mentions(`if suppos(?:e|ing) assum(?:e|ing) imagine pretend hypothetically whether unless were let(?!'s|_me|_us)
  (?:would|could|\\w+'d)_(?:mean|imply|require|need|force|give|have|get|make|yield) prove disprove like such_as instead_of
  rather_than not never isn't doesn't why si wenn falls angenommen supongamos supposons se если 假设 假設 如果 もし`);

/** Anywhere earlier in the sentence, these hand the claim to someone else or call it wrong. */
const ATTRIBUTED =
  mentions(`claim(?:s|ed|ing)? says? said stat(?:es|ed|ing) wrote writes thinks thought believes believed insists?
  assert\\w* according_to answered replied told earlier previously originally false wrong(?:ly)? incorrect(?:ly)? mistakes?
  mistaken(?:ly)? erroneous(?:ly)? typo bogus myth fallacy misconception joke slogan not_(?:true|correct|right|the_case)
  falso faux falsch errado неверно`);
/** These are everyday words in programming, and count only within a few words of the claim. */
const OBSERVED = either(
  `${anyOf(`expect(?:s|ed)?(?!_value|_number) print(?:s|ed)? outputs? return(?:s|ed) report(?:s|ed) show(?:s|ed)(?!_that)
    display(?:s|ed)? log(?:s|ged) reads flags? rejects? catch(?:es)? detects? errors? bug(?:gy)? broken input bad replace fix accept`)}:?(?: [a-z]+:?){0,2}\\s*$`,
);

const DENIED = either(
  anyOf(`false wrong incorrect untrue invalid mistaken? typo oops nope nonsense absurd impossible bogus fails? a_bug an_error
    (?:not|never|\\w+n['’]t)_(?:be_)?(?:true|correct|right|valid|possible|so|hold|work|equal|match|satisf\\w+|add_up|the_case|a_solution)
    (?:is|does)_?n['’o]t(?=[.,;!]) cannot_be should_(?:be|read|have_been) wait actually correction i_meant? scratch_that
    fals[oa] faux fausse falsch errado incorrecto sbagliato неверно ошибка`),
  String.raw`[.,:;?(—→>-] ?no\b(?! [a-z])|≠|\\neq?\b|[✗✘❌]|错|錯|不对|不成立|不正确|間違|誤`,
);
/** The claim is the subject of a verb, and so is talked about. */
const DISCUSSED = /^ (?:is|was|looks|seems|appears|needs|can't|cannot)\b(?! (?:correct|right|true|the|our|what|how)\b)/;
const BY_CONTRADICTION = /contradict|widerspruch|absurd|矛盾/i;
const WANTED = mentions("needs? requires? wants? must should");
const UNMET = mentions("but however yet whereas");

/** Whether the writer supposes, quotes, questions or denies the claim rather than makes it. */
export function isDisowned({ claim, lead, trail, clause, opening, sequel, passage }: Surroundings): boolean {
  return (
    SUPPOSED.test(clause) ||
    ATTRIBUTED.test(opening) ||
    OBSERVED.test(lead) ||
    DISCUSSED.test(trail) ||
    DENIED.test(sequel) ||
    /^[^.\n]*[?？]/.test(sequel.slice(claim.length)) ||
    (WANTED.test(clause) && UNMET.test(sequel)) ||
    BY_CONTRADICTION.test(passage)
  );
}
