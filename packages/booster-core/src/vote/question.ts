import type { Question } from "../model/attempt.js";
import { extractAnswer } from "../parsing/answer.js";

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
