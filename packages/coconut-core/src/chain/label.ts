import type { ChainStore, Label, ListQuery, LogInfo } from "@x/chain-store";
import { clip } from "@x/similarity";
import type { ChainStatus } from "../replies.js";
import { type ChainEvent, standingChangedBy, type ThoughtEvent } from "./events.js";
import { isConcludedAfter } from "./fold.js";
import { branchAt, type Chain, goalOf, headOf, numberAfter, saysBlocked, thoughtAt } from "./model.js";
import { GOAL_WIDTH, RETRACTED, standingIn } from "./standing.js";

export const KIND = "chain";
const STATE_WIDTH = 300;
/** A status or a question that this many later events have not renewed is taken to be out of date. */
const STATE_LIFE = 12;

/** Stored: what a listing or an adoption needs, without reading the chain. */
interface Summary {
  goal: string;
  thoughts: number;
  /** The numbers that could come next: a caller may count on from its last thought, or along the current branch. */
  next: number[];
  writer?: string;
  /** What it asks the person, its latest status, and its last thought if that is in a loop. */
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

/** The thoughts that say how a chain is doing, newest first. A conclusion settles all that came before it. */
function recentAfter(chain: Chain, event: ChainEvent, isConcluded: boolean): ThoughtEvent[] {
  const recent = event.type === "thought" ? [event] : [];
  for (let id = chain.version; id > chain.version - STATE_LIFE && !recent.at(-1)?.concludes; id--) {
    const thought = chain.thoughts.get(id);
    if (!thought) continue;
    const { name, status } = thought.branch;
    const isAbandoned = status === "abandoned" || (event.type === "abandon" && event.branch === name);
    if (!isAbandoned && !isRetractedAfter(chain, event, id)) recent.push(thought.event);
    else if (thought.event.concludes) break;
  }
  return recent.filter(({ concludes = false }) => concludes === isConcluded);
}

function questionAfter({ openQuestion, version }: Chain, event: ChainEvent): ThoughtEvent | undefined {
  const thought = event.type === "thought" ? event : undefined;
  if (thought?.question && thought.answer?.to !== version + 1) return thought;
  const isSettled = event.type === "answer" || thought?.answer || thought?.revises === openQuestion?.id;
  return isSettled ? undefined : openQuestion?.event;
}

function stateAfter(chain: Chain, event: ChainEvent, isConcluded: boolean) {
  const recent = recentAfter(chain, event, isConcluded);
  const question = questionAfter(chain, event);
  const status = recent.find(({ problemStatus }) => problemStatus)?.problemStatus;
  const short = (text: string | undefined) => text && clip(text, STATE_WIDTH);
  return {
    question: short(recent.find((thought) => thought === question)?.text),
    // In a conclusion, "cannot reproduce" is a finding.
    problemStatus: isConcluded && !saysBlocked(status) ? undefined : short(status),
    loop: isConcluded ? undefined : short(recent[0]?.cycle && recent[0].text),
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
    ...stateAfter(chain, event, isConcluded),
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
