import { createHash } from "node:crypto";
import type { ChainStore, Entry, Hit } from "@x/chain-store";
import { maskSecrets } from "@x/chain-store/secrets";
import type { Earlier } from "../chain/attempt.js";
import { type AbandonEvent, type Attempt, type ChainEvent, isDeadEnd, type ThoughtEvent } from "../chain/events.js";
import { deadEndId, excerptOf } from "../chain/model.js";
import { compact } from "../compact.js";
import type { DeadEnd, Recalled } from "../replies.js";
import { isoTime } from "../text.js";
import { lineOf } from "./passage.js";

/** Entries read at first when looking back through a log. Each further read takes four times as many. */
const FIRST_LOOK_BACK = 16;

/** How a dead end that leaves its subject to the thought before can open. Others spare a hook the reading of clauses. */
const MAY_LACK_SUBJECT = /^\W*(?:th(?!e )|it\b|no|still|same|did|does|dead|fail|revert|worse|\w+n['’]t)/i;

/** Where a note is stored. */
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

/** For an event of format 1. */
async function workOutAttempt(store: ChainStore, { logId, version }: Hit, event: ThoughtEvent | AbandonEvent) {
  let entries: Entry[];
  if (event.type === "abandon") {
    entries = await lookBack(store, logId, version, (thought) => isProposalOf(event, thought));
    const [only, ...later] = [...thoughtsIn(entries)].filter(([, thought]) => thought.event.branch === event.branch);
    if (only && later.length === 0) return { text: only[1].event.text, proposalId: only[0] };
  } else {
    const [parent] = event.parents ?? [];
    if (!parent || !MAY_LACK_SUBJECT.test(event.text)) return {};
    entries = await store.read(logId, { after: parent - 1, upTo: parent });
  }
  const { attemptOf } = await import("../chain/attempt.js");
  return attemptOf(event, thoughtsIn(entries));
}

/** What was tried, and why it failed where that is said apart. */
export function accountOf(event: ThoughtEvent | Omit<AbandonEvent, "current">, { text }: Attempt) {
  if (event.type === "abandon") {
    return { thoughtNumber: event.proposal.number, thought: text ?? event.proposal.text, reason: event.reason };
  }
  return { thoughtNumber: event.number, thought: text ?? event.text, reason: text && event.text };
}

/** The dead end that an entry holds, if any. */
async function readDeadEnd(store: ChainStore, hit: Hit): Promise<DeadEnd | undefined> {
  const event = hit.data as ChainEvent;
  if (!isDeadEnd(event)) return undefined;
  const attempt: Attempt = event.attempt ?? (await workOutAttempt(store, hit, event));
  const deadEnd = compact<DeadEnd>({
    id: deadEndId(hit.logId, hit.version),
    chainId: hit.logId,
    thoughtId: attempt.proposalId ?? hit.version,
    branchId: event.branch,
    ...accountOf(event, attempt),
    abandoned: event.type === "abandon" || undefined,
    at: isoTime(hit.at),
  });
  // Only format 1 may hold secrets. Later events are made of masked text, whatever chain they are added to.
  return event.attempt ? deadEnd : maskSecrets(deadEnd);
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

/** The index key of the dead ends that have these words, whatever their case, spacing and closing stops. */
export function copyKey({ thought, reason = "" }: Pick<DeadEnd, "thought" | "reason">): string {
  const plain = `${thought} ${reason} `.toLowerCase().replace(/[.!。]?\s+/g, " ");
  return `=${createHash("sha256").update(plain.trim()).digest("hex").slice(0, 16)}`;
}

/** A dead end as replies carry it: on one line of at most 240 characters, with its reason. */
export function quoteDeadEnd(deadEnd: DeadEnd): Recalled {
  const { id, chainId, thoughtNumber, at } = deadEnd;
  return { id, chainId, thoughtNumber, thought: lineOf(wordsOf(deadEnd)), date: at.slice(0, 10) };
}
