import { type ChainStore, copyLogs, type LogInfo } from "@x/chain-store";
import { INDEX_RULES } from "../memory/indexes.js";
import { migrated } from "../memory/migration.js";

const EVERY = { limit: Number.POSITIVE_INFINITY };

/** Copies chains to the first of the targets. One that another of them holds already is brought up to date there. */
export async function copyChains(
  source: ChainStore,
  [first, ...others]: [ChainStore, ...ChainStore[]],
  { compare = true } = {},
) {
  const from = migrated(source);
  const to = [migrated(first), ...others.map(migrated)] as const;
  const { logs } = await from.list(EVERY);
  const shares = new Map<ChainStore, LogInfo[]>(to.map((store) => [store, []]));
  for (const log of logs) {
    const held = await Promise.all(to.map((store) => store.info(log.id)));
    const index = held.findIndex(Boolean);
    if (compare || (held[index]?.version ?? 0) < log.version) shares.get(to[index] ?? to[0])?.push(log);
  }

  const total = { copied: 0, unchanged: 0, diverged: [] as string[] };
  for (const [target, share] of shares) {
    const { copied, unchanged, diverged } = await copyLogs({ ...from, list: async () => ({ logs: share }) }, target);
    // Running servers do not look for terms that other rules made.
    if (copied > 0) await target.reindex(INDEX_RULES);
    total.copied += copied;
    total.unchanged += unchanged;
    total.diverged.push(...diverged);
  }
  return total;
}
