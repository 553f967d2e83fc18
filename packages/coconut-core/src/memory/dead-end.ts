import type { ChainStore, Entry, Hit } from "@x/chain-store";
import { maskSecrets } from "@x/chain-store/secrets";
import { type AbandonEvent, type ChainEvent, isDeadEnd, type ThoughtEvent } from "../chain/events.js";
import { deadEndId, excerptOf } from "../chain/model.js";
import { compact } from "../compact.js";
import { blamedStep, lacksSubject, proposalIn } from "../dead-ends/attempts.js";
import type { DeadEnd, Recalled } from "../replies.js";
import { isoTime } from "../text.js";
import { lineOf } from "./passage.js";

/** Entries read at first when looking back through a log. Each further read takes four times as many. */
const FIRST_LOOK_BACK = 16;

/** A chain's thoughts by id, oldest first. */
export type Earlier = ReadonlyMap<number, { event: ThoughtEvent }>;

/** Where a dead end is stored. */
export interface Place {
  chainId: string;
  eventId: number;
}

export function placeOf(id: string): Place | undefined {
  const [, chainId, eventId] = /^([a-z]{12})-([1-9]\d{0,8})$/.exec(id) ?? [];
  return chainId ? { chainId, eventId: Number(eventId) } : undefined;
}

export const thoughtsIn = (entries: readonly Entry[]): Earlier =>
  new Map(
    entries.flatMap(({ version, data }) => {
      const event = data as ChainEvent;
      return event.type === "thought" ? [[version, { event }] as const] : [];
    }),
  );

/** The latest thoughts up to a version, as far back as `isFarEnough` needs, so that a long chain costs no more. */
export async function lookBack(
  store: ChainStore,
  chainId: string,
  upTo: number,
  isFarEnough: (event: ThoughtEvent, id: number) => unknown,
): Promise<Entry[]> {
  for (let count = FIRST_LOOK_BACK; ; count *= 4) {
    const entries = await store.read(chainId, { after: Math.max(0, upTo - count), upTo });
    if (count >= upTo || [...thoughtsIn(entries)].some(([id, { event }]) => isFarEnough(event, id))) return entries;
  }
}

const isProposalOf = ({ branch, proposal }: AbandonEvent, thought: ThoughtEvent): boolean =>
  thought.branch === branch && thought.number === proposal.number && excerptOf(thought).text === proposal.text;

type Attempt = Pick<DeadEnd, "thoughtId" | "thoughtNumber" | "thought" | "reason" | "abandoned">;

/** What a dead end says was tried, which an earlier thought may have to tell. */
export function attemptOf(event: ThoughtEvent | Omit<AbandonEvent, "current">, id: number, earlier: Earlier): Attempt {
  if (event.type === "thought") {
    const before = earlier.get(event.parents?.[0] ?? 0)?.event;
    const said = before &&
      !before.deadEnd &&
      lacksSubject(event.text) && { thought: proposalIn(before.text), reason: event.text };
    return { thoughtId: id, thoughtNumber: event.number, thought: event.text, ...said };
  }
  const { branch, proposal, reason = "" } = event;
  const own = [...earlier].filter(([at, thought]) => at < id && thought.event.branch === branch);
  const [[thoughtId, first] = [id], ...later] = own;
  const steps = later.flatMap(([, { event }]) => (event.deadEnd || event.merges ? [] : event.text));
  const thought = blamedStep(first?.event.text ?? proposal.text, steps, reason);
  return { thoughtId, thoughtNumber: proposal.number, thought, reason, abandoned: true };
}

/** The dead end that an entry holds, if any. Format 1 may hold secrets, so it is masked here. */
export async function readDeadEnd(store: ChainStore, { logId, version, at, data }: Hit): Promise<DeadEnd | undefined> {
  const event = data as ChainEvent;
  if (!isDeadEnd(event)) return undefined;
  let earlier: Entry[] = [];
  if (event.type === "abandon") {
    earlier = await lookBack(store, logId, version, (thought) => isProposalOf(event, thought));
  } else if (event.parents?.[0] && lacksSubject(event.text)) {
    earlier = await store.read(logId, { after: event.parents[0] - 1, upTo: event.parents[0] });
  }
  const attempt = attemptOf(event, version, thoughtsIn(earlier));
  const id = deadEndId(logId, version);
  return maskSecrets(compact({ id, chainId: logId, branchId: event.branch, ...attempt, at: isoTime(at) }));
}

export async function readDeadEnds(store: ChainStore, hits: Hit[]): Promise<DeadEnd[]> {
  return (await Promise.all(hits.map((hit) => readDeadEnd(store, hit)))).flatMap((deadEnd) => deadEnd ?? []);
}

/** Those of a chain that has been deleted are left out. */
export async function deadEndsAt(store: ChainStore, places: Place[]): Promise<DeadEnd[]> {
  const hits = await Promise.all(
    places.map(async ({ chainId, eventId }) => {
      const entries = await store.read(chainId, { after: eventId - 1, upTo: eventId });
      return entries.map((entry) => ({ ...entry, logId: chainId }));
    }),
  );
  return readDeadEnds(store, hits.flat());
}

export const wordsOf = ({ thought, reason, abandoned }: DeadEnd) => ({
  text: thought,
  outcome: abandoned ? `Abandoned: ${reason}` : reason,
});

/** A dead end as replies carry it: on one line of at most 240 characters, with its reason. */
export function quoteDeadEnd(deadEnd: DeadEnd): Recalled {
  const { id, chainId, thoughtNumber, at } = deadEnd;
  return { id, chainId, thoughtNumber, thought: lineOf(wordsOf(deadEnd)), date: at.slice(0, 10) };
}
