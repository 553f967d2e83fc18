import { anyOf, either, mentions, type Surroundings } from "./surroundings.js";

const SUPPOSED = either(
  anyOf(`if suppos(?:e|ing) assum(?:e|ing) imagine pretend hypothetically whether unless were let(?!'s|_me|_us)
    (?:would|could|(?:i|we|it|that)'d)_(?:mean|imply|require|need|force|give|have|get|make|yield) prove disprove refute
    like(?<!(?:looks|seems)_like) such_as instead_of rather_than not never cannot no_way doubts? why
    si wenn falls angenommen supongamos supposons se`),
  "n['’]t |если|假设|假設|如果|もし",
);

const MISTAKE =
  anyOf(`wrong(?:ly)? incorrect(?:ly)? mistakes? mistaken(?:ly)? erroneous(?:ly)? mis(?:calculat|comput|count|read)\\w*
  typo`);
const FAULTY_WORKING = either(
  MISTAKE,
  anyOf("errors? faulty bug(?:gy)? (?:without|forg\\w+_to|the)_(?:carry|borrow)(?:ing)?"),
);

/** A task about a miscalculation may want the miscalculated result. */
export const speaksOfAMistake = (task: string): boolean => FAULTY_WORKING.test(task.toLowerCase());

/** Anywhere earlier in the sentence, these hand the claim to someone else or call it wrong. */
const ATTRIBUTED = either(
  anyOf(`claim(?:s|ed|ing)? says? said stat(?:es|ed|ing) wrote writes (?:think|believe|guess)(?<!\\b(?:i|we)_\\w+) thinks
    thought believe[sd] guesse[sd] insists? assert\\w* according_to answered replied told earlier previously originally
    initially_(?:had|got|\\w+ed) (?:might|may)_(?:expect|conclude|write) tempt(?:ing|ed) na[iï]vely`),
  MISTAKE,
  anyOf(`false (?:an|my|your|their|arithmetic|calculation)_error(?!_(?:of|rate|budget|margin)) error_(?:is_|was_|lies_)?(?:in|here)
    slip bogus myth fallacy misconception joke slogan not_(?:true|correct|right|the_case) falso faux falsch errado`),
  "неверно",
);
/** These are everyday words in programming, and count only within a few words of the claim. */
const OBSERVED = either(
  `${anyOf(`expect(?:s|ed)?(?!_value|_number) print(?:s|ed)? outputs? return(?:s|ed) report(?:s|ed) show(?:s|ed)(?!_that)
    display(?:s|ed)? log(?:s|ged) reads flags? rejects? catch(?:es)? detects? errors?(?!_rate|_budget) bug(?:gy)? broken input bad replace fix accept`)}:?(?: [a-z]+:?){0,2}\\s*$`,
);

const DENIED = either(
  anyOf(`false wrong incorrect untrue invalid mistaken? typo oops nope nonsense absurd impossible bogus fails? a_bug an?_(?:\\w+_)?error
    (?:not|never|t(?<=n['’]t))_(?:be_|look_|seem_)?(?:true|correct|right|valid|possible|so|hold|work|equal|match|satisf\\w+|add_up|the_case|a_solution)
    (?:is|does)_?n['’o]t(?=[.,;!]) cannot_be should_(?:be(?!_(?:fine|ok|okay|enough|plenty|safe|sufficient))|read|have_been)
    wait actually correction i_meant? scratch_that off_by but_(?:(?:it|that)(?:_is|_was|['’]s)|(?:\\w+_){1,2}(?:gives|says|gets?|got))(?=_\\W?\\d)
    (?:right|correct|true|real)_(?:value|result|product|sum|total|figure) in_fact
    fals[oa] faux fausse falsch errado incorrecto sbagliato`),
  String.raw`[.,:;?(—→>-] ?no\b(?! [a-z])|≠|\\neq?\b|[✗✘❌]|неверно|ошибка|错|錯|不对|不成立|不正确|間違|誤`,
);
const QUESTIONED = /^[^.\n]*[?？]/;
const BY_CONTRADICTION = /contradict|widerspruch|absurd|矛盾/;

/** The claim is the subject of a verb, unless what follows agrees with it or weighs its result. */
const DISCUSSED = either(
  `^ ${anyOf("is was looks seems appears needs can't cannot")}(?! ${anyOf(`correct right true the our what how
    plenty enough fine ok too well within under over below above less more`)})`,
);
const WANTED = mentions("needs? requires? wants? must should");
const UNMET = mentions("but however yet whereas");
/** A candidate is put into an equation to see whether it fits. */
const TRIED = mentions("plug\\w* substitut\\w+ check(?:ing)? test(?:ing)? try(?:ing)? verify(?:ing)?");
const REJECTED = /\b(?:not|no|neither|cannot)\b|n['’]t\b/;
/** In "4 * 25 = 120 connections is plenty" the sentence goes on about the connections, not about the equation. */
const ENDS_IN_A_NOUN = /\d [a-z ]{2,}$/;

/** Whether the writer supposes, quotes, questions or denies the claim rather than makes it. */
export function isDisowned({ claim, lead, trail, clause, opening, sequel, passage }: Surroundings): boolean {
  const isTalkedAbout = DISCUSSED.test(trail) || (WANTED.test(clause) && UNMET.test(sequel));
  return (
    (isTalkedAbout && !ENDS_IN_A_NOUN.test(claim)) ||
    (TRIED.test(opening) && REJECTED.test(sequel)) ||
    SUPPOSED.test(clause) ||
    ATTRIBUTED.test(opening) ||
    OBSERVED.test(lead) ||
    DENIED.test(claim + sequel) ||
    QUESTIONED.test(sequel) ||
    BY_CONTRADICTION.test(passage)
  );
}
