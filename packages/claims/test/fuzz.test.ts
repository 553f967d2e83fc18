import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkClaims, evaluate, falseClaims, parseDate } from "../src/index.js";

const settings = { seed: 4, numRuns: 600 };
const WEEKDAY = new Intl.DateTimeFormat("en", { weekday: "long", timeZone: "UTC" });

const PIECES =
  String.raw`0 1 7 12 0.5 1,200 99999999999999999999 1e308 1e-999 + - * / ^ ** ! % ° ² ⁻¹ ½ ÷ = = = ≈ < > ( ) [ ] { } | _ , . x y
  ab $ \( \) \\ & \frac \sqrt \binom \log \text{ \left( \boxed{ \lfloor \rfloor π tan gcd is so of and km hours KB days after
  2024-02-29 9999-12-31 Monday prime constructor __proto__ " ${"`"} 万`.split(/\s+/);
const soup = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom("", " ", " ", "\n")), { maxLength: 30, size: "max" })
  .map((pieces) => pieces.flat().join(""));

/** An expression with its value, worked out here in plain BigInt. */
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 4 },
    fc.bigInt(-999n, 999n).map((n) => ({ plain: `${n}`, latex: `${n}`, value: n })),
    fc.tuple(tie("expression"), fc.constantFrom("+", "-", "*"), tie("expression")).map(([a, sign, b]) => ({
      plain: `(${a.plain} ${sign} ${b.plain})`,
      latex: `\\left(${a.latex} ${sign === "*" ? "\\cdot" : sign} ${b.latex}\\right)`,
      value: sign === "+" ? a.value + b.value : sign === "-" ? a.value - b.value : a.value * b.value,
    })),
  ),
}));
const computation = expression.filter(({ plain }) => plain.startsWith("("));

describe("any text", () => {
  it("gives well-formed claims that quote it", () => {
    fc.assert(
      fc.property(fc.oneof(soup, soup, fc.string({ unit: "binary" })), (text) => {
        for (const { claim, verdict, actual } of checkClaims(text)) {
          expect(text.replace(/\s+/g, " ")).toContain(claim);
          if (verdict === "false") expect(actual).not.toMatch(/^$|NaN|Infinity|undefined/);
        }
        expect(`${evaluate(text)} ${parseDate(text)}`).not.toMatch(/NaN|Infinity/);
      }),
      { ...settings, numRuns: 4000 },
    );
  });

  it.each([
    "(",
    "-",
    "1+",
    "9^",
    "9^9^9=",
    "1=",
    "299!-300!=7=",
    "1,",
    "0",
    " ",
    "\n",
    "$",
    "“",
    "\\frac{",
    "\\sqrt[3]{",
    "1+1=3, ",
    "(x+1)^99=",
    "2x=4 so ",
    "1 day ",
    "Monday, * 3 March 2025 ",
    "add 1 hour (2,",
    "Total = 1 + ",
    "99999989 is prime. ",
  ])("survives 32,000 characters of %j", (piece) => {
    const text = `2 = ${piece.repeat(32_000 / piece.length)}1 = 2\n\nSo 6 * 7 = 41`;
    expect(falseClaims(text).at(-1)).toEqual({ claim: "6 * 7 = 41", actual: "42" });
    expect(evaluate(text)).toBeUndefined();
  });
});

describe("random arithmetic", () => {
  it("holds when it is right, plain or in LaTeX", () => {
    fc.assert(
      fc.property(computation, ({ plain, latex, value }) => {
        expect([evaluate(plain), evaluate(latex)]).toEqual([`${value}`, `${value}`]);
        expect(
          checkClaims(`So ${plain} = ${value}, or \\[${latex} = ${value}\\]`).map(({ verdict }) => verdict),
        ).toEqual(["holds", "holds"]);
      }),
      settings,
    );
  });

  it("is refuted, with its value, when it is a little out", () => {
    fc.assert(
      fc.property(computation, fc.bigInt(1n, 9n), ({ plain, value }, slip) => {
        // A slip can be what floating point gives past 2^53, or what binary gives for ones and zeros.
        fc.pre(Number.isSafeInteger(Number(value)) && /[2-9]/.test(plain));
        expect(falseClaims(`So ${plain} = ${value + slip}.`).map(({ actual }) => actual)).toEqual([`${value}`]);
      }),
      settings,
    );
  });

  it("is never refuted for rounding a quotient", () => {
    const operand = fc.integer({ min: 1, max: 1e6 });
    fc.assert(
      fc.property(operand, operand, fc.integer({ min: 0, max: 6 }), (a, b, places) => {
        expect(falseClaims(`${a} / ${b} = ${(a / b).toFixed(places)}; ${a} / ${b} = ${Math.floor(a / b)}`)).toEqual([]);
      }),
      settings,
    );
  });
});

describe("random dates", () => {
  it("agree with the platform's calendar", () => {
    const date = fc.date({ min: new Date("1800-01-01"), max: new Date("2400-01-01"), noInvalidDate: true });
    fc.assert(
      fc.property(date, fc.integer({ min: 2, max: 5000 }), (from, days) => {
        const iso = (offset) => new Date(from.getTime() + offset * 86_400_000).toISOString().slice(0, 10);
        expect(falseClaims(`${days} days after ${iso(0)} is ${iso(days + 1)}`)[0]?.actual).toBe(iso(days));
        expect(checkClaims(`${from.toUTCString().slice(5, 16)} is a ${WEEKDAY.format(from)}`)[0]?.verdict).toBe(
          "holds",
        );
      }),
      { ...settings, numRuns: 300 },
    );
  });
});
