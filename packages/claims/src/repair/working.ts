import { createBudget } from "../budget.js";
import { assertedIn, findClaims } from "../check.js";
import type { Span } from "../claim.js";
import { ownWords } from "../context/surroundings.js";
import { compute, literal } from "../evaluator.js";
import { hasVariables } from "../kinds/algebra.js";
import { linearRoot, unknownOf } from "../kinds/derivation.js";
import { abs, differ, equal, HUNDRED, isKnown, isNear, multiply, type Real, sign, UNKNOWN } from "../numbers/real.js";
import { isPlainNumber } from "../rounding.js";
import type { Link, Side } from "../syntax/links.js";
import { findCalculations } from "./calculations.js";
import { Ledger } from "./ledger.js";
import { type Numeral, numeralsIn, significantDigits, spelledIn, written } from "./numerals.js";
import { carried, hasExplanation, isWrongOnlyInside, looksMiscalculated, NEAR_MISS, type Values } from "./slips.js";

export interface Repair {
  /** The calculation as it was written. */
  claim: string;
  stated: string;
  actual: string;
}

const CALCULATES = /^(?:=|≈|is|becomes)$/;
/** How far around a result to look for words on how it was rounded. */
const WORDS = 120;
/** A decimal with this many digits, such as 1.35, may stand for a longer one. */
const ROUNDED_DIGITS = 3;

const numbersIn = ({ nodes }: Side): number => nodes.filter(({ type }) => type === "number").length;

