import type { Question } from "@x/coconut-core";
import type { Connection, FormField } from "@x/server-kit";

export type Ask = (question: Question, signal: AbortSignal) => Promise<unknown>;

function fieldFor({ inputType, options = [] }: Question): FormField {
  switch (inputType) {
    case "text":
      return { type: "string", title: "Answer" };
    case "boolean":
      return { type: "boolean", title: "Yes" };
    case "options":
      return { type: "string", title: "Choice", enum: options };
    case "number_array":
      return { type: "string", title: "Numbers", description: "Separated by spaces, as in: 1200 2.5" };
  }
}

/** Puts the engine's questions to the person as MCP elicitations. */
export const createAsk =
  ({ peer, ended }: Connection, timeout: number): Ask =>
  (question, signal) =>
    peer.ask(question.message, fieldFor(question), {
      signal: ended ? AbortSignal.any([ended, signal]) : signal,
      timeout,
    });
