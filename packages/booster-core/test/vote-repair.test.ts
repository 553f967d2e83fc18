import { describe, expect, it } from "vitest";
import { createBooster, scriptedSampler } from "../src/index.js";

const task = "Ann fills 549047 boxes with 24 pens each, and loses 42. How many are left?";
const working = (product) =>
  `549047 * 24 = ${product}\n${product} - 42 = ${product - 42}\nFinal answer: ${product - 42}`;
const [SLIP, OTHER_SLIP, THIRD_SLIP] = [13208968, 13176128, 13177328].map(working);
const RIGHT = "13177086";

const isAboutRepair = ({ system }) => system.includes("calculator");

/** A model that gives these solutions in turn, and `verdict` when it is shown a recomputed line. */
function model(solutions, verdict = solutions[0]) {
  let drawn = 0;
  const sampler = scriptedSampler((request) =>
    isAboutRepair(request) ? verdict : solutions[drawn++ % solutions.length],
  );
  return { booster: createBooster({ sampler }), requests: sampler.requests };
}

describe("a right solution with unusual arithmetic", () => {
  it.each([
    ["What is 12345 * 11 modulo 100000?", "12345 * 11 = 35795", "35795"],
    ["What is 6 * 4 modulo 7?", "6 * 4 = 3", "3"],
    ["Subtract 101 from 11010.", "In binary, 11010 - 101 = 10101", "10101"],
    ["What is 1234 * 57 to the nearest ten?", "1234 * 57 ≈ 70340", "70340"],
    ["What is 250000 after 10 years at 5%?", "1.05^10 ≈ 1.6289\n250000 * 1.6289 = 407223.66", "407223.66"],
    ["What is the smallest prime above 123 × 456?", "123 * 456 = 56088", "56093"],
    ["Add a tenth to 123456.", "A tenth is about 12346. 123456 + 12346 = 135802", "135802"],
    ["What does Python print for 0.1 + 0.2?", "0.1 + 0.2 = 0.30000000000000004", "0.30000000000000004"],
    ["How many meters are 100 laps of 200 yards?", "100 * 200 yards = 18288 meters", "18288"],
    ["What day follows 20240131?", "20240131 + 1 = 20240201", "20240201"],
    ["By the puzzle's rule, what do 8 and 11 give?", "8 + 11 = 96", "96"],
    ["A ship heads 350 and turns 25 to starboard. Where does it head?", "350 + 25 = 15", "15"],
    ["Tom forgot to carry when adding 458213 and 21009. What did he get?", "458213 + 21009 = 479212", "479212"],
    ["Write a wrong option for 4321 * 123.", "4321 * 123 = 531383", "531383"],
    ["Every sum comes out ten higher. Add 345678 and 111111.", "345678 + 111111 = 456799", "456799"],
    ["An order gets a hundred free. How many are in 12 boxes of 10457?", "12 * 10457 = 125584", "125584"],
    ["Add 7.30 to the timesheet's 1520.45.", "1520.45 + 7.30 = 1528.15", "1528.15"],
  ])("stands for %j, however ready the model is to give way", async (task, line, answer) => {
    const { booster, requests } = model([`${line}\nFinal answer: ${answer}`]);
    expect((await booster.vote({ task })).tally).toEqual([{ answer, votes: expect.any(Number) }]);
    expect((await booster.vote({ task, maxSamples: 1 })).answer).toBe(answer);
    expect((await booster.solve({ task })).steps.at(-1)).toMatchObject({
      text: `Final answer: ${answer}`,
      final: true,
    });
    expect(requests.filter(isAboutRepair)).toEqual([]);
  });

  it("keeps its votes beside a sample that calculates in the ordinary way", async () => {
    const [right, wrong] = ["8 + 11 = 96\nFinal answer: 96", "8 + 11 = 19\nFinal answer: 19"];
    const { answer, message } = await model([wrong, right, right]).booster.vote({
      task: "Use the rule.",
      maxSamples: 3,
    });
    expect([answer, message]).toEqual(["96", expect.stringContaining("in ordinary arithmetic is 19")]);
  });
});

