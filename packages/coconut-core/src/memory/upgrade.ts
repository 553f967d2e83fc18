// The only code that knows formats 1 and 2. Format 1 stored secrets, and no dead end's `attempt`.
import { isDeepStrictEqual } from "node:util";
import { type Entry, type Label, type Migration, StoreError } from "@x/chain-store";
import { MASK, maskSecrets } from "@x/chain-store/secrets";
import { attemptOf } from "../chain/attempt.js";
import { type ChainEvent, excerptOf, isDeadEnd } from "../chain/events.js";
import { apply } from "../chain/fold.js";
import { labelAfter } from "../chain/label.js";
import { Chain } from "../chain/model.js";
import { termsOf } from "./indexes.js";

/** An excerpt may end in the first part of a secret, which no rule would know. So it is cut anew from the masked text. */
function withFreshExcerpt(chain: Chain, event: ChainEvent): ChainEvent {
  if (event.type === "answer") {
    const source = chain.thoughts.get(event.to)?.event;
    return source?.text.includes(MASK) ? { ...event, question: excerptOf(source) } : event;
  }
  if (event.type === "thought" && event.cycle) {
    const quotable = [
      event,
      ...event.cycle.repeats.flatMap((n) => chain.byNumber.get(n) ?? []).map((one) => one.event),
    ];
    if (!quotable.some(({ text }) => text.includes(MASK))) return event;
    // A warning does not record which of its thoughts it quotes, so its quote is masked whole.
    return { ...event, cycle: { ...event.cycle, message: event.cycle.message.replace(/".*"/s, `"${MASK}"`) } };
  }
  if (event.type !== "abandon") return event;
  const source = chain.branches.get(event.branch)?.thoughts[0]?.event;
  return source?.text.includes(MASK) ? { ...event, proposal: excerptOf(source) } : event;
}

/** Branches whose names differ only in a secret must stay apart, so a masked name that is taken gets a number. */
function withDistinctBranches(names: Map<string, string>, stored: ChainEvent, masked: ChainEvent): ChainEvent {
  function distinct(original: string, name: string): string {
    if (!name.includes(MASK)) return name;
    const isTaken = [...names.values()].includes(name);
    if (!names.has(original)) names.set(original, isTaken ? `${name}-${names.size + 1}` : name);
    return names.get(original) ?? name;
  }

  const event = { ...masked };
  if ("branch" in event && "branch" in stored) event.branch = distinct(stored.branch, event.branch);
  if ("current" in event && "current" in stored) event.current = distinct(stored.current, event.current);
  if (event.type === "thought" && stored.type === "thought" && event.merges && stored.merges) {
    event.merges = { ...event.merges, branch: distinct(stored.merges.branch, event.merges.branch) };
  }
  return event;
}

export const upgradeChain: Migration["upgrade"] = async (log, stored) => {
  const chain = new Chain(log.id);
  const writer = (log.summary as { writer?: string } | null)?.writer;
  let label: Label = { ...log, summary: await maskSecrets(log.summary) };
  const entries: Entry[] = [];
  const branchNames = new Map<string, string>();
  for (const entry of stored) {
    const event = entry.data as ChainEvent;
    const masked = withFreshExcerpt(chain, withDistinctBranches(branchNames, event, await maskSecrets(event)));
    const data = isDeadEnd(masked) ? { ...masked, attempt: attemptOf(masked, chain.thoughts) } : masked;
    if (!isDeepStrictEqual(data, entry.data)) {
      entries.push({ ...entry, data, terms: termsOf(log.id, data, chain.thoughts) });
    }
    try {
      label = labelAfter(chain, data, writer);
      apply(chain, { ...entry, data });
    } catch (error) {
      // A damaged chain is masked like any other, and reported when it is read.
      if (!(error instanceof StoreError)) throw error;
    }
  }
  return { label, entries };
};
