import { launchCommand, type Prompt } from "@x/server-kit";

export const shellQuoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** How an agent's shell runs `bisect`. A remote caller has no business with this machine's paths. */
export function bisectAdvice(isRemote: boolean): string {
  const { command, args } = isRemote ? { command: "booster-server", args: [] } : launchCommand();
  const words = [command, ...args].map((word) => (/^[\w./:=@+-]+$/.test(word) ? word : shellQuoted(word)));
  const line = `${words.join(" ")} bisect GOOD..BAD [--build CMD] -- TEST_COMMAND`;
  return `To find the git commit that broke a test or made it flaky, run in the repository: ${line}`;
}

/** Some hosts show only the first 250 characters, so what most often changes a result comes first. */
export const instructionsFor = (isRemote: boolean): string =>
  `Use compute for exact arithmetic, counting and constraints. ${bisectAdvice(isRemote)}\n` +
  "To find a culprit among suspects, call start with hypotheses, then step with each observation. To check your own " +
  "steps, pass them to step as candidates. With a model configured, vote gives an independent answer and solve a " +
  "plan. You decide and write the final answer.";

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
