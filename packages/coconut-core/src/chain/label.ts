import type { ChainStore, Label, ListQuery, LogInfo } from "@x/chain-store";
import { maskSecrets } from "@x/chain-store/secrets";
import type { ChainStatus } from "../replies.js";
import { clip } from "../text.js";
import type { ChainEvent } from "./events.js";
import { isConcludedAfter } from "./fold.js";
import { branchAt, type Chain, goalOf, headOf, numberAfter, thoughtAt } from "./model.js";

export const KIND = "chain";
export const GOAL_WIDTH = 120;

/** Part of format 1: what a listing or an adoption needs, without reading the chain. */
interface Summary {
  goal: string;
  thoughts: number;
  /** The numbers that could come next: a caller may count on from its last thought, or along the current branch. */
  next: number[];
  writer?: string;
}

export interface ListedChain extends Summary {
  chainId: string;
  status: ChainStatus;
  version: number;
  updatedAt: number;
}

function nextNumbersAfter(chain: Chain, event: ChainEvent): number[] {
  if (event.type !== "thought") {
    const current = "current" in event ? branchAt(chain, event.current) : chain.current;
    return [chain.sent.number + 1, numberAfter(headOf(current))];
  }
  const parents = (event.parents ?? []).map((id) => thoughtAt(chain, id));
  return [(event.merges ? chain.sent.number : event.number) + 1, Math.max(event.number + 1, numberAfter(...parents))];
}

/** Worked out before the event is applied, so that a failed append leaves the chain as it was. */
export function labelAfter(chain: Chain, event: ChainEvent, writer: string | undefined): Label {
  const thought = event.type === "thought" ? event : undefined;
  const summary: Summary = {
    goal: clip(goalOf(chain) || (thought?.text ?? ""), GOAL_WIDTH),
    thoughts: chain.thoughts.size + (thought ? 1 : 0),
    next: nextNumbersAfter(chain, event),
    writer,
  };
  return { kind: KIND, status: isConcludedAfter(chain, event) ? "concluded" : "open", summary };
}

async function listed({ id, status, summary, version, updatedAt }: LogInfo): Promise<ListedChain> {
  const { goal, ...rest } = summary as Summary;
  // Format 1 may hold secrets.
  return { ...rest, goal: await maskSecrets(goal), chainId: id, status: status as ChainStatus, version, updatedAt };
}

/** Most recently changed first. */
export async function listChains(
  store: ChainStore,
  query: Omit<ListQuery, "kind">,
): Promise<{ chains: ListedChain[]; cursor?: string }> {
  const { logs, cursor } = await store.list({ ...query, kind: KIND });
  return { chains: await Promise.all(logs.map(listed)), cursor };
}

export async function listedChain(store: ChainStore, chainId: string): Promise<ListedChain | undefined> {
  const info = await store.info(chainId);
  return info && listed(info);
}
