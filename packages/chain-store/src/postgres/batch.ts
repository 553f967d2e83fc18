import { setImmediate as nextTurn } from "node:timers/promises";
import pLimit from "p-limit";

/** Keeps one answer within a few megabytes, unless its logs are long. */
const MAX_QUESTIONS = 50;

/**
 * A round trip costs both sides more than a look-up does. So the questions that come in one turn of the event
 * loop, or while one statement runs, go together in the next. None is answered from before it was asked.
 */
export function batched<Question, Answer>(answerAll: (questions: Question[]) => Promise<Answer[]>) {
  const inTurn = pLimit(1);
  let waiting: { questions: Question[]; answers: Promise<Answer[]> } | undefined;

  return async (question: Question): Promise<Answer> => {
    if (!waiting || waiting.questions.length === MAX_QUESTIONS) {
      const questions: Question[] = [];
      const answers = inTurn(async () => {
        await nextTurn();
        if (waiting?.questions === questions) waiting = undefined;
        return answerAll(questions);
      });
      waiting = { questions, answers };
    }
    const place = waiting.questions.push(question) - 1;
    return (await waiting.answers)[place] as Answer;
  };
}
