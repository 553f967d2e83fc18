import type { Form, Span } from "./claim.js";

/** The text around a claim, cut to bounded lengths so that judging it takes constant time. */
interface Surroundings {
  /** The few words on either side, without LaTeX delimiters and emphasis. */
  lead: string;
  trail: string;
  /** From the last comma, and from the last full stop, up to the claim. */
  clause: string;
  sentence: string;
  /** The rest of the claim's sentence, and the next one. */
  sequel: string;
  /** Some sentences on both sides, and the claim itself. */
  passage: string;
}

const EDGE = 40;
const SEQUEL = 200;
const PASSAGE = 400;

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
const mentions = (words: string): RegExp => new RegExp(String.raw`\b${anyOf(words)}\b`, "i");
const endsIn = (words: string): RegExp => new RegExp(String.raw`\b${anyOf(words)} $`, "i");

const CODE_OR_QUOTE = /```[^]*?(?:```|$(?![^]))|~~~[^]*?(?:~~~|$(?![^]))|`[^`\n]*`|"[^"\n]*"|“[^“”\n]*”|«[^«»\n]*»|~~[^~\n]*~~|^ {0,3}> .*/gm;

/** Code, quotations and struck-out text are not the writer's own claims. Positions are kept. */
export const maskQuotations = (text: string): string => text.replace(CODE_OR_QUOTE, (quoted) => "`".repeat(quoted.length));

// The formula began earlier, or goes on, in words or symbols that we do not read.
const JOINS_ON = endsIn(`of in on at for by to from per over under with than into between mod modulo log lg root square
  double triple half negative xor shl shr div de du des del di da von aus durch mal fois por per от из на`);
const INTRODUCES = endsIn(`total_of results?_in resulting_in (?:up|out|equal|equates|amounts|comes|leads|simplifies)_to left_with`);
const NUMBERED = endsIn(`(?:step|day|week|month|year|case|option|phase|part|item|line|row|column|page|chapter|section|level|
  round|version|figure|table|question|problem|equation|test|node|port|v)s?`.replace(/\s+/g, ""));
const TOUCHES = /[\w)\]}\\#@'’/]$|[\w)][.,]$|(?:[-+*/^×÷·%]|\\[a-z]+(?<!rrow|quad|implies|therefore|approx|[lg]eq?))\s*[({[]?$|\w[([]$|[)}] $/;
const AFTER_A_NUMBER = /\d%? \p{L}+ $/u;
const ANOTHER_EQUATION = /[=<>≈]\s*\S+ (?:and|so|then|but|while|thus|hence|because|since|und|et|y|e|и) $/i;
const GOES_ON = new RegExp(
  String.raw`^[\w([{'’]|^\s*(?:[+*/^×÷·]|\\(?:times|cdot|[lc]?dots)|\.\.)|^ +(?:[\d\\]|- )(?<!\\)|^ ?\(?(?:(?:and|or|to) (?:\d[\d.,/]*(?!\d| ?[-+*/x×=\d])|a half))|^[ ,(]*` +
    `${anyOf(`mod modulo remainder rem r with_(?:a_)?remainder with_\\d over more less fewer higher lower larger smaller greater above
    below off short longer shorter later earlier faster slower than base am pm [ap]\\.m o'clock halves thirds? quarters? fifths
    tenths hundredths point out_of in_\\d of_\\d carry`)}\\b`,
  "i",
);

// What may stand next to a claim that is made in words.
const OPENS_A_CLAUSE = new RegExp(
  String.raw`(?:^|[\n.,:;!=(—→⇒]|[-*•]|\b${anyOf(`and but so then thus hence therefore because since as that now also
  clearly obviously indeed know get have think see well yes okay ok note means`)})\s*(?:the )?$`,
  "i",
);
const CLOSES_A_CLAUSE = new RegExp(
  String.raw`^\s*(?:$|[.,;:!)=<>≈—→⇒✓]|\\|\(|- )|^ *\n|^ ${anyOf("and but so then which because since as therefore we it the exactly in_total")}\b`,
  "i",
);

