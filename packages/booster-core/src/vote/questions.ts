import { ask, type Missing, type Question } from "../model/ask.js";
import type { Run } from "../model/run.js";
import { extractAnswer } from "../parsing/reply.js";
import { agree, type Ballot, evidenceOn, shownSlips } from "./ballot.js";

const SOLVER =
  "Solve the task. Reason step by step, and write out each calculation. " +
  'End with one line that starts with "Final answer:" and gives only the answer, as briefly as you can.';
const REFEREE =
  "A calculator disagrees with a solution. It knows only ordinary arithmetic, and is never wrong at that. " +
  "Do not calculate. Say in one sentence whether the task calls for something else, such as rounding, a modulus, " +
  'another base or a change of unit. End with one line that starts with "Final answer:" and gives the right one of the two.';
/** The usual setting for self-consistency: samples must differ for their agreement to mean anything. */
const TEMPERATURE = 0.7;

/** Asks for one whole solution. */
export const solutionQuestion = (task: string, key: string): Question => ({
  key,
  system: SOLVER,
  prompt: task,
  temperature: TEMPERATURE,
  salvageable: (sample) => extractAnswer(sample.text, sample) !== undefined,
});

export const isRepairKey = (key: string): boolean => key.startsWith("repair-");

/**
 * Puts to the model each evident repair that would overrule samples that agree, and notes its verdict on the ballot.
 * A repair that is not evident is never put, since a model may give way to a wrong correction.
 */
export async function confirmRepairs(run: Run, ballots: readonly Ballot[]): Promise<Missing | undefined> {
  const { task } = run.log.session;
  for (const { choice } of ballots) {
    if (!choice?.isEvident) continue;
    const { asStated, repaired } = choice;
    const { overrulesAgreement, isAccepted } = evidenceOn(repaired, ballots);
    if (!overrulesAgreement || isAccepted !== undefined) continue;
    choice.isAccepted = false;

    const slips = shownSlips(repaired.repairs).map(({ claim, actual }) => `"${claim}": the calculator gets ${actual}.`);
    const answers = `The solution's answer: ${repaired.stated}\nWith the calculator's values: ${repaired.answer?.text}`;
    const prompt = [`Task: ${task}`, `Solution:\n${asStated.solution}`, slips.join("\n"), answers].join("\n\n");
    const question = { ...solutionQuestion(prompt, `repair-${repaired.answer?.key}`), system: REFEREE, temperature: 0 };
    const { sample, missing } = await ask(run, question);
    if (!sample) return missing;
    choice.isAccepted = agree({ answer: extractAnswer(sample.text, { ...sample, task }) }, repaired);
  }
  return undefined;
}
