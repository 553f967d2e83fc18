import type { Prompt } from "@x/server-kit";

export function instructions(toolNames: readonly string[]): string {
  const core =
    "For debugging, design choices and other long work, record each step with CoConuT. It warns of loops, false " +
    "arithmetic and approaches that already failed in this project. Set deadEnd on what you tried that failed.";
  const recall = " After losing context, call CoConuT-Recall resume before anything else.";
  return toolNames.includes("CoConuT-Recall") ? core + recall : core;
}

export const prompts: Prompt[] = [
  {
    name: "think-through",
    description: "Work through a problem as a recorded chain of thought",
    argument: { name: "problem", description: "The bug, choice or question" },
    text: (problem) =>
      "Work through the problem below with the CoConuT tool, one step a call. State the goal first. Give each " +
      "rival explanation or option its own branch, and abandon it with a reason when it loses. Set deadEnd on " +
      "anything that you tried and that failed. Heed warnings, and conclude with nextThoughtNeeded: false.\n\n" +
      problem,
  },
  {
    name: "resume",
    description: "Pick up this project's reasoning where it stopped",
    text: () =>
      "Call CoConuT-Recall with action resume. Tell me in a few lines where the work stands and what was " +
      "rejected, then carry on in that chain without retrying anything rejected.",
  },
];
