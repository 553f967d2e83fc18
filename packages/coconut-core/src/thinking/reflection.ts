import { clip } from "@x/similarity";
import { ancestry } from "../chain/ancestry.js";
import { type Chain, openBranchNames, saysBlocked, type Thought } from "../chain/model.js";
import type { ReflexionPoints } from "../replies.js";
import { listed, plural } from "../text.js";

/** How many thoughts back a reflection looks: two intervals of the default length. */
const WINDOW = 6;
/** A slide of less than this, on the scale of 0 to 10, is a wobble. */
const SCORE_DROP = 2;
const LOW_SCORE = 3;
/** Loops within the window after which the caller is unlikely to get out alone. */
const STUCK_CYCLES = 3;

/** The run of falling scores that ends with the latest, oldest first. */
function fallingScores(newestFirst: number[]): number[] {
  const end = newestFirst.findIndex((score, index) => score <= (newestFirst[index - 1] ?? -1));
  const run = end < 0 ? newestFirst : newestFirst.slice(0, end);
  return (run.at(-1) ?? 0) - (run[0] ?? 0) >= SCORE_DROP ? run.toReversed() : [];
}

function overrun({ estimate }: Chain, number: number): string | undefined {
  if (!estimate || (number <= estimate.latest && estimate.latest < 2 * estimate.first)) return undefined;
  // An estimate that was raised early is a better plan, not a drift.
  if (number <= estimate.first) return undefined;
  return `Thought ${number} is past the estimate of ${estimate.first}: check that this still serves the goal.`;
}

/** Heuristic: it reads only the caller's own numbers and marks, never the meaning of a thought. The message is empty when all is well. */
export function reflect(chain: Chain, thought: Thought): { message: string; points: ReflexionPoints } {
  const { number, needsMore, problemStatus } = thought.event;
  const recent = [...ancestry(thought, WINDOW)].map(({ event }) => event);
  const scores = recent.flatMap(({ score }) => score ?? []);
  const falling = fallingScores(scores);
  const isLow = scores[0] !== undefined && scores[0] <= LOW_SCORE;
  const cycles = recent.filter(({ cycle }) => cycle).length;
  const isStuck = cycles >= STUCK_CYCLES || saysBlocked(problemStatus);
  const waiting = openBranchNames(chain).filter((name) => name !== chain.main.name && name !== chain.current.name);

  const concerns = [
    overrun(chain, number),
    falling.length > 0 && `Scores are falling (${falling.join(" → ")}): revise or branch.`,
    isLow && falling.length === 0 && `The score is low (${scores[0]}).`,
    cycles > 0 && `${plural(cycles, "loop")} in the last ${plural(recent.length, "thought")}.`,
    waiting.length > 0 && `Branches left open: ${listed(waiting.map((name) => clip(name, 40)))}.`,
    chain.openQuestion && `The question in thought ${chain.openQuestion.event.number} is unanswered.`,
  ];
  return {
    message: concerns.filter(Boolean).join(" "),
    points: {
      isProblemBeingSolved: falling.length === 0 && !isLow && cycles === 0 && !isStuck,
      shouldIncreaseTotalThoughts: needsMore ?? number >= (chain.estimate?.latest ?? Number.POSITIVE_INFINITY),
      needsUserInput: chain.openQuestion !== undefined || isStuck || (isLow && falling.length > 0),
    },
  };
}
