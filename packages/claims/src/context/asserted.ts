import type { Form, Span } from "../claim.js";
import { decideArithmetic } from "../kinds/arithmetic.js";
import { findLinks } from "../syntax/links.js";
import { CLOSES_A_CLAUSE, isWhole, isWholeDate, OPENS_A_CLAUSE } from "./edges.js";
import { isDisowned } from "./stance.js";
import { anyOf, either, mentions, type Surroundings, surroundingsOf } from "./surroundings.js";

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
const CONDITIONS: Record<Form, Condition[]> = {
  equation: EQUATION,
  operation: [...EQUATION, closesAClause],
  sentence: SENTENCE,
  comparison: [...SENTENCE, comparesAmounts],
  conversion: CONVERSION,
  gloss: [...CONVERSION, ({ sentence }) => !SEVERAL.test(sentence)],
  date: [isWholeDate, ({ sentence, sequel }) => !OTHER_CALENDAR.test(sentence + sequel)],
  time: [isWholeDate],
  rewrite: REWRITE,
  expansion: [...EQUATION, closesAClause, ({ lead }) => /\b(?:expand|factor|factori[sz])ing $/.test(lead)],
  identity: [...REWRITE, ({ sentence }) => FOR_ALL_VALUES.test(sentence)],
};

function comparesAmounts({ sentence, sequel, passage }: Surroundings): boolean {
  return !ORDERED_OTHERWISE.test(passage) && !TRACED.test(sentence + sequel);
}

/** One false equation in a task may be a mistake to find. Several are the examples of a puzzle's rule. */
const EXAMPLES = 2;

/** Whether a task gives the signs another meaning, for the whole of any text that answers it. */
function setsOwnArithmetic(task: string): boolean {
  if (NUMBER_SYSTEM.test(task.toLowerCase())) return true;
  const equations = findLinks(task).filter(({ relation }) => relation.text === "=");
  return equations.filter((link) => decideArithmetic(link).verdict === "false").length >= EXAMPLES;
}

/**
 * Makes the test of whether a text puts a span forward as a fact, whole and in the usual sense of its symbols.
 * Both checks and repair ask it before they call anything wrong.
 */
export function assertedIn(text: string, task: string): (span: Span, form: Form) => boolean {
  let hasOwnArithmetic: boolean | undefined;
  return (span, form) => {
    hasOwnArithmetic ??= setsOwnArithmetic(task);
    if (hasOwnArithmetic && CONDITIONS[form].includes(isOrdinaryArithmetic)) return false;
    const around = surroundingsOf(text, span);
    return CONDITIONS[form].every((isMet) => isMet(around)) && !isDisowned(around);
  };
}
