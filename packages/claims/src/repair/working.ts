import type { Form, Span } from "../claim.js";
import { compute } from "../evaluator.js";
import { linearRoot, unknownOf } from "../kinds/derivation.js";
import { FUNCTIONS } from "../numbers/functions.js";
import { differ, equal, HUNDRED, isKnown, multiply, type Real, sign, UNKNOWN } from "../numbers/real.js";
import { isPlainNumber } from "../rounding.js";
import type { Link, Side } from "../syntax/links.js";
import { Ledger } from "./ledger.js";
import { type Numeral, numeralsIn, significantDigits, written } from "./numerals.js";
import { carried, hasExplanation, isNear, isWrongOnlyInside, looksMiscalculated, type Values } from "./slips.js";

export interface Repair {
  /** The calculation as it was written. */
  claim: string;
  stated: string;
  actual: string;
}

interface Setting {
  /** The task's numbers. */
  given: Numeral[];
  /** Those that it writes in words. */
  spelled: number[];
  maySlipOnPurpose: boolean;
  answer: Span;
  /** The claims that the checks call false. */
  refuted: Span[];
  isAsserted(span: Span, form: Form): boolean;
}

type Edit = Span & { text: string };

const CALCULATES = /^(?:=|≈|is|becomes)$/;
/** How far around a result to look for words on how it was rounded. */
const WORDS = 120;
/** A decimal with this many digits, such as 1.35, may stand for a longer one. */
const ROUNDED_DIGITS = 3;

const numbersIn = ({ nodes }: Side): number => nodes.filter(({ type }) => type === "number").length;

/** Follows a derivation from start to end, keeping the edits that put it right. */
export class Working {
  private readonly numerals: Numeral[];
  private readonly ledger: Ledger;
  private readonly edits: Edit[] = [];
  private readonly repairs: Repair[] = [];
  private readonly given: Set<string>;
  private readonly refuted: Set<number>;
  /** The first numeral that has not been read. */
  private next = 0;
  /** The results that the writer rounded. */
  private readonly roundedResults = new Set<string>();
  /** The side that a chain has reached, with the values that it brings along. */
  private chain: { side: Side; first: Side; values: Values } | undefined;
  private equation: { name: string; root: Values } | undefined;
  private isAnswerChanged = false;
  private isAnswerLost = false;
  /** Every slip so far looks like a miscalculation. */
  private areSlipsTypical = true;
  /** Something shows that the writer means ordinary arithmetic: a calculation that holds, or the shape of a slip. */
  private isArithmeticOrdinary = false;

  constructor(
    private readonly text: string,
    private readonly setting: Setting,
  ) {
    const { given, refuted } = setting;
    this.numerals = numeralsIn(text);
    this.ledger = new Ledger(given);
    this.given = new Set(given.map(({ key }) => key));
    this.refuted = new Set(
      refuted.map(({ start, end }) => start + (numeralsIn(text.slice(start, end)).at(-1)?.start ?? 0)),
    );
  }

  follow(link: Link): void {
    const { left, relation, right } = link;
    if (!CALCULATES.test(relation.text)) return;
    this.readUpTo(right.start);
    const stated = isPlainNumber(right.tree) && numbersIn(right) === 1 ? this.numerals[this.next] : undefined;
    const isResult = stated !== undefined && stated.end <= right.end;

    if (left.variables.length + right.variables.length > 0) {
      this.followEquation(link, isResult ? stated : undefined);
    } else if (!isPlainNumber(left.tree)) {
      const { first, values } = this.chain?.side === left ? this.chain : { first: left, values: this.valuesOf(left) };
      if (isResult) this.settle(link, first, values, stated);
      else this.simplify(link, first, values);
    }
  }

  finish(): { text: string; repairs: Repair[]; isEvident: boolean } | undefined {
    this.readUpTo(this.text.length);
    if (!this.isAnswerChanged || this.isAnswerLost || this.repairs.length === 0) return undefined;
    let [text, at] = ["", 0];
    for (const edit of this.edits) {
      text += this.text.slice(at, edit.start) + edit.text;
      at = edit.end;
    }
    const isEvident = this.areSlipsTypical && this.isArithmeticOrdinary && !this.setting.maySlipOnPurpose;
    return { text: text + this.text.slice(at), repairs: this.repairs, isEvident };
  }

  private readUpTo(end: number): void {
    for (let numeral = this.numerals[this.next]; numeral && numeral.start < end; numeral = this.numerals[this.next]) {
      this.put(numeral, this.ledger.mention(numeral));
    }
  }

  /** Reads the next numeral, which should have been `real`. */
  private put(numeral: Numeral, real: Real): void {
    this.next++;
    if (equal(numeral.value, real)) return;
    if (isKnown(real)) this.edits.push({ ...numeral, text: written(real, numeral) });
    const { answer } = this.setting;
    if (numeral.start < answer.start || numeral.start >= answer.end) return;
    this.isAnswerChanged = true;
    this.isAnswerLost ||= !isKnown(real);
  }

  private note(claim: string, stated: Numeral, actual: Real): void {
    this.repairs.push({
      claim: claim.replace(/\s+/g, " ").replace(/\\boxed\{(?!.*\})/, ""),
      stated: stated.text,
      actual: written(actual, stated),
    });
  }

