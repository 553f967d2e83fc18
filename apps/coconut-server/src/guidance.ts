import type { Prompt } from "@x/server-kit";

/** Until a model in Codex looks the tools up, it sees only the first 250 characters of this. So it is no longer. */
export function instructions(toolNames: readonly string[]): string {
  const core =
    "This project's memory across sessions. When a fix fails, call CoConuT with deadEnd: true; record decisions too. " +
    "It warns of loops and of approaches that already failed here.";
  const recall = " After losing context, first call CoConuT-Recall resume.";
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
