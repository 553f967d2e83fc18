// The hosts' own loop rules, written from their descriptions.
import type { ToolCall } from "@x/coconut-core/actions";

const callOf = ({ tool, input }: ToolCall) => JSON.stringify([tool, input]);
const outcomeOf = (step: ToolCall) => JSON.stringify([callOf(step), step.output]);

/** Whether some `period` keys come `rounds` times running. */
function goesRound(keys: (string | undefined)[], period: number, rounds: number): boolean {
  let running = 0;
  return keys.some((key, index) => {
    running = key !== undefined && key === keys[index - period] ? running + 1 : 0;
    return running >= period * (rounds - 1);
  });
}

export const hostRules: Record<string, (steps: ToolCall[]) => boolean> = {
  "opencode: 3 equal calls running": (steps) => goesRound(steps.map(callOf), 1, 3),
  "Gemini CLI: up to 5 calls, 5 times round": (steps) =>
    [1, 2, 3, 4, 5].some((period) => goesRound(steps.map(callOf), period, 5)),
  "OpenHands: 4 equal results, 3 equal failures, or 2 calls 3 times round": (steps) =>
    goesRound(steps.map(outcomeOf), 1, 4) ||
    goesRound(
      steps.map((step) => (step.failed ? callOf(step) : undefined)),
      1,
      3,
    ) ||
    goesRound(steps.map(outcomeOf), 2, 3),
};
