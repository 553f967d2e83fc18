import { clip } from "@x/similarity";
import { ancestry, findByNumber } from "../chain/ancestry.js";
import { withoutMessage } from "../chain/events.js";
import { type Chain, saysBlocked, staleNumbers, type Thought } from "../chain/model.js";
import { objectionsTo } from "../chain/objections.js";
import type { Cycle } from "../cycles/index.js";
import type { SavedFile } from "../engine/records.js";
import { compact, listedNames, plural } from "../format.js";
import { type DeadEnd, quoteDeadEnd } from "../memory/notes.js";
import { expectedAnswer } from "../questions.js";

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
function reflect(chain: Chain, thought: Thought) {
  const { number, needsMore, problemStatus } = thought.event;
  const recent = [...ancestry(thought, WINDOW)].map(({ event }) => event);
  const scores = recent.flatMap(({ score }) => score ?? []);
  const falling = fallingScores(scores);
  const isLow = scores[0] !== undefined && scores[0] <= LOW_SCORE;
  const cycles = recent.filter(({ cycle }) => cycle).length;
  const isStuck = cycles >= STUCK_CYCLES || saysBlocked(problemStatus);
  const waiting = chain.openBranchNames.filter((name) => name !== chain.main.name && name !== chain.current.name);

  const concerns = [
    overrun(chain, number),
    falling.length > 0 && `Scores are falling (${falling.join(" → ")}): revise or branch.`,
    isLow && falling.length === 0 && `The score is low (${scores[0]}).`,
    cycles > 0 && `${plural(cycles, "loop")} in the last ${plural(recent.length, "thought")}.`,
    waiting.length > 0 && `Branches left open: ${listedNames(waiting)}.`,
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

export type ThoughtReply = ReturnType<typeof replyTo>;

type Action = "REQUEST_INPUT" | "CYCLE_DETECTED" | "REFLECTION";

interface ReplyParts {
  recalled: DeadEnd[];
  related: DeadEnd[];
  savedFiles: SavedFile[];
  notices: (string | undefined)[];
  reflectionInterval: number;
}

/** The usual warning quotes the earlier thought and says to act on it, which a retracted note must not get. */
function loopWarning(chain: Chain, { parents }: Thought, { repeats, message }: Cycle): string {
  const retracted = repeats.find((number) => chain.isRetracted(findByNumber(chain, parents[0], number)?.id));
  return retracted ? `This goes back to thought ${retracted}, which was retracted. Do not rely on it.` : message;
}

/** It depends on nothing but the chain as it stands after the thought, so any process gives a retry the same reply. */
export function replyTo(chain: Chain, thought: Thought, parts: ReplyParts) {
  const { number, needsMore, concludes, cycle, falseClaims, answer } = thought.event;
  const { recalled, related, savedFiles, notices, reflectionInterval } = parts;
  const question = chain.openQuestion === thought ? thought.event.question : undefined;
  const isDue = reflectionInterval > 0 && thought.ordinal % reflectionInterval === 0;
  const reflection = isDue && !concludes ? reflect(chain, thought) : undefined;
  const objections = concludes && objectionsTo(chain, thought);
  const stale = objections?.stale ?? staleNumbers(thought.madeStale ?? []);
  const action: Action | undefined =
    (question && "REQUEST_INPUT") ?? (cycle && "CYCLE_DETECTED") ?? (reflection && "REFLECTION");

  const lines = [
    ...notices,
    question && `Ask the user this, then send ${expectedAnswer(question)} with your next thought.`,
    cycle && loopWarning(chain, thought, cycle),
    thought.overrides &&
      `This reopens a branch that was abandoned: "${clip(thought.overrides, 200)}". If that still holds, abandon it again.`,
    recalled.length > 0 && "Already tried. If that no longer holds, retract it by its id.",
    ...(objections?.lines ?? []),
    !objections && stale.length > 0 && "The stale thoughts rest on something revised or abandoned: recheck them.",
    action === "REFLECTION" && reflection?.message,
  ];
  const remarks = compact({
    action,
    /** Goes with `action`, or stands alone as an objection or a notice. One point a line. */
    message: lines.filter(Boolean).join("\n") || undefined,
    ...question,
    answer: thought.answer ?? answer?.value,
    cycle: cycle && withoutMessage(cycle),
    reflexionPoints: reflection?.points,
    falseClaims,
    /** Dead ends that the thought is about to repeat. */
    recalled: recalled.map(quoteDeadEnd),
    /** On a chain's first reply: other dead ends that bear on its goal. */
    related: related.map(quoteDeadEnd),
    stale,
    savedFiles,
  });
  return {
    chainId: chain.id,
    thoughtNumber: number,
    totalThoughts: Math.max(chain.estimate?.latest ?? 0, needsMore && !concludes ? number + 1 : number),
    nextThoughtNeeded: !concludes,
    currentBranch: thought.branch.name,
    /** The open ones, `main` first. */
    branches: chain.openBranchNames,
    /** The thought and its ancestors. */
    thoughtHistoryLength: thought.depth,
    hasCycle: cycle !== undefined,
    ...remarks,
  };
}
