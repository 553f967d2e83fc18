export type Awaitable<T> = T | Promise<T>;

/** An entry as it is stored. `data` and `terms` are JSON text. */
export interface EntryRow {
  logId: string;
  version: number;
  at: number;
  data: string;
  terms: string;
}

/** `seq` numbers the entries of a whole store in the order in which they were appended. */
export type HitRow = EntryRow & { seq: number };

/** A log as it is stored. `summary` is JSON text, and `seq` is that of the last entry. */
export interface LogRow {
  id: string;
  version: number;
  kind: string;
  status: string;
  summary: string;
  createdAt: number;
  updatedAt: number;
  seq: number;
}

/** What an append makes of its log. `createdAt` counts only if the log is new. */
export type LogUpdate = Omit<LogRow, "seq">;

/** A place in the order of logs, most recently updated first. */
export type LogPosition = readonly [updatedAt: number, seq: number];

export interface LogFilter {
  kind: string | undefined;
  status: string | undefined;
  before: LogPosition;
  limit: number;
}

export interface StaleQuery {
  kind: string;
  rules: number;
  before: LogPosition;
  /** How many logs to look at. */
  limit: number;
}

export interface StalePage {
  /** The logs that neither these rules nor newer ones have indexed in full, with how far these have come. */
  logs: { id: string; version: number; indexed: number }[];
  /** The last log looked at, unless there were fewer than the limit. */
  next: LogPosition | null;
}

/** The entries of one log that follow version `after`, at least one, with the terms that they should have. */
export interface Rewrite {
  logId: string;
  after: number;
  entries: (HitRow & { newTerms: string })[];
}

/** A log in the present format: its new label, and those of its entries that changed. */
export interface Replacement {
  log: LogRow;
  entries: HitRow[];
}

/** The logs that an earlier format stored. */
export interface OlderLogs {
  logs(kind: string, limit: number): Promise<LogRow[]>;
  /** Stores each whole, unless its log has been migrated or has grown since. Absent if the store is read-only. */
  replace?(replacements: readonly Replacement[]): Promise<void>;
  /** Runs when none is left. */
  finish?(): Promise<void>;
}

export interface PostingsQuery {
  index: string;
  keys: readonly string[];
  /** An entry counts only if it holds at least one key of each group. The group that the fewest hold comes first. */
  within: readonly (readonly string[])[];
  limit: number;
}

/**
 * The part of a store that differs between databases. `createStore` does the rest: what arrives here is valid,
 * and no text holds a NUL or a lone surrogate.
 */
export interface Backend {
  /** Names the database in errors. */
  name: string;
  /** Absent if the store does not outlive a release. */
  older?: OlderLogs;
  /**
   * Writes nothing, and says false, unless the log is at the version just before the first entry.
   * `rules` made the entries' terms. If they made all earlier ones too, the log stays indexed in full.
   */
  append(log: LogUpdate, entries: readonly EntryRow[], rules?: number): Awaitable<boolean>;
  /** The log's version and the entries in the range, as of one moment. */
  read(id: string, after: number, upTo: number): Awaitable<{ version: number; entries: HitRow[] }>;
  info(id: string): Awaitable<LogRow | undefined>;
  list(filter: LogFilter): Awaitable<LogRow[]>;
  /** For each key, the `seq` of the newest entries that hold it, newest first. */
  postings(query: PostingsQuery): Awaitable<number[][]>;
  /** The `seq` of the newest entries before `before` that are in the index, under `key` if given, newest first. */
  newest(index: string, before: number, limit: number, key?: string): Awaitable<number[]>;
  stale(query: StaleQuery): Awaitable<StalePage>;
  /**
   * Stores each rewrite whole, with how far its log is now indexed. It is passed over if its entries are gone,
   * if newer rules have been at the log, or if it would leave a gap.
   */
  rewrite(rules: number, rewrites: readonly Rewrite[]): Awaitable<void>;
  /** In any order, and perhaps without their terms. */
  entries(seqs: readonly number[]): Awaitable<HitRow[]>;
  delete(id: string): Awaitable<boolean>;
  close(): Awaitable<void>;
}
