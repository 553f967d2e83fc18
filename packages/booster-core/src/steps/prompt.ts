import { remaining } from "../hypotheses/belief.js";
import type { Session } from "../session/session.js";
import { shorten } from "../text.js";
import { refutations, untried, withdrawn } from "./hints.js";

/** The template holds no words, because a small model copies an example instead of working on the task. */
export const SYSTEM = `You solve a task one small step at a time. Reply with only a JSON array of candidates for the next step:
[{"text": "...", "rationale": "...", "how_to_verify": "..."}]
Each text is one concrete step of under 200 characters. Do the work in it: write each calculation with its result.
For a test or experiment, add "verification": {"outcomes": [{"label": "...", "prob": 0.5}], "cost": 1}.
Once the steps settle the task, give one candidate whose text is "Final answer:" and the answer.`;

/** A small model heeds only what it read last: without this it lists plans with no working and rarely concludes. */
const CLOSING = "Work out each one. If that solves the task, end with the final answer.";

export const FORMAT_REMINDER = "\nYour last reply held no step. Reply with the JSON array and nothing else.";

/** Hints and observations each get as much room as a task may take. */
const SECTION_LENGTH = 32_000;

function section(title: string, items: string[]): string[] {
  const lines = items.map((item) => `- ${shorten(item, Math.floor(SECTION_LENGTH / items.length))}`);
  return items.length > 0 ? [`${title}:\n${lines.join("\n")}`] : [];
}

export const taskWithHints = ({ task, hints }: Session): string => [task, ...section("Hints", hints)].join("\n\n");

/** What only grows comes first and what changes comes last, so that providers can cache the prefix. */
export function stepPrompt(session: Session, count: number): string {
  const { steps, observations, hypotheses, history, choosing } = session;
  const open = remaining(hypotheses).map(({ name, prob }) => `${name} (${Math.round(100 * prob)}%)`);
  const ruledOut = hypotheses.filter(({ prob }) => prob === 0).map(({ name }) => name);
  return [
    `Task:\n${taskWithHints(session)}`,
    ...(steps.length > 0 ? [`Steps so far:\n${steps.map(({ text }, i) => `${i + 1}. ${text}`).join("\n")}`] : []),
    ...section(
      "Observed",
      observations.map(({ text }) => text),
    ),
    ...section("Possible causes (label each outcome of a test with those that it would leave)", choosing ? [] : open),
    ...section("Ruled out", ruledOut),
    ...section("Mistakes to avoid", refutations(session)),
    ...section("Steps that led to a loop", withdrawn(session)),
    ...section("Ideas not tried yet", untried(session)),
    ...(history.at(-1)?.stagnant ? ["Progress has slowed. Finish if you can, or else try a different approach."] : []),
    `Give ${count === 1 ? "1 candidate" : `${count} different candidates`} for step ${steps.length + 1}. ${CLOSING}`,
  ].join("\n\n");
}
