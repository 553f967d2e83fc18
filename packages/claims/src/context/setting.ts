import type { Surroundings } from "./surroundings.js";
import { anyOf, either, mentions } from "./words.js";

/** Once named, these govern the sentences around them. */
const NUMBER_SYSTEM = either(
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

export const namesANumberSystem = (text: string): boolean => NUMBER_SYSTEM.test(text);

export function isOrdinaryArithmetic(around: Surroundings): boolean {
  const { lead, claim } = around;
  // A number that carries its base means the same whatever base the text speaks of.
  const heard = (text: string) => (/\b0[xbo]/.test(claim) ? text.replace(BASE_NAME, "") : text);
  const [sentence, passage] = [heard(around.sentence), heard(around.passage)];
  const isInexact = INEXACT.test(sentence) || /(?:about|around|~) ?$/.test(lead);
  const hasRemainder = /[/÷]|div|frac/.test(claim) && REMAINDER.test(sentence);
  return !isInexact && !hasRemainder && !namesANumberSystem(passage);
}

const ORDERED_OTHERWISE =
  mentions(`versions? releases? semver upgrad\\w+ downgrad\\w+ newer older python node sections? chapters?
  lexicographic\\w* alphabetic\\w* strings? sort\\w* rank\\w* priorit\\w+ prefer\\w* precedence`);
/** A trace of a program states a condition in order to see it fail. */
const TRACED = mentions("conditions? loop branch skip\\w* exit\\w* stop\\w* break\\w* swap\\w* else returns?");

export const comparesAmounts = ({ sentence, sequel, passage }: Surroundings): boolean =>
  !ORDERED_OTHERWISE.test(passage) && !TRACED.test(sentence + sequel);

const SCALED = mentions(
  "scale map model represents? blueprint drawing game simulat\\w+ dog work\\w* billable mars nautical",
);
const OTHER_CALENDAR = mentions(
  "business working trading weekdays inclusive\\w* counting julian lunar fiscal time_?zones? utc",
);

const SEVERAL = either(String.raw`\d`, anyOf("each every per twice times both two three four five six ten total"));

export const usesRealUnits = ({ sentence, sequel }: Surroundings): boolean => !SCALED.test(sentence + sequel);
/** In "3 retries, each 20 seconds (1 minute)" the gloss is on the whole. */
export const hasOneAmount = ({ sentence }: Surroundings): boolean => !SEVERAL.test(sentence);
export const usesCommonCalendar = ({ sentence, sequel }: Surroundings): boolean =>
  !OTHER_CALENDAR.test(sentence + sequel);

const SOLVING = either(
  anyOf(`solv\\w+ solutions? equations? equat(?:e|ing) roots? satisf\\w+ when(?:ever)? only given such_that find set(?:ting)?
    pythagor\\w+ theorem conditions? constraints? substitut\\w+ intersect\\w* recurrence invariant orthogonal negligible small
    are_equal the_same`),
  // A value for the variable.
  String.raw`(?<![-+*/^] ?)\b[a-z] ?= ?-?\d+(?![\w^(])`,
);
const FOR_ALL_VALUES = mentions("identity identically always for_(?:all|any|every)");

export const isBeingSolved = ({ opening, sequel }: Surroundings): boolean => SOLVING.test(`${opening} ${sequel}`);
export const isBeingExpanded = ({ lead }: Surroundings): boolean => /\b(?:expand|factor|factori[sz])ing $/.test(lead);
export const isCalledAnIdentity = ({ sentence }: Surroundings): boolean => FOR_ALL_VALUES.test(sentence);
