import { inForm } from "../claim.js";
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
    return link && inForm("operation", decideArithmetic(link));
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
