import { clip } from "@x/similarity";
import { attemptOf } from "../chain/attempt.js";
import { type AbandonEvent, type ChainEvent, excerptOf, type ThoughtEvent } from "../chain/events.js";
import { type Branch, type Chain, forkPointOf, headOf, numberAfter, staleNumbers } from "../chain/model.js";
import { reasonToTell } from "../chain/standing.js";
import type { Engine } from "../engine/engine.js";
import { saveRecord } from "../engine/records.js";
import { chainToChange, chainToRead } from "../engine/routing.js";
import { ReasonerError } from "../errors.js";
import { compact, listedNames } from "../format.js";
import type { BranchInput } from "../schema.js";
import { compare, listBranches } from "./compare.js";

/** With no event, the chain is already as the call asks, which makes each of these safe to retry. */
interface Change {
  event?: ChainEvent;
  message: string;
}

function branchNamed(chain: Chain, field: string, name: string | undefined): Branch {
  const branch = chain.branches.get(name?.trim() ?? "");
  if (branch) return branch;
  const known = new Set([...chain.openBranchNames, ...chain.branches.keys()]);
  const fault = name ? `there is no branch "${clip(name, 40)}"` : "name the branch";
  throw new ReasonerError(`${field}: ${fault}. Chain ${chain.id} has ${listedNames([...known], 12)}.`);
}

/** The current branch or, if that is this one, the nearest open branch that it descends from. */
function counterpartOf(chain: Chain, branch: Branch): Branch {
  if (chain.current !== branch) return chain.current;
  let origin = forkPointOf(branch)?.branch;
  while (origin && origin.status !== "open") origin = forkPointOf(origin)?.branch;
  return origin ?? chain.main;
}

/** The two branches that a comparison or a merge is about. */
function pairIn(chain: Chain, { branchId, otherBranchId }: BranchInput): [Branch, Branch] {
  const branch = branchId || !otherBranchId ? branchNamed(chain, "branchId", branchId) : chain.current;
  const other = otherBranchId ? branchNamed(chain, "otherBranchId", otherBranchId) : counterpartOf(chain, branch);
  if (branch === other) throw new ReasonerError(`otherBranchId: name a branch other than "${clip(branch.name, 40)}".`);
  return [branch, other];
}

function requireOpen(chain: Chain, branch: Branch): void {
  const { name, status } = branch;
  if (status === "open") return;
  const reason = reasonToTell(chain, branch, 200);
  const why = reason ? ` (${reason})` : "";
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
  const reason = input.reason?.trim() || undefined;
  if (branch.status !== "abandoned") requireOpen(chain, branch);
  else if (branch.reason && !chain.isRetracted(branch.deadEndId)) {
    return { message: `${branch.name} was already abandoned: ${clip(branch.reason, 200)}` };
  } else if (branch.reason && !reason) return { message: `${branch.name} was already abandoned.` };

  const event = compact<AbandonEvent>({
    type: "abandon",
    branch: branch.name,
    proposal: excerptOf(proposal),
    reason,
    current: counterpartOf(chain, branch).name,
  });
  if (reason) event.attempt = attemptOf(event, chain.thoughts);
  const advice = reason ? "" : " Send this again with a reason to have it remembered as a dead end.";
  return { event, message: `Abandoned ${branch.name}.${advice}` };
}

const CHANGES = { switch: switchTo, merge, abandon };

export async function actOnBranches(engine: Engine, input: BranchInput) {
  const { action, chainId } = input;
  if (action === "list" || action === "compare") {
    const chain = await chainToRead(engine, chainId);
    return action === "list" ? listBranches(chain) : compare(chain, ...pairIn(chain, input));
  }

  const start = await chainToChange(engine, input);
  const { chain, event, message } = await engine.chains.commit(start, (chain) => CHANGES[action](chain, input));
  engine.connection.visit(chain);
  const { savedFiles, failure } = await saveRecord(engine, chain);
  return {
    chainId: chain.id,
    currentBranch: chain.current.name,
    branches: chain.openBranchNames,
    nextThoughtNumber: chain.nextNumber,
    message: failure ? `${message}\n${failure}` : message,
    ...compact({ stale: event && staleNumbers(chain.newlyStale), savedFiles }),
  };
}
