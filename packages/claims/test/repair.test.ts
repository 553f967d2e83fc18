import fc from "fast-check";
import { expect, test } from "vitest";
import { falseClaims, proposeRepair, repair } from "../src/index.js";

const lastLine = (text) => text.trim().split("\n").at(-1);

test("carries the real value through the later lines, and says what slipped", () => {
  const text =
    "549047 * 24 = 13,208,968 pieces.\nOf those 13,208,968, 42 go: 13,208,968 - 42 = 13,208,926.\nFinal answer: 13208926";
  expect(repair(text)).toEqual({
    text: "549047 * 24 = 13,177,128 pieces.\nOf those 13,177,128, 42 go: 13,177,128 - 42 = 13,177,086.\nFinal answer: 13177086",
    repairs: [{ claim: "549047 * 24 = 13,208,968", stated: "13,208,968", actual: "13,177,128" }],
  });
});

test.each([
  [
    "a restated name",
    "Total = 7654321 * 6\nWork it out:\nTotal = 45,925,826\nAnswer: 45,925,826",
    "Answer: 45,925,926",
  ],
  ["a chain", "2 * 3456789 + 5 = 6913568 + 5 = 6913573\nAnswer: 6913573", "Answer: 6913583"],
  [
    "bare lines",
    "So:\n$3,721,399 - ($2,000 + $1,950)\n$3,721,399 - $4,950\n$3,716,449\nAnswer: $3,716,449",
    "Answer: $3,717,449",
  ],
  [
    "words",
    "That is 4 cartons times $4,571,604, which equals $18,287,616.\nShe spends $18,287,616.",
    "She spends $18,286,416.",
  ],
  ["what is counted", "3 pairs of shoes * $8374725 (each) = $25,119,175\nAnswer: $25,119,175", "Answer: $25,124,175"],
  [
    "LaTeX",
    "\\[ 1{,}234{,}567 \\times 8 = 9{,}876{,}436 \\]\n\\[ \\frac{9{,}876{,}436}{4} = 2{,}469{,}109 \\]\n\\boxed{2469109}",
    "\\boxed{2469134}",
  ],
  [
    "aligned LaTeX",
    "\\[\n\\text{Cost} = 1234567 \\times 8\n\\]\n\\[\n\\text{Cost} = 9876436\n\\]\n\\boxed{9876436}",
    "\\boxed{9876536}",
  ],
  ["Windows lines", "Sum = 1234567 * 3\r\nSum = 3703601\r\nFinal answer:\r\n**3703601**", "**3703701**"],
  ["a lost borrow", "549047 * 24 = 13177128\n13177128 - 42 = 13177076\nAnswer: 13177076", "Answer: 13177086"],
  ["money", "$1,234,567.25 * 2 = $2,469,034.50\nFinal answer: $2,469,034.50", "Final answer: $2,469,134.50"],
  ["a negative result", "100 - 1234567 = -1234367\nFinal answer: -1234367", "Final answer: -1234467"],
  ["a result in per cent", "12345 * 7 = 86315\n86315 / 1000 * 100 = 8631.5%\nAnswer: 8631.5%", "Answer: 8641.5%"],
  [
    "a result rounded up",
    "12345 * 7 = 86315.\n86315 / 8 = 10789.375, so round up to 10790.\nAnswer: 10790",
    "Answer: 10802",
  ],
  [
    "an equation",
    "1234567 * 2 = 2469034\n2x + 100 = 2469034\n2x = 2468934\nx = 1234467\nAnswer: 1234467",
    "Answer: 1234517",
  ],
  ["a slip in solving", "3x + 30 = 7654350\n3x = 7654320\nx = 2551340\nAnswer: 2551340", "Answer: 2551440"],
  ["a digit too many", "75890952 + 6314246 = 822052198\nAnswer: 822052198", "Answer: 82205198"],
])("follows %s", (_, text, answer) => {
  const repaired = repair(text);
  expect(lastLine(repaired.text)).toBe(answer);
  expect(falseClaims(repaired.text)).toEqual([]);
});

