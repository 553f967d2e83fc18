import { StoreError } from "./errors.js";
import type { LogInfo } from "./store.js";

/**
 * The number that a database records, which keeps older releases out. Each log records its own as well, until
 * `migrate` has been at it. Formats 1 and 2 both recorded 1.
 */
export const FORMAT_VERSION = 3;

export function checkFormat(found: number, database: string): void {
  if (found <= FORMAT_VERSION) return;
  throw new StoreError(
    `${database} has the newer format ${found}, and this release reads up to format ${FORMAT_VERSION}. ` +
      "It was left as it is. Upgrade to use it.",
  );
}

/** Stands for "no bound" in a range. */
export const END = Number.MAX_SAFE_INTEGER;

/** Logs that one call of `stale` looks at: about 5 ms in SQLite, where 50,000 at once take 40 ms. */
export const LOGS_A_PAGE = 4_000;

type Awaitable<T> = T | Promise<T>;

/** An entry to store. `data` and `terms` are JSON text. */
export type NewRow = { logId: string; version: number; at: number; data: string; terms: string };

/** `seq` numbers the entries of a whole store in the order in which they were appended. */
export type EntryRow = NewRow & { seq: number };

/** A log as it is stored. `summary` is JSON text, and `seq` is that of the last entry. */
export type LogRow = LogInfo & { summary: string; seq: number };

/** A log's place among the most recently updated. */
export type LogPosition = [updatedAt: number, seq: number];

export interface StalePage {
  /** Logs whose entries have the right terms only up to version `indexed`. */
  logs: { id: string; version: number; indexed: number }[];
  /** The last log that was looked at, if there may be more. */
  next?: LogPosition | null;
}

/** The entries of one log that follow version `after`, at least one, with the terms that they should have. */
export type Rewrite = { logId: string; after: number; entries: EntryRow[] };

/** A log in the present format: its new label, and those of its entries that changed. */
export type Replacement = { log: LogRow; entries: EntryRow[] };

export interface PostingsQuery {
  index: string;
  keys: readonly string[];
  /** An entry counts only if it holds at least one key of each group. The group that the fewest hold comes first. */
  within?: readonly (readonly string[])[];
  /** Only entries with a lower `seq` count. It is not given together with `within`. */
  before?: number;
  limit: number;
}

/**
 * The part of a store that differs between databases. `createStore` does the rest: what arrives here is valid,
 * and no text holds a NUL or a lone surrogate.
 */
export interface Backend {
  /** Names the database in errors. */
  name: string;
  /**
   * Writes nothing, and says false, unless the log is at version `after`. `createdAt` counts only for a new log.
   * `rules` made the entries' terms. If they made all earlier ones too, the log stays indexed in full.
   */
  append(log: Omit<LogRow, "seq">, after: number, entries: NewRow[], rules?: number): Awaitable<boolean>;
  /** The log's version and the entries in the range, as of one moment. Nothing, if there is no such log. */
  read(id: string, after: number, upTo: number): Awaitable<{ version: number; entries: EntryRow[] } | undefined>;
  info(id: string): Awaitable<LogRow | undefined>;
  /** Most recently updated first. */
  list(filter: { kind?: string; status?: string; before: LogPosition; limit: number }): Awaitable<LogRow[]>;
  /** For each key, the `seq` of the newest entries that hold it, newest first. */
  postings(query: PostingsQuery): Awaitable<number[][]>;
  /** In any order, and perhaps without their terms. */
  entries(seqs: number[]): Awaitable<EntryRow[]>;
  /** The logs that neither these rules nor newer ones have indexed in full, most recently updated first. */
  stale(kind: string, rules: number, before: LogPosition): Awaitable<StalePage>;
  /**
   * Stores each rewrite whole, with how far its log is now indexed. It is passed over if its entries are gone,
   * if newer rules have been at the log, or if it would leave a gap.
   */
  rewrite(rules: number, rewrites: Rewrite[]): Awaitable<void>;
  /** The logs that an earlier format stored. Absent if the store does not outlive a release. */
  older?: {
    logs(kind: string, limit: number): Promise<LogRow[]>;
    /** Stores each whole, unless its log has been migrated or has grown since. */
    replace(replacements: Replacement[]): Promise<void>;
    /** Runs when none is left. */
    finish?(): Promise<void>;
    /** Whether what was replaced is only in a private copy, which lasts until the database changes. */
    isCopy?(): boolean;
  };
  delete(id: string): Awaitable<boolean>;
  close?(): void;
}