// The writer does not stand behind it.
const SUPPOSED = mentions(`if suppos(?:e|ing) assum(?:e|ing) imagine pretend hypothetically whether unless were let(?!'s|_me|_us)
  (?:would|could|'d)_(?:mean|imply|require|need|force|give|have|get|make|yield) prove disprove like such_as instead_of
  rather_than not never isn't doesn't why si wenn falls angenommen supongamos se если`);
const REPORTED = mentions(`claim(?:s|ed|ing)? says? said stat(?:es|ed|ing) wrote writes? thinks thought believes? believed insists?
  assert\\w* expect(?:s|ed)?(?!_value|_number) prints? printed outputs? returns returned reports reported shows(?!_that)
  showed displays? displayed logs logged reads according_to answered replied told earlier previously originally flags? rejects?
  false wrong(?:ly)? incorrect(?:ly)? mistakes? mistaken(?:ly)? errors? erroneous(?:ly)? typo bug(?:gy)? broken bogus myth fallacy
  misconception joke not_(?:true|correct|right|the_case) falso faux falsch errado неверно`);
const DENIED = new RegExp(
  String.raw`\b${anyOf(`false wrong incorrect untrue invalid mistaken? typo oops nope nonsense absurd impossible bogus fails? a_bug an_error
  (?:not|n't|never)_(?:be_)?(?:true|correct|right|valid|possible|so|hold|work|equal|match|satisf\\w+|add_up|the_case|a_solution)
  \\w+n['’]t_(?:be_)?(?:true|correct|right|valid|possible|hold|work|equal|match|satisf\\w+|add_up|the_case|a_solution)
  (?:is|does)_?n['’o]t(?=[.,;!]) cannot_be should_(?:be|read|have_been) wait actually correction i_meant? scratch_that
  falso falsa faux fausse falsch errado incorrecto sbagliato`)}\b|[.,:;?(—→>-] ?no\b(?! \w)|≠|\\neq?\b|[✗✘❌]|неверно|ошибк|错|不对|不成立|不正确|間違|誤`,
  "i",
);
const QUESTIONED = /^[^.\n]*[?？]/;
const BY_CONTRADICTION = /contradict|widerspruch|absurd|矛盾/i;

// The symbols have other rules here.
const OTHER_ARITHMETIC = new RegExp(
  String.raw`\b(?:${anyOf(`[pb]?mod modulo modular modulus congruen\\w+ residues? finite_field characteristic boolean xor bitwise
  in_(?:binary|hex|hexadecimal|octal|ternary) octal hexadecimal base[-_](?:\\d+|two|three|five|six|seven|eight|nine|twelve|sixteen)
  clock wraps?_?around overflows? saturat\\w+ concatenat\\w+ tropical new_operation redefin\\w+ riddle`)})\b|\bGF\(|≡|\\equiv|\\mathbb\{[ZF]\}_|\b[ZF]_\d|ℤ`,
  "i",
);
const ORDERED_OTHERWISE = mentions(`versions? releases? semver upgrad\\w+ downgrad\\w+ newer older python node sections? chapters?
  lexicographic\\w* alphabetic\\w* strings? sort\\w* rank\\w* priorit\\w+ prefer\\w* precedence conditions? loop branch`);
const SCALED = mentions("scale map model represents? blueprint drawing game simulat\\w+ dog work\\w* billable mars nautical");
const OTHER_CALENDAR = mentions("business working trading weekdays inclusive\\w* counting julian lunar fiscal time_?zones? utc");
const EQUATION = new RegExp(
  String.raw`\b${anyOf(`solv\\w+ solutions? equations? equat(?:e|ing) roots? satisf\\w+ when(?:ever)? only given such_that find set(?:ting)?
  conditions? constraints? substitut\\w+ intersect\\w* recurrence invariant orthogonal nilpotent infinitesimal negligible small approxim\\w+`)}\b|(?<![-+*/^] ?)\b[a-z] ?= ?-?\d+(?![\w^(])`,
  "i",
);
const CALLED_AN_IDENTITY = mentions("identity identically always for_(?:all|any|every)");

const standsAlone = ({ lead, trail }: Surroundings): boolean => OPENS_A_CLAUSE.test(lead) && CLOSES_A_CLAUSE.test(trail);

function isWhole({ lead, trail }: Surroundings): boolean {
  const continues = (JOINS_ON.test(lead) && !INTRODUCES.test(lead)) || (AFTER_A_NUMBER.test(lead) && !ANOTHER_EQUATION.test(lead) && !/ is $/.test(lead));
  return !continues && !NUMBERED.test(lead) && !TOUCHES.test(lead) && !GOES_ON.test(trail);
}

function isDisowned({ clause, sentence, sequel, passage }: Surroundings): boolean {
  return (
    SUPPOSED.test(clause) || REPORTED.test(sentence) || DENIED.test(sequel) || QUESTIONED.test(sequel) || BY_CONTRADICTION.test(passage)
  );
}

const isOrdinaryArithmetic = (around: Surroundings): boolean => isWhole(around) && !OTHER_ARITHMETIC.test(around.passage);
const isRewrite = (around: Surroundings): boolean => isOrdinaryArithmetic(around) && !EQUATION.test(around.passage);

const SUPPORT: Record<Form, (around: Surroundings) => boolean> = {
  equation: isOrdinaryArithmetic,
  sentence: (around) => isOrdinaryArithmetic(around) && standsAlone(around),
  comparison: (around) => isOrdinaryArithmetic(around) && standsAlone(around) && !ORDERED_OTHERWISE.test(around.passage),
  conversion: (around) => isWhole(around) && CLOSES_A_CLAUSE.test(around.trail) && !SCALED.test(around.sentence + around.sequel),
  date: ({ lead, trail, sentence, sequel }) =>
    !/\b(?:after|before|from|following|preceding|since|of|to|and|or|plus|minus) $|[-+\d] ?$(?<!^[-+] |\n[-+] )/i.test(lead) &&
    !/^ ?(?:[-+] \d|plus|minus|or\b)/.test(trail) &&
    !OTHER_CALENDAR.test(sentence + sequel),
  rewrite: isRewrite,
  identity: (around) => isRewrite(around) && CALLED_AN_IDENTITY.test(around.sentence),
};

/** Whether the text puts this forward, whole and in the usual sense of its symbols, as a fact. */
export function isAsserted(text: string, span: Span, form: Form): boolean {
  const around = surroundings(text, span);
  return SUPPORT[form](around) && !isDisowned(around);
}

const DELIMITER = /\\[()[\]$,;!]|\$|\*\*|\\(?:begin|end)\{\w+\*?\}|\\(?:boxed|left|right|displaystyle)\b|&/g;
const SENTENCE_END = /[.!?。](?:\s|$)|(?<!:\s{0,3})\n\n/;

function surroundings(text: string, { start, end }: Span): Surroundings {
  const before = text.slice(Math.max(0, start - PASSAGE), start);
  const after = text.slice(end, end + PASSAGE);
  const sentence = before.split(SENTENCE_END).at(-1) ?? "";
  const tidy = (edge: string) => edge.replace(/\\\\/g, "\n").replace(DELIMITER, "").replace(/[^\S\n]+/g, " ");
  return {
    lead: tidy(before.slice(-2 * EDGE)).slice(-EDGE),
    trail: tidy(after.slice(0, EDGE)),
    clause: sentence.split(/, |; |\bthen\b/).at(-1) ?? "",
    sentence,
    sequel: after.slice(0, after.slice(0, SEQUEL).split(SENTENCE_END, 2).join("  ").length + 1),
    passage: `${before} ${after}`,
  };
}
