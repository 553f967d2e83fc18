import type { Span } from "../claim.js";
import { compute } from "../evaluator.js";
import { linearRoot, unknownOf } from "../kinds/derivation.js";
import { FUNCTIONS } from "../numbers/functions.js";
import { equal, HUNDRED, isKnown, multiply, type Real, sign, UNKNOWN } from "../numbers/real.js";
import { readingsOf } from "../readings.js";
import { isPlainNumber } from "../rounding.js";
import type { Link, Side } from "../syntax/links.js";
import { Ledger } from "./ledger.js";
import { directionOf, type Numeral, numeralsIn, written } from "./numerals.js";
import { carried, isMiscopy, isNear, isSlip, type Values } from "./slips.js";

export interface Repair {
  /** The calculation, or the miscopied number, as it was written. */
  claim: string;
  stated: string;
  actual: string;
}

type Edit = Span & { text: string };

const CALCULATES = /^(?:=|≈|is|becomes)$/;
/** How far around a result to look for words on how it was rounded. */
const WORDS = 120;

const numbersIn = ({ nodes }: Side): number => nodes.filter(({ type }) => type === "number").length;

/** 80,000 + 10% = 88,000 */
const readsOtherwise = (link: Link, stated: Numeral): boolean =>
  readingsOf(link).some((reading) => directionOf(compute(link.left.tree, { reading }), stated));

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
  private lastResult: Numeral | undefined;
  /** The side that a chain has reached, with the values that it brings along. */
  private chain: { side: Side; from: number; values: Values } | undefined;
  private equation: { name: string; root: Values } | undefined;
  private isAnswerChanged = false;
  private isAnswerLost = false;

  constructor(
    private readonly text: string,
    given: Numeral[],
    private readonly answer: Span,
    refuted: Span[],
  ) {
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
      const { from, values } =
        this.chain?.side === left ? this.chain : { from: left.start, values: this.valuesOf(left) };
      if (isResult) this.settle(link, from, values, stated);
      else this.simplify(link, from, values);
    }
  }

  finish(): { text: string; repairs: Repair[] } | undefined {
    this.readUpTo(this.text.length);
    if (!this.isAnswerChanged || this.isAnswerLost || this.repairs.length === 0) return undefined;
    let [text, at] = ["", 0];
    for (const edit of this.edits) {
      text += this.text.slice(at, edit.start) + edit.text;
      at = edit.end;
    }
    return { text: text + this.text.slice(at), repairs: this.repairs };
  }

  private readUpTo(end: number): void {
    for (let numeral = this.numerals[this.next]; numeral && numeral.start < end; numeral = this.numerals[this.next]) {
      const source = this.ledger.has(numeral) ? undefined : this.sourceOf(numeral);
      if (source) {
        this.note(numeral.text, numeral, source.value);
        this.ledger.result(numeral, this.ledger.mention(source));
      }
      this.put(numeral, this.ledger.mention(numeral));
    }
  }

  /** The number that a new one miscopies. */
  private sourceOf(numeral: Numeral): Numeral | undefined {
    const { ledger, lastResult } = this;
    const isOfResult = lastResult && this.isInAnswer(numeral) && isMiscopy(lastResult, numeral, ledger.values);
    return isOfResult ? lastResult : ledger.copiedFrom(numeral);
  }

  private isInAnswer({ start }: Span): boolean {
    return start >= this.answer.start && start < this.answer.end;
  }

  /** Reads the next numeral, which should have been `real`. */
  private put(numeral: Numeral, real: Real): void {
    this.next++;
    if (equal(numeral.value, real)) return;
    if (isKnown(real)) this.edits.push({ ...numeral, text: written(real, numeral) });
    if (!this.isInAnswer(numeral)) return;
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
  private asWritten = (text: string): Real => this.operand(text, ({ value }) => value);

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
  private settle(link: Link, from: number, values: Values, stated: Numeral): void {
    const { asWritten, real } = values;
    const { right } = link;
    const isNegative = right.tree.type === "negate";
    let outcome = carried(values, stated, this.text.slice(Math.max(0, stated.start - WORDS), stated.end + WORDS));
    if (!outcome && isKnown(asWritten)) {
      const inPercent = right.tree.type === "percent" && !isNear(asWritten, stated.value);
      const shown = (value: Real) => FUNCTIONS.abs(inPercent ? multiply(value, HUNDRED) : value);
      if (this.refuted.has(stated.start) || (isSlip(shown(asWritten), stated) && !readsOtherwise(link, stated))) {
        const claim = `${this.text.slice(from, link.left.end)} = ${this.text.slice(right.start, stated.end)}`;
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
    this.lastResult = stated;
    this.put(stated, outcome);
  }

  /** An expression that becomes a shorter one. The first is trusted, since the second may hold a slip. */
  private simplify({ left, right }: Link, from: number, values: Values): void {
    const editsBefore = this.edits.length;
    this.readUpTo(right.end);
    const own = this.valuesOf(right);
    const isShorter = numbersIn(right) < numbersIn(left) && this.ledger.values.some((value) => value >= 1e4);
    const isSame = equal(values.asWritten, own.asWritten) || (isShorter && isNear(values.asWritten, own.asWritten));
    if (!isSame || !isKnown(values.real) || equal(values.real, own.real)) return;
    this.chain = { side: right, from, values };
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
      if (carried(values, stated, "") || isSlip(values.asWritten, stated))
        this.settle(link, link.left.start, values, stated);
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
