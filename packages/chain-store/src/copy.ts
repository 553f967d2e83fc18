import { isDeepStrictEqual } from "node:util";
import { VersionConflictError } from "./errors.js";
import type { ChainStore, LogInfo } from "./store.js";

/** Entries held in memory, and written in one transaction, at a time. */
const BATCH = 200;

export interface CopyReport {
  /** Logs that were new to the target or had grown. */
  copied: number;
  /** Entries added to those logs. */
  entries: number;
  /** Logs that the target already held in full. */
  unchanged: number;
  /** Logs whose entries differ between the stores. The target keeps its own. */
  diverged: string[];
}

/**
 * Adds to `to` what it lacks of the logs in `from`, with their times and terms. Safe to interrupt and to repeat.
 * The copies count as migrated, so give stores of an earlier format through `withMigration`.
 * With `compare: false`, a log that is at least as long in `to` is taken as unchanged.
 */
export async function copyLogs(from: ChainStore, to: ChainStore, { compare = true } = {}): Promise<CopyReport> {
  const report: CopyReport = { copied: 0, entries: 0, unchanged: 0, diverged: [] };
  const { logs } = await from.list({ limit: Number.POSITIVE_INFINITY });
  // Oldest first, because a search gives ties to what was appended last.
  for (const log of logs.reverse()) {
    const isHeld = !compare && ((await to.info(log.id))?.version ?? 0) >= log.version;
    const added = isHeld ? 0 : await copyLog(log, from, to);
    if (added === "diverged") report.diverged.push(log.id);
    else {
      report[added > 0 ? "copied" : "unchanged"]++;
      report.entries += added;
    }
  }
  return report;
}

async function copyLog(log: LogInfo, from: ChainStore, to: ChainStore): Promise<number | "diverged"> {
  let added = 0;
  for (let after = 0; after < log.version; ) {
    const range = { after, upTo: Math.min(after + BATCH, log.version) };
    const [source, target] = await Promise.all([
      from.read(log.id, { ...range, withTerms: true }),
      to.read(log.id, range),
    ]);
    if (source.length === 0) break; // Deleted since the listing.
    // Terms are derived, and other rules may have made the target's.
    const stored = source.slice(0, target.length).map(({ terms: _, ...entry }) => entry);
    if (!isDeepStrictEqual(target, stored)) return "diverged";
    const entries = source.slice(target.length);
    try {
      const append = { expectedVersion: after + target.length, entries, label: log, rulesVersion: undefined };
      if (entries.length > 0) await to.append(log.id, append);
      added += entries.length;
      after = range.upTo;
    } catch (error) {
      if (!(error instanceof VersionConflictError)) throw error;
      after = 0; // Someone else wrote or deleted the target's log, so it is compared anew.
    }
  }
  return added;
}
