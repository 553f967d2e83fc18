import type { ChainStore } from "@x/chain-store";
import { maskSecrets } from "@x/chain-store/secrets";
import type { ChainEvent } from "../chain/events.js";
import { listChains } from "../chain/label.js";
import { thoughtsIn } from "../memory/dead-end.js";
import { isoDate, plural } from "../text.js";
import { type Note, quoted } from "./notes.js";

/** A chain that only records a dead end is open too, and is passed over. */
const CHAINS_TRIED = 5;
/** The state is read from this many of the last entries, since folding a long chain would take too long. */
const LAST_ENTRIES = 30;

const note = (line: Note["line"]): Note => ({ section: "Open chain", line });

/** The goal of the latest open chain, and then its state. */
export async function openChainNotes(store: ChainStore): Promise<Note[]> {
  const { chains } = await listChains(store, { status: "open", limit: CHAINS_TRIED });
  for (const { chainId, thoughts, version, updatedAt } of chains) {
    const [first] = thoughtsIn(await store.read(chainId, { upTo: 1 })).values();
    const entries = await store.read(chainId, { after: Math.max(0, version - LAST_ENTRIES) });
    const events = entries.map(({ data }) => data as ChainEvent);
    const recent = [...thoughtsIn(entries)].map(([id, { event }]) => ({ id, ...event }));
    const isAbandoned = (name: string, id: number) =>
      events.some((event, at) => event.type === "abandon" && event.branch === name && (entries[at]?.version ?? 0) > id);
    const step = recent.findLast(
      ({ id, branch, deadEnd }, at) => !deadEnd && !recent[at + 1]?.deadEnd && !isAbandoned(branch, id),
    );
    if (!first || (first.event.deadEnd && !step)) continue;

    const [goal, status, latest] = await maskSecrets([
      first.event.text,
      recent.findLast(({ problemStatus }) => problemStatus)?.problemStatus ?? "",
      step && step.id > 1 ? step.text : "",
    ] as const);
    const size = `${isoDate(updatedAt)}, ${plural(thoughts, "thought")}, chainId ${chainId}`;
    return [
      note((width) => `${first.event.deadEnd ? "Began with" : "Goal"}: ${quoted(goal, width)} (${size})`),
      ...(status ? [note((width) => `Status: ${quoted(status, width)}`)] : []),
      ...(latest ? [note((width) => `Thought ${step?.number}: ${quoted(latest, width)}`)] : []),
    ];
  }
  return [];
}
