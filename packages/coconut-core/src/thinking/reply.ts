import { clip } from "@x/similarity";
import { findByNumber } from "../chain/ancestry.js";
import { withoutMessage } from "../chain/events.js";
import { type Chain, openBranchNames, type Thought } from "../chain/model.js";
import { objectionsTo } from "../chain/objections.js";
import { staleNumbers } from "../chain/staleness.js";
import { standingIn } from "../chain/standing.js";
import { compact } from "../compact.js";
import type { Cycle } from "../cycles/index.js";
import { quoteDeadEnd } from "../memory/dead-end.js";
import { expectedAnswer } from "../questions/exchange.js";
import type { DeadEnd, SavedFile, ThoughtReply } from "../replies.js";
import { reflect } from "./reflection.js";

export interface ReplyParts {
  deadEnds: DeadEnd[];
  related: DeadEnd[];
  savedFiles: SavedFile[];
  notices: (string | undefined)[];
  reflectionInterval: number;
}

const REMINDER = "Already tried. If that no longer holds, retract it by its id.";

/** The usual warning quotes the earlier thought and says to act on it, which a retracted note must not get. */
function loopWarning(chain: Chain, { parents }: Thought, { repeats, message }: Cycle): string {
  const retracted = repeats.find((number) => standingIn(chain, findByNumber(chain, parents[0], number)?.id).retracted);
  return retracted ? `This goes back to thought ${retracted}, which was retracted. Do not rely on it.` : message;
}

/** It depends on nothing but the chain as it stands after the thought, so any process gives a retry the same reply. */
export function replyTo(chain: Chain, thought: Thought, parts: ReplyParts): ThoughtReply {
  const { number, needsMore, concludes, cycle, falseClaims, answer } = thought.event;
  const { deadEnds, savedFiles, notices, reflectionInterval } = parts;
  const question = chain.openQuestion === thought ? thought.event.question : undefined;
  const isDue = reflectionInterval > 0 && thought.ordinal % reflectionInterval === 0;
  const reflection = isDue && !concludes ? reflect(chain, thought) : undefined;
  const objections = concludes && objectionsTo(chain, thought);
  const stale = objections?.stale ?? staleNumbers(thought.madeStale ?? []);
  const action = (question && "REQUEST_INPUT") ?? (cycle && "CYCLE_DETECTED") ?? (reflection && "REFLECTION");

  const lines = [
    ...notices,
    question && `Ask the user this, then send ${expectedAnswer(question)} with your next thought.`,
    cycle && loopWarning(chain, thought, cycle),
    thought.overrides &&
      `This reopens a branch that was abandoned: "${clip(thought.overrides, 200)}". If that still holds, abandon it again.`,
    deadEnds.length > 0 && REMINDER,
    ...(objections?.lines ?? []),
    !objections && stale.length > 0 && "The stale thoughts rest on something revised or abandoned: recheck them.",
    action === "REFLECTION" && reflection?.message,
  ];
  return compact<ThoughtReply>({
    chainId: chain.id,
    thoughtNumber: number,
    totalThoughts: Math.max(chain.estimate?.latest ?? 0, needsMore && !concludes ? number + 1 : number),
    nextThoughtNeeded: !concludes,
    currentBranch: thought.branch.name,
    branches: openBranchNames(chain),
    thoughtHistoryLength: thought.depth,
    hasCycle: cycle !== undefined,
    action,
    message: lines.filter(Boolean).join("\n") || undefined,
    ...question,
    answer: thought.answer ?? answer?.value,
    cycle: cycle && withoutMessage(cycle),
    reflexionPoints: reflection?.points,
    falseClaims,
    recalled: deadEnds.map(quoteDeadEnd),
    related: parts.related.map(quoteDeadEnd),
    stale,
    savedFiles,
  });
}
