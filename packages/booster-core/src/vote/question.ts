import type { Question } from "../model/attempt.js";
import { extractAnswer } from "../parsing/answer.js";
import { type Ballot, shownSlips } from "./ballot.js";

const SYSTEM =
  "Solve the task. Reason step by step, and write out each calculation. " +
  'End with one line that starts with "Final answer:" and gives only the answer, as briefly as you can.';
/** The usual setting for self-consistency: samples must differ for their agreement to mean anything. */
const TEMPERATURE = 0.7;

/** Asks for one whole solution. */
export const solutionQuestion = (task: string, key: string): Question => ({
  key,
  system: SYSTEM,
  prompt: task,
  temperature: TEMPERATURE,
  salvageable: (sample) => extractAnswer(sample.text, sample) !== undefined,
});

const REFEREE =
  "A calculator disagrees with a solution. It knows only ordinary arithmetic, and is never wrong at that. " +
  "Do not calculate. Say in one sentence whether the task calls for something else, such as rounding, a modulus, " +
  'another base or a change of unit. End with one line that starts with "Final answer:" and gives the right one of the two.';

export const isRepairKey = (key: string): boolean => key.startsWith("repair-");

/** Shows the model its recomputed lines, and asks which answer is right. */
export function repairQuestion(task: string, { asStated, repaired }: NonNullable<Ballot["choice"]>): Question {
  const slips = shownSlips(repaired.repairs ?? []).map(
    ({ claim, actual }) => `"${claim}": the calculator gets ${actual}.`,
  );
  const answers = `The solution's answer: ${repaired.stated}\nWith the calculator's values: ${repaired.answer?.text}`;
  const prompt = [`Task: ${task}`, `Solution:\n${asStated.solution}`, slips.join("\n"), answers].join("\n\n");
  return { ...solutionQuestion(prompt, `repair-${repaired.answer?.key}`), system: REFEREE, temperature: 0 };
}
