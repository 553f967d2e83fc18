import { describe, expect, it } from "vitest";
import { castBallot, createBooster, scriptedSampler, tallyBallots } from "../src/index.js";

const tallyOf = async (replies, task = "Solve the puzzle.") =>
  (await createBooster({ sampler: scriptedSampler(replies) }).vote({ task, maxSamples: replies.length })).tally;
const votesOf = async (replies, task?) => (await tallyOf(replies, task)).map(({ votes }) => votes);

describe("a vote on whole replies", () => {
  it.each([
    ["Ann wins by 5", "Bo wins by 5"],
    ["So he owes her $5.", "So she owes him $5."],
    ["Final answer: It is flaky because the socket closes early", "Final answer: It is flaky because DNS times out"],
    ["So she earns $18 every day.", "So she spends $18 every day."],
    ["Final answer: Width 2. Height 9.", "Final answer: Width 2. Height 8."],
    ["So sales grew by 15%.", "So sales shrank by 15%."],
    ["Tom is 3 years older than Sue.", "Sue is 3 years older than Tom."],
    ["Tom is 3 years older.", "Tom is 3 years younger."],
    ["Ann owes Bo $12.", "Bo owes Ann $12."],
    ["The function has a maximum at 3.", "The function has a minimum at 3."],
    ["The meeting is on Monday at 3 pm.", "The meeting is on Tuesday at 3 pm."],
    ["Plan A is cheaper, at $40.", "Plan B is cheaper, at $40."],
    ["The red team scores 14 points.", "The blue team scores 14 points."],
    ["The width is 2. The height is 9.", "The width is 3. The height is 9."],
    ["It rotates 90 degrees clockwise.", "It rotates 90 degrees counterclockwise."],
    ["So 91 is prime.", "So 91 is composite."],
    ["So she should buy 30 shares.", "So she should sell 30 shares."],
    ["Answer: 65/128 = 0.508", "Answer: 32/63 = 0.508"],
    ["Answer: \\pi \\approx 3.14", "Answer: 22/7 \\approx 3.14"],
    ["$\\boxed{\\frac{\\sqrt{2}}{3} \\approx 0.47}$", "$\\boxed{\\frac{8}{17} \\approx 0.47}$"],
    ["Answer: 65/128 (≈ 0.508)", "Answer: 32/63 (≈ 0.508)"],
    ["Answer: 65/128, or about 0.508", "Answer: 32/63, or about 0.508"],
    ["Answer: 65/128 ≈ 50.8%", "Answer: 32/63 ≈ 50.8%"],
    ["Answer: 5. Ann wins.", "Answer: 5. Bo wins."],
    ["Final answer: Width 2\nHeight 9", "Final answer: Width 2\nHeight 8"],
    ["Final answer: The width is 2. It stands 9 high.", "Final answer: The width is 2. It stands 8 high."],
    ["Final answer: Ann is first. Bo is second.", "Final answer: Ann is first. Cy is second."],
    ["Final answer: Ann is first.\nBo is second.", "Final answer: Ann is first.\nCy is second."],
    ["Final answer: 12 apples.\nAlso 3 pears.", "Final answer: 12 apples.\nAlso 4 pears."],
    [
      "Final answer: Yes. She needs to leave the house by noon.",
      "Final answer: Yes. She needs to leave the house by dusk.",
    ],
    ["We get:\nx = 1\ny = 2", "We get:\nx = 3\ny = 2"],
    ["Totals:\n- cats: 4\n- dogs: 2", "Totals:\n- cats: 5\n- dogs: 2"],
    ["Yes, 91 is prime.", "No, 91 is not prime."],
    ["We test 7.\nYes, 91 is prime.", "We test 7.\nNo, 91 is not prime."],
    ["Ann wins by 5 points.", "The winner is Bo, by 5 points."],
    ["Ann wins by $\\boxed{5}$.", "Bo wins by $\\boxed{5}$."],
    ["Sales grew by $\\boxed{15}$%.", "Sales shrank by $\\boxed{15}$%."],
    ["Final answer: Ann wins by 5", "In the end Bo wins by 5."],
    ["The red team beats the blue team by 4.", "The blue team beats the red team by 4."],
  ])("keeps %j and %j apart", async (...replies) => expect(await votesOf(replies)).toEqual([1, 1]));

  it.each([
    ["Final answer: 17. I hope it is correct.", "17"],
    ["Final answer: 17. Let me know if you need more help!", "17"],
    ["Final answer: 17\n\nThis follows since 8 + 9 = 17.", "17"],
    ["Final answer: 17. This is because 8 + 9 = 17.", "17"],
    ["Final answer: Paris. It has been the capital since 987.", "Answer: Paris"],
    ["Yes, because 7 has no divisors.", "Answer: Yes"],
    ["So Ann has 18 apples.", "Final answer: 18"],
    ["So Ann has 18 apples.", "Therefore, Ann has a total of 18 apples."],
    ["Final answer: 8 cm", "The candle will be 8 centimeters shorter."],
    ["Answer: 65/128 = 0.508", "Answer: 65/128"],
    ["Answer: \\pi \\approx 3.14", "Answer: \\pi"],
    ["$\\begin{pmatrix}1&2\\\\3&4\\end{pmatrix}$", "The inverse: $\\begin{bmatrix}1&2\\\\3&4\\end{bmatrix}$"],
    ["Answer: 100/3 = 33.33", "Answer: 33.33"],
    ["The trip is 5 km long.", "The trip is 5000 m long."],
    ["Ann has 3 + 4 = 7 pens.", "Ann has 5 + 2 = 7 pens."],
  ])("merges %j and %j", async (...replies) => expect(await votesOf(replies)).toEqual([2]));

  it("shows the sentences where the values alone look the same", async () => {
    expect(await tallyOf(["So Ann wins by 5.", "So Bo wins by 5."])).toEqual([
      { answer: "So Ann wins by 5", votes: 1 },
      { answer: "So Bo wins by 5", votes: 1 },
    ]);
  });

  it("counts every word when the task asks for a choice", async () => {
    const replies = ["By bus it takes 20 minutes.", "The train gets there in just 20 minutes."];
    expect(await votesOf(replies, "Which is quicker, and how long does it take?")).toEqual([1, 1]);
  });

  it("does not let a rounded decimal decide between two exact answers", async () => {
    const ballots = await Promise.all(
      ["0.508", "65/128", "32/63"].map((answer) => castBallot({ text: `Final answer: ${answer}` })),
    );
    expect(tallyBallots(ballots).map(({ votes }) => votes)).toEqual([1, 1, 1]);
  });
});
