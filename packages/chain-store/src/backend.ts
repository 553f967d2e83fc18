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

export interface LogFilter {
  kind: string | undefined;
  status: string | undefined;
  before: readonly [updatedAt: number, seq: number];
  limit: number;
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
  /** Writes nothing, and says false, unless the log is at the version just before the first entry. */
  append(log: LogUpdate, entries: readonly EntryRow[]): Awaitable<boolean>;
  /** The log's version and the entries in the range, as of one moment. */
  read(id: string, after: number, upTo: number): Awaitable<{ version: number; entries: EntryRow[] }>;
  info(id: string): Awaitable<LogRow | undefined>;
  list(filter: LogFilter): Awaitable<LogRow[]>;
  /** For each key, the `seq` of the newest entries that hold it, newest first. */
  postings(query: PostingsQuery): Awaitable<number[][]>;
  /** In any order. */
  entries(seqs: readonly number[]): Awaitable<HitRow[]>;
  delete(id: string): Awaitable<boolean>;
  close(): Awaitable<void>;
}