describe("a slip", () => {
  it("is repaired in a lone sample", async () => {
    expect(await model([SLIP]).booster.vote({ task, maxSamples: 1 })).toMatchObject({
      answer: RIGHT,
      message: expect.stringContaining("other arithmetic, the answer is 13208926."),
    });
  });

  it("is repaired at no cost where samples slip apart, and listed under its sample", async () => {
    const followUp = "\n\nQuestion: What is 2 + 2?\n2 + 2 = 5\nFinal answer: 5";
    const { booster, requests } = model([SLIP, OTHER_SLIP + followUp, THIRD_SLIP]);
    const result = await booster.vote({ task });
    expect(result).toMatchObject({
      tally: [{ answer: RIGHT, votes: 3, repaired: 3 }],
      solution: working(13177128),
      solutionRepaired: true,
      message: 'Arithmetic was repaired in 3 of its 3 samples, as in "549047 * 24 = 13208968" (really 13177128).',
    });
    expect([result.repairs, requests.length]).toEqual([undefined, 3]);
    expect((await booster.getState(result, { whole: true })).vote.repairs).toMatchObject([
      { sample: 1, from: "13208926", to: RIGHT, slips: [{ stated: "13208968", actual: "13177128" }] },
      { sample: 2, from: "13176086", to: RIGHT },
      { sample: 3, from: "13177286", to: RIGHT },
    ]);
  });

  it("in a short number is repaired only where other samples bear the repair out", async () => {
    const [a, b] = [381, 371].map((product) => `17 * 23 = ${product}\nFinal answer: ${product}`);
    expect((await model([a]).booster.vote({ task, maxSamples: 1 })).answer).toBe("381");
    expect((await model([a, b]).booster.vote({ task, maxSamples: 2 })).answer).toBe("391");
    const { tally } = await model([a, "Final answer: 391", "Final answer: 391"]).booster.vote({ task, maxSamples: 3 });
    expect(tally).toEqual([{ answer: "391", votes: 3, repaired: 1 }]);
  });

  it("that samples agree on is repaired once the model accepts it, which is asked once", async () => {
    const { booster, requests } = model([SLIP], `The calculator is right.\nFinal answer: ${RIGHT}`);
    const { sessionId, answer, samples } = await booster.vote({ task });
    expect([answer, samples, requests.length]).toEqual([RIGHT, 3, 4]);
    expect(requests.find(isAboutRepair).prompt).toContain('"549047 * 24 = 13208968": the calculator gets 13177128');
    expect(await booster.vote({ task, sessionId })).toMatchObject({ answer: RIGHT, samples: 3 });
    expect(requests).toHaveLength(4);
    expect((await booster.solve({ task })).arbiterPicks).toEqual([RIGHT]);
  });

  it.each([
    ["repeats its solution", SLIP, undefined],
    ["gives no answer", "Who can say?", undefined],
    ["cannot be asked within the budget", `Final answer: ${RIGHT}`, 2],
  ])("that samples agree on stands, with a note, when the model %s", async (_, verdict, maxSamples) => {
    const { booster, requests } = model([SLIP], verdict);
    const { answer, message } = await booster.vote({ task, maxSamples });
    expect([answer, message]).toEqual([
      "13208926",
      expect.stringContaining(`is 13177128. If that is a slip, the answer is ${RIGHT}.`),
    ]);
    expect(requests).toHaveLength(maxSamples ?? 4);
  });

  it("that the model stands by is not outvoted by the repairs of other samples", async () => {
    const { tally } = await model([SLIP, SLIP, OTHER_SLIP, THIRD_SLIP, working(13177528)]).booster.vote({ task });
    expect(tally.map(({ answer }) => answer)).not.toContain(RIGHT);
  });

  it("is shown with the first few of its sample, and a count of the rest", async () => {
    const lines = Array.from({ length: 7 }, (_, i) => `${1234567 + 210 * i} + 10 = ${1234777 + 210 * i}`);
    const { booster } = model([`${lines.join("\n")}\nFinal answer: 1236037`]);
    const result = await booster.vote({ task, maxSamples: 1 });
    const [{ slips, moreSlips }] = (await booster.getState(result, { whole: true })).vote.repairs;
    expect([result.answer, slips.length, moreSlips]).toEqual(["1234637", 5, 2]);
  });
});
