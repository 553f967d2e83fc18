import { createHash } from "node:crypto";
import type { ChainStore, Hit } from "@x/chain-store";
import { type AbandonEvent, type Attempt, type ChainEvent, isDeadEnd, type ThoughtEvent } from "../chain/events.js";
import { deadEndId } from "../chain/model.js";
import { compact } from "../compact.js";
import type { DeadEnd, Recalled } from "../replies.js";
import { isoTime } from "../text.js";
import { lineOf } from "./passage.js";

/** Where a note is stored. */
export interface Place {
  chainId: string;
  eventId: number;
}

export function placeOf(id: string): Place | undefined {
  const [, chainId, eventId] = /^([a-z]{12})-([1-9]\d{0,8})$/.exec(id) ?? [];
  return chainId ? { chainId, eventId: Number(eventId) } : undefined;
}

/** What was tried, and why it failed where that is said apart. */
export function accountOf(event: ThoughtEvent | Omit<AbandonEvent, "current">, { text }: Attempt) {
  if (event.type === "abandon") {
    return { thoughtNumber: event.proposal.number, thought: text ?? event.proposal.text, reason: event.reason };
  }
  return { thoughtNumber: event.number, thought: text ?? event.text, reason: text && event.text };
}

/** The dead ends that these entries hold. */
export const deadEndsIn = (hits: Hit[]): DeadEnd[] =>
  hits.flatMap(({ logId, version, at, data }) => {
    const event = data as ChainEvent;
    if (!isDeadEnd(event)) return [];
    const { attempt = {} } = event;
    return compact<DeadEnd>({
      id: deadEndId(logId, version),
      chainId: logId,
      thoughtId: attempt.proposalId ?? version,
      branchId: event.branch,
      ...accountOf(event, attempt),
      abandoned: event.type === "abandon" || undefined,
      at: isoTime(at),
    });
  });

/** Those of a chain that has been deleted are left out. */
export async function deadEndsAt(store: ChainStore, places: Place[]): Promise<DeadEnd[]> {
  const hits = await Promise.all(
    places.map(async ({ chainId, eventId }) => {
      const entries = await store.read(chainId, { after: eventId - 1, upTo: eventId });
      return entries.map((entry) => ({ ...entry, logId: chainId }));
    }),
  );
  return deadEndsIn(hits.flat());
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