  private realOf = (text: string): Real => this.operand(text, (numeral) => this.ledger.mention(numeral));
  private asWritten = (text: string): Real => this.operand(text, (numeral) => this.withDoubt(numeral));

  /** An operand that is not from the task may have been rounded for show, and used with all of its digits. */
  private withDoubt(numeral: Numeral): Real {
    const { key, value, places, text } = numeral;
    if (this.given.has(key)) return value;
    const mayBeRounded = this.roundedResults.has(key) || (places > 0 && significantDigits(numeral) >= ROUNDED_DIGITS);
    return { ...value, error: mayBeRounded ? 10 ** -places : compute({ type: "number", text }).error || 0 };
  }

  private operand(text: string, read: (numeral: Numeral) => Real): Real {
    const [numeral] = numeralsIn(text);
    return numeral?.text === text ? read(numeral) : compute({ type: "number", text });
  }

  private valuesOf({ tree }: Side, root?: Values): Values {
    return {
      asWritten: compute(tree, { number: this.asWritten, variable: () => root?.asWritten ?? UNKNOWN }),
      real: compute(tree, { number: this.realOf, variable: () => root?.real ?? UNKNOWN }),
    };
  }

  /** An expression that ends in a number. */
  private settle(link: Link, first: Side, values: Values, stated: Numeral): void {
    const { asWritten, real } = values;
    const { right } = link;
    const isNegative = right.tree.type === "negate";
    let outcome = carried(values, stated, this.text.slice(Math.max(0, stated.start - WORDS), stated.end + WORDS));
    if (equal(FUNCTIONS.abs(asWritten), stated.value)) this.isArithmeticOrdinary = true;
    else if (outcome) this.roundedResults.add(stated.key);
    if (!outcome && isKnown(asWritten)) {
      const inPercent = right.tree.type === "percent" && !isNear(asWritten, stated.value);
      const shown = (value: Real) => FUNCTIONS.abs(inPercent ? multiply(value, HUNDRED) : value);
      if (this.isSlip({ ...link, left: first }, shown(asWritten), stated)) {
        this.areSlipsTypical &&= looksMiscalculated(shown(asWritten), stated);
        this.isArithmeticOrdinary ||= isWrongOnlyInside(shown(asWritten), stated);
        const claim = `${this.text.slice(first.start, link.left.end)} = ${this.text.slice(right.start, stated.end)}`;
        this.note(claim, stated, shown(asWritten));
        // Working that misses a number from the task, as in "make 24", has failed. Nor is 2√7 a slip for 5.29.
        const isReplaceable = !this.given.has(stated.key) && (real.exact || stated.places > 0);
        outcome = isReplaceable ? shown(real) : UNKNOWN;
      }
    }
    // A step that cannot be redone stands only while its operands do.
    outcome ??= equal(asWritten, real) ? stated.value : UNKNOWN;
    if (sign(real) < 0 !== isNegative && !equal(outcome, stated.value)) outcome = UNKNOWN;
    this.ledger.result(stated, outcome);
    this.put(stated, outcome);
  }

  private isSlip(link: Link, value: Real, stated: Numeral): boolean {
    const { given, spelled, isAsserted } = this.setting;
    const isSuspect = this.refuted.has(stated.start) || looksMiscalculated(value, stated);
    return (
      isSuspect &&
      !hasExplanation(link, value, stated, [...given.map(({ value }) => value.float), ...spelled]) &&
      isAsserted({ start: link.left.start, end: link.right.end }, "equation")
    );
  }

  /** An expression that becomes a shorter one. The first is trusted, since the second may hold a slip. */
  private simplify({ left, right }: Link, first: Side, values: Values): void {
    const editsBefore = this.edits.length;
    this.readUpTo(right.end);
    const own = this.valuesOf(right);
    const isShorter = numbersIn(right) < numbersIn(left) && this.ledger.values.some((value) => value >= 1e4);
    const holdsASlip = isNear(values.asWritten, own.asWritten) && differ(values.asWritten, own.asWritten);
    const isSame = equal(values.asWritten, own.asWritten) || (isShorter && holdsASlip);
    if (!isSame || !isKnown(values.real) || equal(values.real, own.real)) return;
    this.chain = { side: right, first, values };
    if (this.numerals[this.next] && /^[^\d=≈]{0,200}[=≈]/.test(this.text.slice(right.end, right.end + 202))) {
      this.edits.splice(editsBefore, Number.POSITIVE_INFINITY, { start: left.end, end: right.end, text: "" });
    }
  }

  /** "3x + 5 = 20", "3x = 15", "x = 5": each number is the left side at the root of the equation before. */
  private followEquation(link: Link, stated: Numeral | undefined): void {
    const name = unknownOf(link);
    if (!name) return;
    const { equation } = this;
    if (stated && equation?.name === name && !this.ledger.has(stated)) {
      const values = this.valuesOf(link.left, equation.root);
      if (carried(values, stated, "") || looksMiscalculated(values.asWritten, stated))
        this.settle(link, link.left, values, stated);
    }
    this.readUpTo(link.right.end);
    if (link.left.tree.type === "variable" && link.right.variables.length === 0) this.equation = undefined;
    else {
      const root = {
        asWritten: linearRoot(link, { number: this.asWritten }),
        real: linearRoot(link, { number: this.realOf }),
      };
      this.equation = root.asWritten && { name, root: { asWritten: root.asWritten, real: root.real ?? UNKNOWN } };
    }
  }
}