test.each([
  ["right working", "549047 * 24 = 13,177,128\nFinal answer: 13,177,128"],
  ["honest rounding", "1234567 / 3 = 411522.33\n411522.33 * 2 = 823044.66\nFinal answer: 823045"],
  ["a change of unit", "1234567 * 2 = 2469134 cents\n2469134 cents * 1 = $24,691.34\nFinal answer: $24,691.34"],
  ["a last step left unsaid", "4063648 * 15 = 60,954,720. Five did not grow.\nFinal answer: 60,954,715"],
  ["a rounded answer", "4063648 * 15 = 60,954,720\nFinal answer: about 60,954,700"],
  ["a slip that the answer does not rest on", "3 * 4 = 13, which we do not need. 6 * 7 = 42.\nFinal answer: 42"],
  [
    "a step done in the head",
    "1234567 * 3 = 3703601. Twice that is 7407202.\n7407202 + 3703601 = 11110803\nAnswer: 11110803",
  ],
  ["an answer from nowhere", "1234567 * 3 = 3703601\nFinal answer: 1851800.5"],
  ["a number with two meanings", "Tom has 13 pens. Ann has 3 * 4 = 13. Together 13 + 13 = 26.\nFinal answer: 26"],
  ["a remainder", "12345 * 7 = 86315\n86315 / 8 = 10789 remainder 3\nAnswer: 10789"],
  ["a denied sum", "It is not true that 3 * 4 = 13.\nFinal answer: 13"],
  ["a percentage added", "80,123 + 5% = 84,129.15\nFinal answer: 84,129.15"],
  ["a running total", "1234567 + 3 = 1234570 + 5 = 1234575\nFinal answer: 1234575"],
  ["an estimate", "86,400 * 365 ≈ 31,500,000\nFinal answer: 31,500,000"],
  ["a root taken for a whole number", "2\\sqrt{277} \\times 59 = 658\nFinal answer: 658"],
  ["nothing", ""],
])("leaves %s as it is", (_, text) => {
  expect(proposeRepair(text, { task: "There are 5 left." })).toBeUndefined();
});

// Each follows a calculation that holds, so that only the reading of its own line keeps it from being repaired.
test.each([
  ["Work modulo 100000.", "12345 * 11 = 35795", "35795"],
  ["Work modulo 7.", "6 * 4 = 3", "3"],
  ["Give the last five digits.", "12345 * 11 = 35795", "35795"],
  ["The buffer has 1000003 slots.", "999999 * 2 = 999995", "999995"],
  ["", "In binary, 11010 - 101 = 10101", "10101"],
  ["", "110101 + 1 = 110110", "110110"],
  ["", "765432 + 1237 = 766671", "766671"],
  ["To the nearest ten.", "1234 * 57 ≈ 70340", "70340"],
  ["", "1234 * 57 = 70350", "70350"],
  ["", "1.05^10 ≈ 1.6289\n250000 * 1.6289 = 407223.66", "407223.66"],
  ["", "250000 * 1.05^10 = 250000 * 1.6289 = 407225", "407225"],
  ["", "1000000 / 7 ≈ 142857\n142857 * 5000 = 714285714", "714285714"],
  ["Find the smallest prime above 123 × 456.", "123 * 456 = 56088", "56093"],
  ["", "A tenth is about 12346. 123456 + 12346 = 135802", "135802"],
  ["What does Python print?", "0.1 + 0.2 = 0.30000000000000004", "0.30000000000000004"],
  ["", "100 * 200 yards = 18288 meters", "18288"],
  ["", "20240131 + 1 = 20240201", "20240201"],
  ["", "125930 + 45 = 130015", "130015"],
  ["", "202411 + 3 = 202502", "202502"],
  ["If 1 + 4 = 5, 2 + 5 = 12 and 3 + 6 = 21, what is 8 + 11?", "8 + 11 = 96", "96"],
  ["The lists share 6001 users.", "450123 + 380456 = 824578", "824578"],
])("proposes nothing for the task %j and the line %j", (task, line, answer) => {
  expect(proposeRepair(`2 + 2 = 4.\n${line}\nFinal answer: ${answer}`, { task })).toBeUndefined();
});

test.each([
  ["a short number", "3 * 4 = 14 apples, and 14 + 5 = 19.\nFinal answer: 19", "Final answer: 17"],
  ["a lone line that ends otherwise", "45678 + 36789 = 81356\nFinal answer: 81356", "Final answer: 82467"],
])("only proposes to repair %s", (_, text, answer) => {
  const proposed = proposeRepair(text);
  expect([lastLine(proposed.text), proposed.isEvident, repair(text)]).toEqual([answer, false, undefined]);
});

