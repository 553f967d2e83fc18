import type { ChainStore, Label, ListQuery, LogInfo } from "@x/chain-store";
import { clip } from "@x/similarity";
import { type ChainEvent, standingChangedBy, type ThoughtEvent } from "./events.js";
import { isConcludedAfter } from "./fold.js";
import { type Chain, type ChainStatus, headOf, numberAfter, saysBlocked } from "./model.js";
import { GOAL_WIDTH, RETRACTED } from "./standing.js";

export const KIND = "chain";
const STATE_WIDTH = 300;
/** A status or a question that this many later events have not renewed is taken to be out of date. */
const STATE_LIFE = 12;

function nextNumbersAfter(chain: Chain, event: ChainEvent): number[] {
  if (event.type !== "thought") {
    const current = "current" in event ? chain.branchAt(event.current) : chain.current;
    return [chain.sent.number + 1, numberAfter(headOf(current))];
  }
  const parents = (event.parents ?? []).map((id) => chain.thoughtAt(id));
  return [(event.merges ? chain.sent.number : event.number) + 1, Math.max(event.number + 1, numberAfter(...parents))];
}

function isRetractedAfter(chain: Chain, event: ChainEvent, id: number): boolean {
  return standingChangedBy(event).includes(id) ? event.type !== "restore" : chain.isRetracted(id);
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
  const answered = event.type === "answer" ? event.to : thought?.answer?.to;
  return answered === openQuestion?.id || thought?.revises === openQuestion?.id ? undefined : openQuestion?.event;
}

/** Stored: what a listing or an adoption needs, without reading the chain. */
function summaryAfter(chain: Chain, event: ChainEvent, isConcluded: boolean, writer: string | undefined) {
  const recent = recentAfter(chain, event, isConcluded);
  const question = questionAfter(chain, event);
  const status = recent.find(({ problemStatus }) => problemStatus)?.problemStatus;
  const short = (text: string | undefined) => text && clip(text, STATE_WIDTH);
  const thought = event.type === "thought" ? event : undefined;
  const first = chain.thoughts.get(1)?.event ?? thought;
  return {
    goal: isRetractedAfter(chain, event, 1) ? RETRACTED : clip(first?.text ?? "", GOAL_WIDTH),
    thoughts: chain.thoughts.size + (thought ? 1 : 0),
    /** The numbers that could come next: a caller may count on from its last thought, or along the current branch. */
    next: nextNumbersAfter(chain, event),
    writer,
    /** What it asks the person. */
    question: short(recent.find((one) => one === question)?.text),
    /** Its latest status. In a conclusion, "cannot reproduce" is a finding. */
    problemStatus: isConcluded && !saysBlocked(status) ? undefined : short(status),
    /** Its last thought, if that is in a loop. */
    loop: isConcluded ? undefined : short(recent[0]?.cycle && recent[0].text),
  };
}

/** Worked out before the event is applied, so that a failed append leaves the chain as it was. */
export function labelAfter(chain: Chain, event: ChainEvent, writer: string | undefined): Label {
  const isConcluded = isConcludedAfter(chain, event);
  const summary = summaryAfter(chain, event, isConcluded, writer);
  return { kind: KIND, status: isConcluded ? "concluded" : "open", summary };
}

export type ListedChain = ReturnType<typeof listed>;

function listed({ id, status, summary, version, updatedAt }: LogInfo) {
  const stored = summary as ReturnType<typeof summaryAfter>;
  return { ...stored, chainId: id, status: status as ChainStatus, version, updatedAt };
}

/** Most recently changed first. */
export async function listChains(store: ChainStore, query: Omit<ListQuery, "kind">) {
  const { logs, cursor } = await store.list({ ...query, kind: KIND });
  return { chains: logs.map(listed), cursor };
}

export async function listedChain(store: ChainStore, chainId: string): Promise<ListedChain | undefined> {
  const info = await store.info(chainId);
  return info && listed(info);
}
