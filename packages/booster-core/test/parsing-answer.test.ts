import { describe, expect, it } from "vitest";
import { extractAnswer } from "../src/index.js";

const keyOf = (answer) => extractAnswer(`Final answer: ${answer}`)?.key;

describe("extractAnswer", () => {
  it.each([
    "6 × 7 = 42\nFinal answer: 42",
    "**Final Answer:** 42.",
    "**Final answer**: **42**",
    "**Final answer: 42**",
    "### Final Answer\r\n\r\n$$\r\n42\r\n$$",
    "The final answer is $\\boxed{42}$. I hope it is correct.",
    "So it is \\[\\boxed{\\text{42}}\\] after 3 tries.",
    "So the answer is 42. Checking takes 5 steps.",
    "The answer to the question is 42",
    "The answer is 42, because 6 times 7 is that.",
    "Answer: 41\nNo, wait.\nAnswer: 42",
    "Final answer: 42\nIf you meant weeks, the answer is 6.",
    "The answer is 42. The answer is not 41.",
    "Final answer: 42\nFinal answer: <answer>",
    "<think>Final answer: 7</think>Final answer: 42",
    "Final answer: 7</think>It comes to 42.",
    '{"final_answer": "42", "confidence": 0.9}',
    '{"answer": 42}',
    "<answer>42</answer>",
    "Some working with 3 numbers.\n#### 42",
    "最终答案：４２",
    "42",
    "6 * 7 = 42, so he walks 42 laps over 6 days.",
    "Adding 2 to 40, the total is 42 for all 3 boxes.",
    "The product is:\n\\[ 6 \\times 7 = 42 \\]",
    "That makes 42 in all.\n\nI hope this helps!",
  ])("reads 42 in %j", (reply) => expect(extractAnswer(reply)?.key).toBe("42"));

  it.each([
    "42<|eot_id|>",
    "Final answer: 42<|im_end|>\n<|im_start|>user\nAnd 3 + 4?<|im_end|>\n<|im_start|>assistant\nFinal answer: 7",
    "Final answer: 42<｜end▁of▁sentence｜>",
    "Final answer: 42</s>",
    "42<end_of_turn>",
    "<|begin_of_box|>42<|end_of_box|>",
    "Of 50, it is <|begin_of_box|>42<|end_of_box|> after 3 tries.",
    "<|START_RESPONSE|>42<|END_RESPONSE|>",
    "<answer>\n42\n</answer>",
    "Final answer: <answer>42</answer>",
    "<|channel|>analysis<|message|>Final answer: 7<|end|><|start|>assistant<|channel|>final<|message|>42<|return|>",
    "analysisWe try \\boxed{7}. No.assistantfinal42",
    "◁think▷Final answer: 7◁/think▷42",
    "[THINK]Final answer: 7[/THINK]42",
    "<seed:think>Final answer: 7</seed:think>42",
    "<|begin_of_thought|>\\boxed{7}<|end_of_thought|><|begin_of_solution|>42<|end_of_solution|>",
    "Final answer: 42\n\nQuestion: What is 3 + 4?\nFinal answer: 7",
    "Final answer: 42\n\nWhat is the sum of 3 and 4?\n\nFinal answer: 7",
    "The answer is 42.\n\nQ: Bo has 3 pens and buys 4.\nA: The answer is 7.",
    "Q: What is 6 * 7?\nA: The answer is 42.\n\nQ: What is 3 + 4?\nA: The answer is 7.",
    "So $\\boxed{42}$.\n\n### Problem 2\nAdd 3 and 4.\n$\\boxed{7}$",
    "Final answer: 41\nWait, did I add the last one?\nFinal answer: 42",
    "How many are in a box?\nAnswer: 6\nHow many are in 7 boxes?\nAnswer: 42",
    "Question 1: How many in a box?\nAnswer: 6\nQuestion 2: And in 7?\nFinal answer: 42",
    "A box has \\boxed{6}, so 7 boxes have \\boxed{42}.",
    "The answer is likely even.\nHow many pens are in 7 boxes?\nSo \\boxed{42}.",
    "So \\boxed{42}.\nAnswer: as shown above",
    "Hence \\(AC = 42\\), as drawn.",
    "It is \\boxed{42}, \\boxed{42}.",
    "Answer \\[ 42 \\]",
  ])("reads only 42 in %j", (reply) => expect(extractAnswer(reply)?.text).toBe("42"));

  it.each([
    "So $\\boxed{x^2 + 1}$.\n\nAnswer: C",
    "So \\boxed{12}. The correct option is C.",
    "The answer is C because 12 is the only even one.",
    "The answer is C as 12 is the only even one.",
    "The answer is **C**, since 12 is even",
    "Final answer: C I hope it is correct.",
  ])("reads C in %j", (reply) => expect(extractAnswer(reply)?.text).toBe("C"));

  it.each([
    "",
    "<|channel|>analysis<|message|>Final answer: 7",
    "analysisThe answer is 7",
    "◁think▷Final answer: 7",
    "<think>Final answer: 7",
    "Final answer:",
    "Final answer: ...",
    "With 2 unknowns, it cannot be determined.",
    "I would need to know more about the boxes.",
  ])("reads nothing in %j", (reply) => expect(extractAnswer(reply)).toBeUndefined());

  it("does not trust the line that the token limit cut", () => {
    expect(extractAnswer("It is 120 + 8.\nFinal answer: 12", { truncated: true })).toBeUndefined();
    expect(extractAnswer("Final answer: 128\nTo expl", { truncated: true })?.key).toBe("128");
  });

  it("reads a closing sentence in words as the answer only when it is marked", () => {
    expect(extractAnswer("The answer is the gardener.")).toEqual({ text: "the gardener", key: "gardener" });
  });

  const GROUPS = [
    ["0.5", "1/2", "\\frac{1}{2}", "$\\dfrac{2}{4}$", ".50", "50%", "x = 0.5", "\\(1/2\\) of the cake"],
    ["1200", "1,200", "1 200", "$1,200.00", "\\$1{,}200", "1200 dollars", "1.2 thousand", "She earns $1,200 a week."],
    ["7", "seven", "7 apples", "3 + 4 = 7", "**7**", '"7"', "7 (3 + 4 = 7)", "7, since 3 + 4 is 7", "About 7"],
    [
      "64",
      "Ann pays $64 for the 16 cups",
      "The cost of 16 cups is $64.",
      "He walks a total of 60 + 4 = 64 laps a week",
    ],
    ["64 for Ann and 16 for Bo"],
    [
      "90",
      "Bo is 90 miles away at the end of 2 hours",
      "It sold 90 copies over the year",
      "Sales over the year are 90",
    ],
    ["64 to 70"],
    ["64 in 100"],
    ["64 to the power 2"],
    ["-7", "−7", "-$7"],
    ["2.5", "2 1/2", "5/2"],
    ["2024-03-05", "03/05/2024", "3/5/2024", "March 5, 2024", "5 March 2024", "It falls on Tuesday, Mar 5th, 2024"],
    ["B", "(B)", "b", "B) Paris", "B. Paris", "Option B", "\\text{(B)}", "(b) 12"],
    ["A", "(A) 7"],
    ["A and B"],
    ["yes", "Yes.", "Yes, 7 is prime"],
    ["No", "No, 7 is not prime"],
    ["Paris", "paris.", "**Paris**", "“Paris”", "It is Paris", "Paris (the capital)"],
    ["x+1", "x + 1", "$x + 1$"],
    ["x^2 + y^2 = 7"],
    ["x = 1, y = 7"],
    ["x = 2, y = 7"],
    ["y = 7x"],
    ["7 or 8"],
    ["not 7"],
    ["more than 7"],
    ["Java 7"],
    ["PHP 7"],
    ["Raise the limit to 7"],
    ["7:30"],
    ["7!", "5040"],
    ["1.2.3"],
    ["(1, 2)", "(1,2)"],
    ["C++"],
    ["C#"],
    ["Dr. Smith"],
    ["Dr. Jones"],
    ["St. Louis"],
    ["St. Paul"],
  ];

  it.each(GROUPS.filter((group) => group.length > 1))("gives one key to the forms of %s", (...forms) => {
    expect(keyOf(forms[0])).toBeDefined();
    expect(forms.map((form) => [form, keyOf(form)])).toEqual(forms.map((form) => [form, keyOf(forms[0])]));
  });

  it("keeps different answers apart", () => {
    const keys = GROUPS.map(([form]) => keyOf(form));
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });
});
