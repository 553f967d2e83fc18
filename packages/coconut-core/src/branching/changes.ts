import { clip } from "@x/similarity";
import { attemptOf } from "../chain/attempt.js";
import type { AbandonEvent, SwitchEvent, ThoughtEvent } from "../chain/events.js";
import { type Branch, type Chain, excerptOf, headOf, numberAfter } from "../chain/model.js";
import { reasonToTell, standingIn } from "../chain/standing.js";
import { compact } from "../compact.js";
import { ReasonerError } from "../errors.js";
import type { BranchInput } from "../schema.js";
import { branchNamed, openAncestorOf, pairIn } from "./summary.js";

/** With no event, the chain is already as the call asks, which makes each of these safe to retry. */
export interface Change {
  event?: SwitchEvent | AbandonEvent | ThoughtEvent;
  message: string;
}

function requireOpen(chain: Chain, branch: Branch): void {
  const { name, status } = branch;
  if (status === "open") return;
  const reason = reasonToTell(chain, branch);
  const why = reason ? ` (${clip(reason, 200)})` : "";
  throw new ReasonerError(`branchId: "${name}" was ${status}${why}. To reopen it, send a thought with that branchId.`);
}

function switchTo(chain: Chain, { branchId }: BranchInput): Change {
  const branch = branchNamed(chain, "branchId", branchId);
  requireOpen(chain, branch);
  return { event: { type: "switch", current: branch.name }, message: `Switched to ${branch.name}.` };
}

function merge(chain: Chain, input: BranchInput): Change {
  const pair = pairIn(chain, input);
  // Main never closes, so it is the target whichever way round the two are named.
  const [source, target] = pair[0] === chain.main ? [pair[1], pair[0]] : pair;
  const message = `Merged ${source.name} into ${target.name}.`;
  if (source.mergedInto === target.name) return { message };
  requireOpen(chain, source);
  requireOpen(chain, target);
  const reason = input.reason?.trim() || undefined;
  const heads = [headOf(target), headOf(source)];
  const event: ThoughtEvent = {
    type: "thought",
    text: reason ?? message,
    number: numberAfter(...heads),
    branch: target.name,
    parents: heads.flatMap((head) => head?.id ?? []),
    merges: compact({ branch: source.name, reason }),
  };
  return { event, message };
}

function abandon(chain: Chain, input: BranchInput): Change {
  const branch = branchNamed(chain, "branchId", input.branchId);
  const proposal = branch.thoughts[0]?.event;
  if (branch === chain.main || !proposal) {
    throw new ReasonerError("branchId: main cannot be abandoned. Record what failed in a thought with deadEnd: true.");
  }
  if (branch.status !== "abandoned") requireOpen(chain, branch);
  else if (branch.reason && !standingIn(chain, branch.deadEndId).retracted) {
    return { message: `${branch.name} was already abandoned: ${clip(branch.reason, 200)}` };
  } else if (branch.reason && !input.reason?.trim()) return { message: `${branch.name} was already abandoned.` };

  const reason = input.reason?.trim() || undefined;
  const event = compact<AbandonEvent>({
    type: "abandon",
    branch: branch.name,
    proposal: excerptOf(proposal),
    reason,
    current: (chain.current === branch ? openAncestorOf(chain, branch) : chain.current).name,
  });
  if (reason) event.attempt = attemptOf(event, chain.thoughts);
  const advice = reason ? "" : " Send this again with a reason to have it remembered as a dead end.";
  return { event, message: `Abandoned ${branch.name}.${advice}` };
}

export const CHANGES = { switch: switchTo, merge, abandon };
