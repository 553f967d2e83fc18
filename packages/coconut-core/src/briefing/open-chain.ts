import type { ChainStore } from "@x/chain-store";
import type { ChainEvent } from "../chain/events.js";
import { listChains } from "../chain/label.js";
import { RETRACTED, stillStanding } from "../chain/standing.js";
import { localDate, plural } from "../text.js";
import { type Note, quoted } from "./notes.js";

/** A chain that only records a dead end is open too, and is passed over. */
const CHAINS_TRIED = 5;
/** The state is read from this many of the last entries, since folding a long chain would take too long. */
const LAST_ENTRIES = 30;

const note = (line: Note["line"]): Note => ({ section: "Open chain", line });

/** The goal of the latest open chain, and then its state. */
export async function openChainNotes(store: ChainStore): Promise<Note[]> {
  const { chains } = await listChains(store, { status: "open", limit: CHAINS_TRIED });
  for (const { chainId, thoughts, version, updatedAt, problemStatus } of chains) {
    const [opening, tail] = await Promise.all([
      store.read(chainId, { upTo: 1 }),
      store.read(chainId, { after: Math.max(1, version - LAST_ENTRIES) }),
    ]);
    const entries = await stillStanding(
      store,
      [...opening, ...tail].map((entry) => ({ ...entry, logId: chainId })),
    );
    const events = entries.map(({ version: id, data }) => ({ id, ...(data as ChainEvent) }));
    const recent = events.filter((event) => event.type === "thought");
    const isAbandoned = (name: string, id: number) =>
      events.some((event) => event.type === "abandon" && event.branch === name && event.id > id);
    const step = recent.findLast(
      ({ id, branch, deadEnd }, at) => !deadEnd && !recent[at + 1]?.deadEnd && !isAbandoned(branch, id),
    );
    const first = recent.find(({ id }) => id === 1);
    if (!step && (!first || first.deadEnd)) continue;

    const size = `${localDate(updatedAt)}, ${plural(thoughts, "thought")}, chainId ${chainId}`;
    return [
      note(
        (width) => `${first?.deadEnd ? "Began with" : "Goal"}: ${quoted(first?.text ?? RETRACTED, width)} (${size})`,
      ),
      ...(problemStatus ? [note((width) => `Status: ${quoted(problemStatus, width)}`)] : []),
      ...(step && step !== first ? [note((width) => `Thought ${step.number}: ${quoted(step.text, width)}`)] : []),
    ];
  }
  return [];
}
