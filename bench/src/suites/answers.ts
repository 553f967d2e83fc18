import { extractAnswer } from "@x/booster-core";
import { readAnswerWithAlgebra, sameAnswer } from "@x/claims/answers";
import { type Benchmark, elapsedMs, medianMs, ms, percent, printTable, readRows } from "../benchmark.js";

const TIMED = {
  "A sum of money": "$1,200.00",
  "An equation": "x + 2y - 6 = 0",
  "A tower of powers": "9^{9^{9^9}}",
  "A huge expansion": "(x+y+z+1)^{100000}",
  "600 characters of large binomials": Array(35).fill("\\binom{x^9}{60}").join("+"),
  "Mismatched brackets, stopped at the time limit": `${"(\\gcd(3^{1200}+x,2^{2000})+}".repeat(20)}x`,
};

/** Each text is read as a whole reply, as `vote` reads it. */
async function isOneAnswer(...replies: [string, string]): Promise<boolean> {
  const [a, b] = await Promise.all(
    replies.map((reply) => extractAnswer(reply)).map((answer) => answer && readAnswerWithAlgebra(answer.text, answer)),
  );
  return a !== undefined && b !== undefined && sameAnswer(a, b);
}

export const run: Benchmark = async (options) => {
  const times = [
    {
      Answer: "The first formula, which loads the parser",
      Time: ms(await elapsedMs(() => readAnswerWithAlgebra("x + 1"))),
    },
  ];
  for (const [name, text] of Object.entries(TIMED)) {
    times.push({ Answer: name, Time: ms(await medianMs(9, () => readAnswerWithAlgebra(text))) });
  }
  printTable("Reading one answer", times);
  if (!options.dataDir) return;

  const pairs = readRows<{ a: string; b: string; equal: boolean }>(options, "answer-pairs");
  const rows = [];
  for (const equal of [true, false]) {
    const labelled = pairs.filter((pair) => pair.equal === equal);
    const right = (await Promise.all(labelled.map(({ a, b }) => isOneAnswer(a, b)))).filter((same) => same === equal);
    const Pairs = equal ? "Equal, and merged" : "Different, and kept apart";
    rows.push({ Pairs, Count: `${right.length} of ${labelled.length}`, Share: percent(right.length, labelled.length) });
  }
  printTable("Equal answers", rows);
};
