import type { Surroundings } from "./surroundings.js";
import { anyOf, either, mentions } from "./words.js";

/** Once named, these govern the sentences around them. */
const NUMBER_SYSTEM = either(
  anyOf(`[pb]?mod modulo modular modulus congruen\\w+ residues? finite_field characteristic in_(?:binary|hex|ternary)
    octal hexadecimal base[-\\s](?:\\d+|two|three|five|six|seven|eight|nine|twelve|sixteen) tropical new_operation redefin\\w+ riddle`),
  String.raw`\bGF\(|≡|\\equiv|\\mathbb\{[ZF]\}_|\b[ZF]_\d|ℤ`,
);
/** These loosen or change the arithmetic of their own sentence. */
const INEXACT =
  mentions(`rough(?:ly)? approx\\w* rounded rounding round_(?:up|down|to) nearest ballpark or_so give_or_take
  order_of_magnitude remainders? left_over boolean xor bitwise clock wrap\\w* overflow\\w* underflow\\w* saturat\\w+ clamp\\w*
  concatenat\\w+ strings? floats? floating matri(?:x|ces) shapes? hex umask chmod excel matlab big-o asymptotic\\w*
  compound\\w* db decibels?`);

export const isOrdinaryArithmetic = ({ lead, sentence, passage }: Surroundings): boolean =>
  !NUMBER_SYSTEM.test(passage) && !INEXACT.test(sentence) && !/(?:about|around|~) ?$/i.test(lead);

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

export const usesRealUnits = ({ sentence, sequel }: Surroundings): boolean => !SCALED.test(sentence + sequel);
export const usesCommonCalendar = ({ sentence, sequel }: Surroundings): boolean =>
  !OTHER_CALENDAR.test(sentence + sequel);

const SOLVING = either(
  anyOf(`solv\\w+ solutions? equations? equat(?:e|ing) roots? satisf\\w+ when(?:ever)? only given such_that find set(?:ting)?
    pythagor\\w+ theorem conditions? constraints? substitut\\w+ intersect\\w* recurrence invariant orthogonal negligible small`),
  // A value for the variable.
  String.raw`(?<![-+*/^] ?)\b[a-z] ?= ?-?\d+(?![\w^(])`,
);
const FOR_ALL_VALUES = mentions("identity identically always for_(?:all|any|every)");

export const isBeingSolved = ({ opening, sequel }: Surroundings): boolean => SOLVING.test(opening + sequel);
export const isCalledAnIdentity = ({ sentence }: Surroundings): boolean => FOR_ALL_VALUES.test(sentence);
