// The notes that later work is told: dead ends and decisions, as they are read from a store.
import { createHash } from "node:crypto";
import type { ChainStore, Hit } from "@x/chain-store";
import { type Attempt, type ChainEvent, type Failure, isDeadEnd, standingChangedBy } from "../chain/events.js";
import { apply } from "../chain/fold.js";
import { listChains } from "../chain/label.js";
import { Chain, decides, saysBlocked, type Thought } from "../chain/model.js";
import { goalToTell, noteId, type Place, RETRACTION_INDEX, retractedAmong, stillStanding } from "../chain/standing.js";
import { compact, isoTime } from "../format.js";
import { DEAD_END_INDEX, lineOf } from "./passage.js";

/** Entries asked for at once: their retractions are one look-up, which should stay small. */
const BATCH = 200;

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
  const seen = new Set(known.map(copyKey));
  return deadEnds.filter((deadEnd) => {
    const key = copyKey(deadEnd);
    return !seen.has(key) && seen.add(key);
  });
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
async function readChain(store: ChainStore, chainId: string): Promise<Chain> {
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

export interface Page {
  limit: number;
  cursor?: string;
  /** Lists the retracted notes, the most recently retracted first, in place of those that stand. */
  retracted?: boolean;
}

type Batch<Item> = { found: (Item | undefined)[]; cursor?: string };

/** Reads one batch after another, until enough of them have given an item to fill the page. */
async function fill<Item>({ limit, cursor }: Page, read: (batch: Page) => Promise<Batch<Item>>) {
  const items: Item[] = [];
  do {
    const batch = await read({ limit: Math.min(BATCH, limit - items.length), cursor });
    items.push(...batch.found.filter((item) => item !== undefined));
    cursor = batch.cursor;
  } while (cursor && items.length < limit);
  return { items, next: compact({ cursor }) };
}

/** The notes that are retracted now, the most recently retracted first. */
async function readRetracted(store: ChainStore, batch: Page): Promise<{ places: Place[]; cursor?: string }> {
  const { hits, cursor } = await store.indexed({ index: RETRACTION_INDEX, ...batch });
  const changesBy = ({ logId, version: by, data }: Hit) =>
    standingChangedBy(data as ChainEvent).map((version) => ({ logId, version, by }));
  const changes = hits.flatMap(changesBy);
  const retracted = await retractedAmong(store, changes);
  const places = changes.filter(({ logId, version, by }) => retracted.get(noteId(logId, version))?.version === by);
  return { places, cursor };
}

export async function listDeadEnds(store: ChainStore, page: Page) {
  const { items, next } = await fill(page, async (batch) => {
    if (page.retracted) {
      const { places, cursor } = await readRetracted(store, batch);
      return { found: await deadEndsAt(store, places), cursor };
    }
    const { hits, cursor } = await store.indexed({ index: DEAD_END_INDEX, ...batch });
    return { found: deadEndsIn(await stillStanding(store, hits)), cursor };
  });
  return { deadEnds: items, ...next };
}

export async function listDecisions(store: ChainStore, page: Page) {
  const decisionAt = async ({ logId, version }: Place) => decisionIn(await readChain(store, logId), version);
  const { items, next } = await fill(page, async (batch) => {
    if (page.retracted) {
      const { places, cursor } = await readRetracted(store, batch);
      return { found: await Promise.all(places.map(decisionAt)), cursor };
    }
    const { chains, cursor } = await listChains(store, { ...batch, status: "concluded" });
    return { found: await Promise.all(chains.map(({ chainId }) => decisionOf(store, chainId))), cursor };
  });
  return { decisions: items, ...next };
}
