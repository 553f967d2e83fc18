import type { Prompt } from "@x/server-kit";

export const instructions =
  "The booster proposes; you decide and write the final answer. To find a culprit among suspects, call start with " +
  "hypotheses, then step with each observation; for a bisection or a flaky failure add ordered or flaky. To check your own steps, pass them to step as candidates. With a " +
  "model configured, vote gives an independent answer and solve a plan.";

export const prompts: Prompt[] = [
  {
    name: "find-culprit",
    description: "Narrow down a fault's cause in as few checks as possible",
    argument: { name: "problem", description: "The symptom, and any suspects" },
    text: (problem) =>
      "Find the cause of the problem below. Call the booster's start with every plausible cause as hypotheses, with " +
      "priors and costs where you can judge them, and flaky if it fails only sometimes. Call step, really run the check that it chooses, and report the " +
      `result as the next step's observation. When one cause is left, confirm it and call summarize.\n\n${problem}`,
  },
  {
    name: "second-opinion",
    description: "Check an answer against independent samples",
    argument: { name: "question", description: "A question with one right answer" },
    text: (question) =>
      "Answer the question below yourself. Then call the booster's vote with the question alone. If the two answers " +
      `differ or agreement is low, find the step where they part, and say how sure you are.\n\n${question}`,
  },
];
