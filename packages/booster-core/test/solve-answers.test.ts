import { describe, expect, it } from "vitest";
import { createBooster, scriptedSampler } from "../src/index.js";

const solve = (task, script) => createBooster({ sampler: scriptedSampler(script) }).solve({ task });

describe("solve, when every solution is right and its arithmetic unusual", () => {
  it.each([
    ["What is 12345 * 11 modulo 100000?", "12345 * 11 = 35795", "35795"],
    ["Working modulo 7, what is 6 times 4?", "6 * 4 = 3", "3"],
    ["Subtract 101 from 11010 in binary.", "In binary, 11010 - 101 = 10101", "10101"],
    ["What is 1234 times 57, to the nearest ten?", "1234 * 57 ≈ 70340", "70340"],
    ["What is 250000 worth after 10 years at 5%?", "1.05^10 ≈ 1.6289\n250000 * 1.6289 = 407223.66", "407223.66"],
    ["What is the smallest prime above 123 × 456?", "123 * 456 = 56088", "56093"],
    ["Add about a tenth to 123456. What do you get?", "A tenth is about 12346. 123456 + 12346 = 135802", "135802"],
    ["What does Python print for 0.1 + 0.2?", "0.1 + 0.2 = 0.30000000000000004", "0.30000000000000004"],
    ["How many meters are 100 lengths of 200 yards?", "100 * 200 yards = 18288 meters", "18288"],
    ["Which date follows 20240131?", "20240131 + 1 = 20240201", "20240201"],
    ["If 1 + 4 = 5, 2 + 5 = 12 and 3 + 6 = 21, what is 8 + 11?", "8 + 11 = 96", "96"],
    ["It is 9 o'clock. What does the clock show 5 hours later?", "9 + 5 = 2", "2"],
  ])("keeps their answer: %s", async (task, working, answer) => {
    const { steps, arbiterPicks } = await solve(task, [`${working}\nFinal answer: ${answer}`]);
    expect(arbiterPicks).toEqual([answer]);
    expect(steps.at(-1)).toMatchObject({ text: `Final answer: ${answer}`, final: true, source: "model" });
    expect(steps.at(-1).repairs).toBeUndefined();
  });
});

it("names a line that looks wrong, where the solutions agree on it", async () => {
  const { summary } = await solve("What is 1234 times 567?", ["1234 * 567 = 699778\nFinal answer: 699778"]);
  expect(summary).toMatch(/Final answer: 699778.*rests on "1234 \* 567 = 699778".*699678/s);
});

describe("solve, when two solutions only look alike", () => {
  it.each([
    ["There are 35 heads and 94 legs. How many chickens and how many cows?", "23 and 12", "12 and 23"],
    ["What does the loop over 3 items print?", "1, 2, 3", "3, 2, 1"],
    ["Which version of Python 3 added match?", "3.10", "3.1"],
    ["What is the symbol of element 27?", "Co", "CO"],
    ["He paid $15 and she paid $5. Who owes what?", "He owes her $5", "She owes him $5"],
    ["What is left of 100 after 99?", "1%", "1"],
    ["Why does 1 run in 10 fail?", "It is flaky because the socket closes early", "It is flaky because DNS times out"],
  ])("does not count them as agreeing: %s", async (task, first, second) => {
    const { steps, arbiterPicks } = await solve(
      task,
      [first, second, second].map((answer) => `Final answer: ${answer}`),
    );
    expect(arbiterPicks).toEqual([second, first]);
    expect(steps.at(-1).text).toBe(`Final answer: ${second}`);
  });
});
