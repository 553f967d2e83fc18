import { createIndex, type Reading } from "@x/similarity";
import type { SeenThought } from "./seen-thought.js";

/** The first keys in sorted order are a fair sample of a long thought, and keep the index small. */
const INDEXED_LENGTH = 1000;

/** The latest thoughts of one line, and an index of their words. */
export interface History {
  /** Oldest first. */
  readonly past: readonly SeenThought[];
  add(thought: SeenThought): void;
  /** How far back the thoughts are that share this much of a thought's words and have its specifics. 1 is the last. */
  near(reading: Reading, jaccard: number): number[];
}

/** A thought that is all filler stands for itself. */
const entryOf = ({ form, text }: Pick<SeenThought, "form" | "text">) => (form || text).slice(0, INDEXED_LENGTH);

export function createHistory(maxSize: number): History {
  const past: SeenThought[] = [];
  let index = createIndex({ algorithm: "jaccard" });
  /** How many of the index's entries are of thoughts that have been dropped. */
  let dropped = 0;
  return {
    past,
    add(thought) {
      past.push(thought);
      index.add(entryOf(thought));
      if (past.length <= maxSize) return;
      past.shift();
      if (++dropped < maxSize) return;
      index = createIndex({ algorithm: "jaccard" });
      for (const kept of past) index.add(entryOf(kept));
      dropped = 0;
    },
    near(reading, jaccard) {
      // `compare` would veto the others too, but a batch has a thousand of them.
      const specifics = reading.tokens.filter(({ kind }) => kind === "number" || kind === "identifier");
      return index
        .query(entryOf(reading), { threshold: jaccard })
        .filter(({ id }) => id >= dropped && specifics.every(({ key }) => past[id - dropped]?.keys.has(key)))
        .map(({ id }) => past.length + dropped - id)
        .sort((a, b) => a - b);
    },
  };
}
