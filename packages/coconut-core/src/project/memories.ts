import { type ChainStore, copyLogs, joinStores } from "@x/chain-store";
import type { ChainFiles } from "../api.js";
import { INDEX_RULES } from "../memory/indexes.js";
import { migrated } from "../memory/migration.js";
import { type Location, memoryFolders } from "./find.js";
import { cameWithClone } from "./tracked.js";

export type Memory = { store: ChainStore; files?: ChainFiles };

/** New chains go to the first. The others are a reasoner's `recallFrom`. */
export type Memories = [Memory, ...Memory[]];

interface MemoryOptions {
  open(folder: string): Promise<Memory>;
  onCopyFailed(worktree: string, error: unknown): void;
  /** The environment's, by which git is found. */
  variables: Record<string, string | undefined>;
}

/** Copies chains to the first of the targets. One that another of them holds already is brought up to date there. */
export async function copyChains(source: ChainStore, targets: [ChainStore, ...ChainStore[]], { compare = true } = {}) {
  const [first, ...others] = targets;
  const report = await copyLogs(migrated(source), migrated(joinStores(first, others)), { compare });
  // Running servers do not look for terms that other rules made.
  if (report.copied > 0) for (const target of targets) await target.reindex(INDEX_RULES);
  return report;
}

/**
 * All that a project on this machine remembers. A linked worktree's chains are copied to where they outlive it, and it
 * stays a memory, so that a deletion reaches it too.
 */
export async function memoriesAt(location: Location, { open, onCopyFailed, variables }: MemoryOptions) {
  const { folder, parent, worktrees } = location;
  const memories: Memories = [await open(folder)];
  for (const outer of memoryFolders({ ...location, worktrees: [] }).slice(1)) memories.push(await open(outer));
  const home = memories[parent ? 1 : 0] as Memory;
  // A stranger's branch may hold a committed store, which must not become part of the user's own.
  for (const worktree of worktrees.filter((at) => !cameWithClone(at, variables))) {
    try {
      const memory = await open(worktree);
      // One that cannot be read is left out. One that only cannot be copied is still remembered.
      await memory.store.list({ limit: 1 });
      memories.push(memory);
      await copyChains(memory.store, [home.store], { compare: false });
    } catch (error) {
      onCopyFailed(worktree, error);
    }
  }
  return memories;
}
