import { describe, expect, it } from "vitest";
import { checkClaims, evaluate, falseClaims, parseDate } from "../src/index.js";

describe("checkClaims", () => {
  it("quotes each claim in order, with its verdict", () => {
    expect(checkClaims("March 3, 2025 is a Monday. So 2 * 3 = 6, 9^9^9 = 1 and 10 - 4 = 5.")).toEqual([
      { claim: "March 3, 2025 is a Monday", verdict: "holds" },
      { claim: "2 * 3 = 6", verdict: "holds" },
      { claim: "9^9^9 = 1", verdict: "unchecked" },
      { claim: "10 - 4 = 5", verdict: "false", actual: "6" },
    ]);
  });

  it("finds the one link of a chain that breaks, across CRLF lines", () => {
    expect(checkClaims("\uFEFF2 * (3 + 4)\r\n= 2 * 7\r\n= 15\r\n")).toEqual([
      { claim: "2 * (3 + 4) = 2 * 7", verdict: "holds" },
      { claim: "2 * 7 = 15", verdict: "false", actual: "14" },
    ]);
  });

  it.each([
    "0.1 + 0.2 = 0.3",
    "sqrt(8) = 2 * sqrt(2)",
    "22/7 ≈ 3.14",
    "(x + 1)^2 = x^2 + 2x + 1",
    "3x + 5 = 20, so x = 5",
    "1 KB = 1024 bytes",
    "97 is prime",
    "9.9 > 9.11",
  ])("confirms %s", (claim) => {
    expect(checkClaims(claim)).toContainEqual({ claim, verdict: "holds" });
  });

  it.each(["10/3 = 3.33", "2x + 3 = 7", "1 / 0 = 5", "Is 2 + 2 = 5?", "1000000! = 1", "(-8)^0.5 = 2"])(
    "leaves %s unchecked",
    (text) => {
      expect(checkClaims(text).map(({ verdict }) => verdict)).toEqual(["unchecked"]);
    },
  );

  it("finds nothing in plain prose", () => {
    expect(checkClaims("")).toEqual([]);
    expect(checkClaims("Open the 3 files, then run the tests again.")).toEqual([]);
  });
});

describe("falseClaims", () => {
  it("reports a repeated claim once", () => {
    expect(falseClaims("2 + 2 = 5. And 2 + 2 = 5.")).toEqual([{ claim: "2 + 2 = 5", actual: "4" }]);
  });

  it("runs the caller's checks on any text, after its own", () => {
    const port = (text) =>
      text.includes("SSH") ? [{ claim: "SSH is on port 21", verdict: "false", actual: "22" }] : [];
    expect(falseClaims("SSH is on port 21, and 2 + 2 = 5", { checks: [port] }).map(({ actual }) => actual)).toEqual([
      "4",
      "22",
    ]);
    expect(falseClaims("SSH", { checks: [port] })).toHaveLength(1);
  });
});

describe("evaluate", () => {
  it.each([
    ["0.5", ["1/2", "\\frac{1}{2}", "$\\dfrac12$", ".50", "50%", "½", "\\boxed{0.5}", " 2^-1 "]],
    ["1200", ["1,200", "$1,200.00", "1.2e3", "1{,}200", "1.2 \\times 10^3"]],
    ["-7/3", ["-2 1/3", "-\\frac{14}{6}", "−7 ÷ 3"]],
    ["≈2.82842712475", ["\\sqrt{8}", "2√2"]],
    ["90", ["90°", "90^\\circ"]],
    ["1267650600228229401496703205376", ["2^100"]],
  ])("gives %s for each way of writing it", (value, spellings) => {
    expect(spellings.map((spelling) => evaluate(spelling))).toEqual(spellings.map(() => value));
  });

  it.each(["", "x + 1", "five", "1/0", "9^9^9", "1.2.3", "3:4", "2 +", "1, 2", "1\n2"])(
    "gives nothing for %j",
    (text) => {
      expect(evaluate(text)).toBeUndefined();
    },
  );
});

describe("parseDate", () => {
  it.each([
    "2025-03-04",
    "03/04/2025",
    "3/4/2025",
    "04.03.2025",
    "March 4, 2025",
    "4th of March 2025",
    "Tuesday, mar. 4 2025",
  ])("reads %s", (text) => {
    expect(parseDate(text)).toBe("2025-03-04");
  });

  it("reads the day first when it cannot be a month", () => {
    expect(parseDate("25/12/2024")).toBe("2024-12-25");
  });

  it.each(["2023-02-29", "13/13/2020", "March 4", "on March 4, 2025", "1/2"])("gives nothing for %s", (text) => {
    expect(parseDate(text)).toBeUndefined();
  });
});
