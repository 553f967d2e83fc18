import { extractAnswer } from "@x/booster-core";
import { readAnswer, sameAnswer } from "@x/claims/answers";
import { type Benchmark, medianMs, ms, percent, printTable, readRows } from "../benchmark.js";

const TIMED = {
  "A sum of money": "$1,200.00",
  "An equation": "x + 2y - 6 = 0",
  "A tower of powers": "9^{9^{9^9}}",
  "A huge expansion": "(x+y+z+1)^{100000}",
  "600 characters of large binomials": Array(35).fill("\\binom{x^9}{60}").join("+"),
  "Mismatched brackets": `${"(\\gcd(3^{1200}+x,2^{2000})+}".repeat(20)}x`,
};

/** Each text is read as a whole reply, as `vote` reads it. */
function isOneAnswer(...replies: [string, string]): boolean {
  const [a, b] = replies.map((reply) => extractAnswer(reply));
  return a !== undefined && b !== undefined && sameAnswer(a, b);
}

export const run: Benchmark = async (options) => {
  const times = [];
  for (const [name, text] of Object.entries(TIMED)) {
    times.push({
      Answer: name,
      Time: ms(await medianMs(9, () => sameAnswer(readAnswer(text), readAnswer(`${text} + 0`)))),
    });
  }
  printTable("Reading and comparing two answers", times);
  if (!options.dataDir) return;

  const pairs = readRows<{ a: string; b: string; equal: boolean }>(options, "answer-pairs");
  const rows = [];
  for (const equal of [true, false]) {
    const labelled = pairs.filter((pair) => pair.equal === equal);
    const right = labelled.filter(({ a, b }) => isOneAnswer(a, b) === equal);
    const Pairs = equal ? "Equal, and merged" : "Different, and kept apart";
    rows.push({ Pairs, Count: `${right.length} of ${labelled.length}`, Share: percent(right.length, labelled.length) });
  }
  printTable("Equal answers", rows);
};
