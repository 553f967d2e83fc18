import { judge } from "../claim.js";
import { NUMBER, type Phrasing, phrasebook } from "../phrasebook.js";
import { findLinks } from "../syntax/links.js";
import { decideArithmetic } from "./arithmetic.js";

const A = `(?<a>[$€£]?${NUMBER})`;
const B = `(?<b>[$€£]?${NUMBER}%?)`;
const GIVES = `,? (?:gives(?: us)?|yields|results in|we get|to get|is|equals) (?<result>[$€£]?${NUMBER}%?)`;

/** Words that stand for a formula, in which each name is a group of the pattern. */
const standsFor = (words: string, formula: string): Phrasing => [
  String.raw`(?<![\w.,])${words}${GIVES}`,
  (parts) => {
    const [link] = findLinks(`${formula} = result`.replace(/[a-z]+/g, (name) => parts[name] ?? ""));
    return link && decideArithmetic(link, "operation");
  },
];

/** Finds "multiplying 14 by 6 gives 74" and its like. */
export const findOperations = phrasebook(/(?:dd|ing|tract|ply|vide|between|ed by) [$€£]?\d|[\d%], which/, [
  standsFor(`[Aa]dd(?:ing)? ${B} (?:and|to) ${A}`, "a + b"),
  standsFor(`[Ss]ubtract(?:ing)? ${B} from ${A}`, "a - b"),
  standsFor(`[Mm]ultiply(?:ing)? ${A} (?:by|and) ${B}`, "a * b"),
  standsFor(`[Dd]ivid(?:e|ing) ${A} by ${B}`, "a / b"),
  standsFor(`[Tt]he difference between ${A} and ${B}`, "|a - b|"),
  standsFor(`${A} increased by ${B}(?<=%)`, "a + a * b"),
  standsFor(`${A} (?:decreased|reduced) by ${B}(?<=%)`, "a - a * b"),
  standsFor(`${A} (?<sign>[-+*/×÷x]|times|plus|minus) ${B}, which`, "a sign b"),
]);

/** Eight digits keep trial division under 5,000 steps. */
const INTEGER = String.raw`[1-9]\d?,\d{3},\d{3}|[1-9]\d{0,2},\d{3}|[1-9]\d{0,7}`;
const SUBJECT = String.raw`(?<![\w.,])(?<n>${INTEGER})(?: ?(?:\$|\\\)))?(?:, which)? is (?<denied>not )?(?:an? )?`;
const OBJECT = String.raw`(?:\$|\\\( ?)?(?<m>${INTEGER})`;

type Fact = [isSo: boolean, reason: string];

/** Words that say something of a number `n`, and perhaps of a second one. */
const property = (words: string, examine: (n: number, m: number) => Fact | undefined): Phrasing => [
  String.raw`${SUBJECT}${words}\b(?![.,]\d)`,
  ({ n = "", m = "", denied }) => {
    const fact = examine(Number(n.replaceAll(",", "")), Number(m.replaceAll(",", "")));
    return fact && judge(fact[0] === !denied, "sentence", fact[1]);
  },
];

/** Finds "91 is prime", "51 is not divisible by 3" and their like. */
export const findIntegerFacts = phrasebook(/prime|even|odd|perfect|divis|multiple|factor/, [
  property("prime(?: number)?", isPrime),
  property("even(?: number)?", (n) => isDivisible(n, 2)),
  property("odd number", (n) => [n % 2 === 1, isDivisible(n, 2)[1]]),
  property("perfect square(?: number)?", (n) => isSquareOf(n, Math.round(Math.sqrt(n)))),
  property(`(?:evenly )?(?:divisible by|multiple of) ${OBJECT}`, isDivisible),
  property(`divisor of ${OBJECT}`, (n, m) => isDivisible(m, n)),
  // "10 is a factor of 2" speaks of a ratio.
  property(`factor of ${OBJECT}`, (n, m) => (n > m ? undefined : isDivisible(m, n))),
]);

const isSquareOf = (n: number, root: number): Fact => [root * root === n, `${root}² = ${root * root}`];

function isDivisible(n: number, by: number): Fact {
  return [n % by === 0, `${n} = ${by} × ${Math.floor(n / by)}${n % by ? ` + ${n % by}` : ""}`];
}

function isPrime(n: number): Fact {
  for (let factor = 2; factor * factor <= n; factor += factor === 2 ? 1 : 2) {
    if (n % factor === 0) return [false, `${n} = ${factor} × ${n / factor}`];
  }
  return [n > 1, `${n} is ${n > 1 ? "" : "not "}prime`];
}
