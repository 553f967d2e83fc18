// The notes that later work is told: dead ends and decisions, as they are read from a store.
import { createHash } from "node:crypto";
import type { ChainStore, Hit } from "@x/chain-store";
import { type Attempt, type ChainEvent, type Failure, isDeadEnd } from "../chain/events.js";
import { apply } from "../chain/fold.js";
import { Chain, decides, saysBlocked, type Thought } from "../chain/model.js";
import { goalToTell, noteId, type Place } from "../chain/standing.js";
import { compact, isoTime } from "../format.js";
import { lineOf } from "./passage.js";

/** A thought marked `deadEnd`, or a branch abandoned with a reason. Only a list of them gives its chain's `goal`. */
export type DeadEnd = ReturnType<typeof deadEndsIn>[number] & { goal?: string };
export type Recalled = ReturnType<typeof quoteDeadEnd>;
/** A chain's conclusion. */
export type Decision = NonNullable<Awaited<ReturnType<typeof decisionIn>>>;

/** What was tried, why it failed where that is said apart, and the number of the thought to revise to retract it. */
export function accountOf(event: Failure, { text }: Attempt = {}) {
  if (event.type === "abandon") {
    return { thoughtNumber: event.proposal.number, thought: text ?? event.proposal.text, reason: event.reason };
  }
  return { thoughtNumber: event.number, thought: text ?? event.text, reason: text && event.text };
}

/** The dead ends that these entries hold, with nothing cut. */
export const deadEndsIn = (hits: Hit[]) =>
  hits.flatMap(({ logId, version, at, data }) => {
    const event = data as ChainEvent;
    if (!isDeadEnd(event)) return [];
    return compact({
      /** What `retract` takes. */
      id: noteId(logId, version),
      chainId: logId,
      /** The id, in its chain's view, of the thought that says what was tried. */
      thoughtId: event.attempt?.proposalId ?? version,
      branchId: event.branch,
      ...accountOf(event, event.attempt),
      abandoned: event.type === "abandon" || undefined,
      at: isoTime(at),
    });
  });

/** Those of a chain that has been deleted are left out. */
export async function deadEndsAt(store: ChainStore, places: Place[]): Promise<DeadEnd[]> {
  const read = async ({ logId, version }: Place) =>
    (await store.read(logId, { after: version - 1, upTo: version })).map((entry) => ({ ...entry, logId }));
  return deadEndsIn((await Promise.all(places.map(read))).flat());
}

export const wordsOf = ({ thought, reason, abandoned }: DeadEnd) => ({
  text: thought,
  outcome: abandoned ? `Abandoned: ${reason}` : reason,
});

/** The index key of the dead ends that have these words, whatever their case, spacing and closing stops. */
export function copyKey({ thought, reason = "" }: Pick<DeadEnd, "thought" | "reason">): string {
  const plain = `${thought} ${reason} `.toLowerCase().replace(/[.!。]?\s+/g, " ");
  return `=${createHash("sha256").update(plain.trim()).digest("hex").slice(0, 16)}`;
}

/** The first of each wording, since many chains may hold the same dead end, and none that is worded as a `known` one. */
export function withoutCopies(deadEnds: DeadEnd[], known: DeadEnd[] = []): DeadEnd[] {
  const keys = [...known, ...deadEnds].map(copyKey);
  return deadEnds.filter((deadEnd, at) => keys.indexOf(copyKey(deadEnd)) === known.length + at);
}

/** A dead end as replies carry it: on one line of at most 240 characters, with its reason and its date in UTC. */
export function quoteDeadEnd(deadEnd: DeadEnd) {
  const { id, chainId, thoughtNumber, at } = deadEnd;
  return { id, chainId, thoughtNumber, thought: lineOf(wordsOf(deadEnd)), date: at.slice(0, 10) };
}

/** The false claims and withdrawn premises that a conclusion rests on. */
export async function caveatsOn(chain: Chain, conclusion: Thought): Promise<string[]> {
  // Weighing them loads the stemmers, which most chains can spare a hook.
  const isInDoubt = chain.stale.size > 0 || chain.retracted.size > 0 || saysBlocked(conclusion.event.problemStatus);
  if (!isInDoubt && ![...chain.thoughts.values()].some(({ event }) => event.falseClaims)) return [];
  const { objectionsTo } = await import("../chain/objections.js");
  return objectionsTo(chain, conclusion).caveats;
}

/** What a thought decided, if anything, whether or not that stands. */
export async function decisionIn(chain: Chain, thoughtId: number) {
  const thought = chain.thoughts.get(thoughtId);
  if (!thought || !decides(thought)) return undefined;
  return compact({
    /** What `retract` takes. */
    id: noteId(chain.id, thoughtId),
    chainId: chain.id,
    goal: goalToTell(chain),
    conclusion: thought.event.text,
    caveats: await caveatsOn(chain, thought),
    thoughtId,
    at: isoTime(thought.at),
  });
}

/** A hook reads decisions too, and has no repository. */
export async function readChain(store: ChainStore, chainId: string): Promise<Chain> {
  const chain = new Chain(chainId);
  for (const entry of await store.read(chainId)) apply(chain, entry);
  return chain;
}

/** A chain's decision, if it has one that stands. */
export async function decisionOf(store: ChainStore, chainId: string): Promise<Decision | undefined> {
  const chain = await readChain(store, chainId);
  const thought = chain.decision;
  return thought && !chain.isRetracted(thought.id) ? decisionIn(chain, thought.id) : undefined;
}
