import type { ChainStore, Label, ListQuery, LogInfo } from "@x/chain-store";
import { clip } from "@x/similarity";
import type { ChainStatus } from "../replies.js";
import { type ChainEvent, standingChangedBy } from "./events.js";
import { isConcludedAfter } from "./fold.js";
import { branchAt, type Chain, goalOf, headOf, numberAfter, thoughtAt } from "./model.js";
import { GOAL_WIDTH, RETRACTED, standingIn } from "./standing.js";

export const KIND = "chain";
const STATE_WIDTH = 300;
/** A status that this many later events have not renewed is taken to be out of date. */
const STATUS_LIFE = 12;

/** Stored: what a listing or an adoption needs, without reading the chain. */
interface Summary {
  goal: string;
  thoughts: number;
  /** The numbers that could come next: a caller may count on from its last thought, or along the current branch. */
  next: number[];
  writer?: string;
  /** Of an open chain: what it asks the person, its latest status, and its last thought if that is in a loop. */
  question?: string;
  problemStatus?: string;
  loop?: string;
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

function isRetractedAfter(chain: Chain, event: ChainEvent, id: number): boolean {
  return standingChangedBy(event).includes(id) ? event.type !== "restore" : standingIn(chain, id).retracted === true;
}

function questionAfter({ openQuestion }: Chain, event: ChainEvent): string | undefined {
  const thought = event.type === "thought" ? event : undefined;
  if (thought?.question) return thought.text;
  if (!openQuestion || event.type === "answer" || thought?.answer || thought?.revises === openQuestion.id)
    return undefined;
  const { name, status } = openQuestion.branch;
  const isAbandoned = status === "abandoned" || (event.type === "abandon" && event.branch === name);
  return isAbandoned ? undefined : openQuestion.event.text;
}

function stateAfter(chain: Chain, event: ChainEvent): Pick<Summary, "question" | "problemStatus" | "loop"> {
  const latest = event.type === "thought" ? [event] : [];
  for (let id = chain.version; id > chain.version - STATUS_LIFE; id--) {
    const thought = chain.thoughts.get(id);
    if (thought && !isRetractedAfter(chain, event, id)) latest.push(thought.event);
  }
  const short = (text: string | undefined) => text && clip(text, STATE_WIDTH);
  return {
    question: short(questionAfter(chain, event)),
    problemStatus: short(latest.find(({ problemStatus }) => problemStatus)?.problemStatus),
    loop: short(latest[0]?.cycle && latest[0].text),
  };
}

/** Worked out before the event is applied, so that a failed append leaves the chain as it was. */
export function labelAfter(chain: Chain, event: ChainEvent, writer: string | undefined): Label {
  const thought = event.type === "thought" ? event : undefined;
  const isConcluded = isConcludedAfter(chain, event);
  const summary: Summary = {
    goal: isRetractedAfter(chain, event, 1) ? RETRACTED : clip(goalOf(chain) || (thought?.text ?? ""), GOAL_WIDTH),
    thoughts: chain.thoughts.size + (thought ? 1 : 0),
    next: nextNumbersAfter(chain, event),
    writer,
    ...(!isConcluded && stateAfter(chain, event)),
  };
  return { kind: KIND, status: isConcluded ? "concluded" : "open", summary };
}

function listed({ id, status, summary, version, updatedAt }: LogInfo): ListedChain {
  return { ...(summary as Summary), chainId: id, status: status as ChainStatus, version, updatedAt };
}

/** Most recently changed first. */
export async function listChains(
  store: ChainStore,
  query: Omit<ListQuery, "kind">,
): Promise<{ chains: ListedChain[]; cursor?: string }> {
  const { logs, cursor } = await store.list({ ...query, kind: KIND });
  return { chains: logs.map(listed), cursor };
}

export async function listedChain(store: ChainStore, chainId: string): Promise<ListedChain | undefined> {
  const info = await store.info(chainId);
  return info && listed(info);
}