test("checks a claim in the arithmetic that the task sets", () => {
  expect(falseClaims("6 * 4 = 3")).toHaveLength(1);
  expect(falseClaims("6 * 4 = 3", { task: "Work modulo 7." })).toEqual([]);
  expect(falseClaims("6 * 4 = 3", { task: "Bo wrote 2 * 4 = 9. Do better." })).toHaveLength(1);
});

test("takes the task's numbers as given", () => {
  for (const text of ["(3 + 4) * 3 + 2 = 24\nFinal answer: 24", "Answer: (3 + 4) * 3 + 2 = 24"]) {
    expect(repair(text, { task: "Make 24 from 2, 3, 3 and 4." })).toBeUndefined();
  }
});

test("any derivation with slips ends in its exact answer, and a sound one is left alone", () => {
  const step = fc.tuple(
    fc.constantFrom("+", "*"),
    fc.integer({ min: 2, max: 99 }),
    fc.constantFrom(0, 0, 110, 200, 3000),
  );
  const steps = fc.array(step, { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(fc.integer({ min: 1e5, max: 1e6 }), steps, (seed, steps) => {
      const start = BigInt(seed) * 10n + 7n;
      let [stated, real, text] = [start, start, ""];
      for (const [operator, amount, slip] of steps) {
        const apply = (value) => (operator === "+" ? value + BigInt(amount) : value * BigInt(amount));
        const before = stated;
        [stated, real] = [apply(stated) + BigInt(slip), apply(real)];
        // A slip to a round figure may be a rounding.
        fc.pre(slip === 0 || stated % 100n !== 0n);
        text += `${before} ${operator} ${amount} = ${stated.toLocaleString("en")}\n`;
      }
      const repaired = proposeRepair(`${text}Final answer: ${stated}`, { task: `Start from ${start}.` });
      expect(repaired && lastLine(repaired.text)).toBe(stated === real ? undefined : `Final answer: ${real}`);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["calculator notes", "They lay 549047*24=<<549047*24=13208968>>13208968.\nLeft: <<13208968-42=13208926>>13,208,926"],
  ["a table", "| Laid | 549047 × 24 | 13,208,968 |\n| Left | 13,208,968 - 42 | **13,208,926** |"],
  ["arrows", "549047 × 24 → 13208968\n13208968 − 42 -> 13208926"],
  ["results on the next line", "549047 × 24 =\n13208968\n\n13208968 - 42 =\n13208926"],
  ["verbs", "Multiplying 549047 by 24 gives 13,208,968. Subtract 42 from 13,208,968, we get 13,208,926."],
  ["inline code", "Laid: `549047 * 24 = 13208968`\nLeft: `13208968 - 42 = 13208926`"],
  ["a fence", "```text\n549047 * 24 = 13208968\n13208968 - 42 = 13208926\n```"],
  ["a block quote", "> 549047 * 24 = 13208968\n> 13208968 - 42 = 13208926"],
  ["a rate in LaTeX", "549047 \\times 24 \\, \\frac{\\text{eggs}}{\\text{hen}} = 13208968\n13208968 - 42 = 13208926"],
])("follows working set as %s, to an answer under a heading", (_, working) => {
  const { text, repairs } = repair(`${working}\n### Final Answer\n\n**13208926**\n\nAsk if you have 2 more!`);
  expect(text).toContain("**13177086**");
  expect(repairs).toEqual([expect.objectContaining({ claim: expect.stringMatching(/^(?:Multiplying )?549047.*24/) })]);
});

test("takes a table's next column for a result only where it is one", () => {
  expect(repair("| 2019 - 2020 | 48,211 |\n| 3 x 4 | 13 |\nAnswer: 48,211")).toBeUndefined();
});

test("checks a calculator note, lets a round figure stand, and keeps a multiple in the real value", () => {
  expect(falseClaims("She has 3*4=<<3*4=13>>13 pens.")).toEqual([{ claim: "3*4=13", actual: "12" }]);
  expect(falseClaims("86400 * 365 = 31,500,000")).toEqual([]);
  expect(falseClaims("86400 * 365 = 31,600,000")).toHaveLength(1);
  expect(falseClaims("50M rows × 1 KB = 500 GB. 3k * 4k = 1.2M").map(({ actual }) => actual)).toEqual(["50 GB", "12M"]);
});