/** Follows a derivation from start to end, keeping the edits that put it right. `plain` is `text` without its setting. */
export function followWorking(text: string, plain: string, task: string) {
  const prose = ownWords(plain);
  const links = findCalculations(prose).filter(({ relation }) => CALCULATES.test(relation.text));
  if (links.length === 0) return undefined;
  const [unread, given] = [numeralsIn(text).reverse(), numeralsIn(task)];
  const amounts = [...given.map(({ value }) => value.float), ...spelledIn(task)];
  const givenKeys = new Set(given.map(({ key }) => key));
  const falseClaims = findClaims(plain, task).filter(({ verdict }) => verdict === "false");
  const lastNumberIn = ({ start, end }: Span) => start + (numeralsIn(text.slice(start, end)).at(-1)?.start ?? 0);
  const falseResults = new Set(falseClaims.map(lastNumberIn));
  const isAsserted = assertedIn(prose, task);
  const ledger = new Ledger(given);
  const roundedResults = new Set<string>();
  /** The side that a chain has reached, with the values that it brings along. */
  let chain: { side: Side; first: Side; values: Values } | undefined;
  let equation: { name: string; root: Values } | undefined;
  const edits: (Span & { text: string })[] = [];
  /** The numbers that should have been others. Where `real` is unknown, one cannot be put right. */
  const wrong: { start: number; real: Real }[] = [];
  const repairs: Repair[] = [];
  /** Every slip so far looks like a miscalculation. */
  let areSlipsTypical = true;
  /** Something shows that the writer means ordinary arithmetic: a calculation that holds, or the shape of a slip. */
  let isArithmeticOrdinary = false;

  return createBudget()(text.length, () => {
    for (const link of links) follow(link);
    readUpTo(text.length);
    const edited = edits.map((edit, at) => text.slice(edits[at - 1]?.end, edit.start) + edit.text).join("");
    return {
      text: edited + text.slice(edits.at(-1)?.end),
      wrong,
      repairs,
      isEvident: areSlipsTypical && isArithmeticOrdinary,
    };
  });

  function follow(link: Link): void {
    const { left, right } = link;
    readUpTo(right.start);
    const next = unread.at(-1);
    const isResult = next && next.end <= right.end && isPlainNumber(right.tree) && numbersIn(right) === 1;
    const stated = isResult ? next : undefined;
    if (hasVariables(link)) followEquation(link, stated);
    else if (!isPlainNumber(left.tree)) {
      const { first, values } = chain?.side === left ? chain : { first: left, values: valuesOf(left) };
      if (stated) settle(link, first, values, stated);
      else simplify(link, first, values);
    }
  }

  function readUpTo(end: number): void {
    for (let next = unread.at(-1); next && next.start < end; next = unread.at(-1)) read(next, ledger.mention(next));
  }

  /** Reads the next numeral, which should have been `real`. */
  function read(numeral: Numeral, real: Real): void {
    unread.pop();
    if (equal(numeral.value, real)) return;
    wrong.push({ start: numeral.start, real });
    if (isKnown(real)) edits.push({ ...numeral, text: written(real, numeral) });
  }

  function realOf(operand: string): Real {
    const [numeral] = numeralsIn(operand);
    return numeral?.text === operand ? ledger.mention(numeral) : literal(operand);
  }

  /** An operand that is not from the task may have been rounded for show, and used with all of its digits. */
  function withDoubt(operand: string): Real {
    const [numeral] = numeralsIn(operand);
    if (numeral?.text !== operand) return literal(operand);
    const { key, value, places } = numeral;
    if (givenKeys.has(key)) return value;
    const mayBeRounded = roundedResults.has(key) || (places > 0 && significantDigits(numeral) >= ROUNDED_DIGITS);
    return { ...value, error: mayBeRounded ? 10 ** -places : literal(operand).error || 0 };
  }

  function valuesOf({ tree }: Side, root?: Values): Values {
    const asWritten = compute(tree, { number: withDoubt, variable: () => root?.asWritten ?? UNKNOWN });
    return { asWritten, real: compute(tree, { number: realOf, variable: () => root?.real ?? UNKNOWN }) };
  }

  /** An expression that ends in a number. */
  function settle(link: Link, first: Side, values: Values, stated: Numeral): void {
    const [{ asWritten, real }, { left, right }] = [values, link];
    let outcome = carried(values, stated, text.slice(Math.max(0, stated.start - WORDS), stated.end + WORDS));
    if (equal(abs(asWritten), stated.value)) isArithmeticOrdinary = true;
    else if (outcome) roundedResults.add(stated.key);
    const inPercent = right.tree.type === "percent" && !isNear(asWritten, stated.value, NEAR_MISS);
    const shown = (value: Real) => abs(inPercent ? multiply(value, HUNDRED) : value);
    if (!outcome && isKnown(asWritten) && isSlip({ ...link, left: first }, shown(asWritten), stated)) {
      areSlipsTypical &&= looksMiscalculated(shown(asWritten), stated);
      isArithmeticOrdinary ||= isWrongOnlyInside(shown(asWritten), stated);
      const quoted = `${text.slice(first.start, left.end)} = ${text.slice(right.start, stated.end)}`;
      const claim = quoted.replace(/\s+/g, " ").replace(/\\boxed\{(?!.*\})/, "");
      repairs.push({ claim, stated: stated.text, actual: written(shown(asWritten), stated) });
      // Working that misses a number from the task, as in "make 24", has failed. Nor is 2√7 a slip for 5.29.
      outcome = !givenKeys.has(stated.key) && (real.exact || stated.places > 0) ? shown(real) : UNKNOWN;
    }
    // A step that cannot be redone stands only while its operands do.
    outcome ??= equal(asWritten, real) ? stated.value : UNKNOWN;
    if (sign(real) < 0 !== (right.tree.type === "negate") && !equal(outcome, stated.value)) outcome = UNKNOWN;
    ledger.result(stated, outcome);
    read(stated, outcome);
  }

  function isSlip(link: Link, value: Real, stated: Numeral): boolean {
    const isSuspect = falseResults.has(stated.start) || looksMiscalculated(value, stated);
    const span = { start: link.left.start, end: link.right.end };
    return isSuspect && !hasExplanation(link, value, stated, amounts) && isAsserted(span, "equation");
  }

  /** An expression that becomes a shorter one. The first is trusted, since the second may hold a slip. */
  function simplify({ left, right }: Link, first: Side, values: Values): void {
    const editsBefore = edits.length;
    readUpTo(right.end);
    const own = valuesOf(right);
    const isShorter =
      numbersIn(right) < numbersIn(left) && ledger.recent.some(({ numeral }) => numeral.value.float >= 1e4);
    const holdsASlip = isNear(values.asWritten, own.asWritten, NEAR_MISS) && differ(values.asWritten, own.asWritten);
    const isSame = equal(values.asWritten, own.asWritten) || (isShorter && holdsASlip);
    if (!isSame || !isKnown(values.real) || equal(values.real, own.real)) return;
    chain = { side: right, first, values };
    if (unread.length > 0 && /^[^\d=≈]{0,200}[=≈]/.test(text.slice(right.end, right.end + 202))) {
      edits.splice(editsBefore, edits.length, { start: left.end, end: right.end, text: "" });
    }
  }

  /** "3x + 5 = 20", "3x = 15", "x = 5": each number is the left side at the root of the equation before. */
  function followEquation(link: Link, stated: Numeral | undefined): void {
    const [{ left, right }, name] = [link, unknownOf(link)];
    if (!name) return;
    if (stated && equation?.name === name && !ledger.has(stated)) {
      const values = valuesOf(left, equation.root);
      if (carried(values, stated, "") || looksMiscalculated(values.asWritten, stated))
        settle(link, left, values, stated);
    }
    readUpTo(right.end);
    const isSolved = left.tree.type === "variable" && right.variables.length === 0;
    const asWritten = isSolved ? undefined : linearRoot(link, { number: withDoubt });
    equation = asWritten && { name, root: { asWritten, real: linearRoot(link, { number: realOf }) ?? UNKNOWN } };
  }
}
