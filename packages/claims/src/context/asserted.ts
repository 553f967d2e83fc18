import { CLOSES_A_CLAUSE, isWhole, isWholeDate, OPENS_A_CLAUSE } from "./edges.js";
import { isDisowned } from "./stance.js";
import { anyOf, either, mentions, type Surroundings } from "./surroundings.js";

/** Once named, these govern the sentences around them. */
export const NUMBER_SYSTEM = either(
  anyOf(`[pb]?mod modulo modular modulus congruen\\w+ residues? finite_field characteristic in_(?:binary|hex|ternary)
    octal hexadecimal base[-\\s](?:\\d+|two|three|five|six|seven|eight|nine|twelve|sixteen) tropical new_(?:operation|operator|product) redefin\\w+ riddle`),
  String.raw`\bgf\(|≡|\\equiv|\\mathbb\{[zf]\}_|\b[zf][_/]\d|ℤ|\dmod|mod\d`,
  // "Define a * b = a + 2b"
  String.raw`\b(?:defin|operat)[^.]{0,60}\b[a-z] ?(?:[*×·]|\\(?:ast|times|cdot)) ?[a-z]\b`,
);
/** These loosen or change the arithmetic of their own sentence. */
const INEXACT =
  mentions(`rough(?:ly)? approx(?<!\\\\approx)\\w* rounded rounding round_(?:up|down|to) nearest ballpark or_so give_or_take
  order_of_magnitude boolean xor bitwise clock dial (?:units?|ones|last|last_\\w+)_digits? wrap\\w* overflow\\w* underflow\\w* saturat\\w+ clamp\\w*
  concatenat\\w+ strings? floats? floating matri(?:x|ces) shapes? hex umask chmod excel matlab big-o asymptotic\\w*
  compound\\w* db decibels?`);
const REMAINDER = mentions("remainders? left_over");
const BASE_NAME = /\b(?:in )?(?:hex(?:adecimal)?|binary|octal)\b/g;

function isOrdinaryArithmetic(around: Surroundings): boolean {
  const { lead, claim } = around;
  // A number that carries its base means the same whatever base the text speaks of.
  const heard = (text: string) => (/\b0[xbo]/.test(claim) ? text.replace(BASE_NAME, "") : text);
  const [sentence, passage] = [heard(around.sentence), heard(around.passage)];
  const isInexact = INEXACT.test(sentence) || /(?:about|around|~) ?$/.test(lead);
  const hasRemainder = /[/÷]|div|frac/.test(claim) && REMAINDER.test(sentence);
  return !isInexact && !hasRemainder && !NUMBER_SYSTEM.test(passage);
}

const ORDERED_OTHERWISE =
  mentions(`versions? releases? semver upgrad\\w+ downgrad\\w+ newer older python node sections? chapters?
  lexicographic\\w* alphabetic\\w* strings? sort\\w* rank\\w* priorit\\w+ prefer\\w* precedence`);
/** A trace of a program states a condition in order to see it fail. */
const TRACED = mentions("conditions? loop branch skip\\w* exit\\w* stop\\w* break\\w* swap\\w* else returns?");
const SCALED = mentions(
  "scale map model represents? blueprint drawing game simulat\\w+ dog work\\w* billable mars nautical",
);
const OTHER_CALENDAR = mentions(
  "business working trading weekdays inclusive\\w* counting julian lunar fiscal time_?zones? utc",
);
/** In "3 retries, each 20 seconds (1 minute)" the gloss is on the whole. */
const SEVERAL = either(String.raw`\d`, anyOf("each every per twice times both two three four five six ten total"));
const SOLVING = either(
  anyOf(`solv\\w+ solutions? equations? equat(?:e|ing) roots? satisf\\w+ when(?:ever)? only given such_that find set(?:ting)?
    pythagor\\w+ theorem conditions? constraints? substitut\\w+ intersect\\w* recurrence invariant orthogonal negligible small
    are_equal the_same`),
  // A value for the variable.
  String.raw`(?<![-+*/^] ?)\b[a-z] ?= ?-?\d+(?![\w^(])`,
);
const FOR_ALL_VALUES = mentions("identity identically always for_(?:all|any|every)");

type Condition = (around: Surroundings) => boolean;

const closesAClause: Condition = ({ trail }) => CLOSES_A_CLAUSE.test(trail);
const EQUATION: Condition[] = [isWhole, isOrdinaryArithmetic];
const SENTENCE: Condition[] = [...EQUATION, closesAClause, ({ lead }) => OPENS_A_CLAUSE.test(lead)];
const CONVERSION: Condition[] = [...EQUATION, closesAClause, ({ sentence, sequel }) => !SCALED.test(sentence + sequel)];
const REWRITE: Condition[] = [...EQUATION, ({ opening, sequel }) => !SOLVING.test(`${opening} ${sequel}`)];

/** What the surrounding text must show before a claim of each form may be called false. */
const CONDITIONS = {
  equation: EQUATION, // 3 + 4 = 8
  operation: [...EQUATION, closesAClause], // multiplying 3 by 4 gives 13
  sentence: SENTENCE, // 3 + 4 is 8; 91 is prime; 8 = 3 + 4
  comparison: [...SENTENCE, comparesAmounts], // 9.11 > 9.9
  conversion: CONVERSION, // 5 km = 500 m
  gloss: [...CONVERSION, ({ sentence }) => !SEVERAL.test(sentence)], // 3 hours, i.e. 200 minutes
  date: [isWholeDate, ({ sentence, sequel }) => !OTHER_CALENDAR.test(sentence + sequel)], // 2025-03-03 is a Tuesday
  time: [isWholeDate], // 09:00 UTC = 02:00 PST
  rewrite: REWRITE, // (x + 1)^2 = x^2 + 1
  // expanding (x + 1)^2 gives x^2 + 1
  expansion: [...EQUATION, closesAClause, ({ lead }) => /\b(?:expand|factor|factori[sz])ing $/.test(lead)],
  // 1/a + 1/b = 1/(a + b), a claim only where the text calls it one
  identity: [...REWRITE, ({ sentence }) => FOR_ALL_VALUES.test(sentence)],
} satisfies Record<string, Condition[]>;

/** How a claim is put, which settles how much the words around it must support it. */
export type Form = keyof typeof CONDITIONS;

function comparesAmounts({ sentence, sequel, passage }: Surroundings): boolean {
  return !ORDERED_OTHERWISE.test(passage) && !TRACED.test(sentence + sequel);
}

/**
 * Whether the text puts a claim forward as a fact, whole and in the usual sense of its symbols.
 * `hasOwnArithmetic` says that the signs have another meaning throughout.
 */
export function isAsserted(around: Surroundings, form: Form, hasOwnArithmetic: boolean): boolean {
  const conditions: Condition[] = CONDITIONS[form];
  if (hasOwnArithmetic && conditions.includes(isOrdinaryArithmetic)) return false;
  return conditions.every((isMet) => isMet(around)) && !isDisowned(around);
}
