/** Search terms by index name. The caller tokenises and stems; the store matches terms exactly. */
export type Terms = Readonly<Record<string, readonly string[]>>;

export interface Entry {
  /** Position in the log, from 1. */
  version: number;
  /** When it was appended, in milliseconds since the epoch. */
  at: number;
  /** Any JSON value. */
  data: unknown;
  /** Present when read `withTerms`. */
  terms?: Terms;
}

/** What a listing shows of a log without reading it. It is derived from the entries, so an append may replace it. */
export interface Label {
  kind: string;
  status: string;
  /** Any small JSON value. */
  summary: unknown;
}

export interface LogInfo extends Label {
  id: string;
  /** The number of entries. */
  version: number;
  createdAt: number;
  updatedAt: number;
}

export interface Append {
  /** The version that the caller last saw; 0 creates the log. Any other version throws `VersionConflictError`. */
  expectedVersion: number;
  /** At least one. An entry's `at` defaults to that of the append. */
  entries: readonly { data: unknown; terms?: Terms; at?: number }[];
  label: Label;
  /** Defaults to now. */
  at?: number;
  /** The version of the index rules that gave the entries' terms. Without it, `reindex` will derive them anew. */
  rulesVersion?: number;
}

export interface ListQuery {
  kind?: string;
  status?: string;
  limit: number;
  cursor?: string;
}

export interface SearchQuery {
  index: string;
  /** An entry needs any one of these. More of them, and rarer ones, rank higher; ties go to the newest. */
  terms: readonly string[];
  limit: number;
  /** Search this log alone. */
  logId?: string;
}

export interface Hit extends Entry {
  logId: string;
}

/** It has a `cursor` when there is another page. */
export type Page<Content> = Content & { cursor?: string };

/** How the search terms of one kind of log follow from its entries. */
export interface IndexRules {
  kind: string;
  /** From 1. Raise it whenever `termsOf` changes what it gives. */
  version: number;
  /** Gives a function that is called with each of the log's entries in order, from the first. */
  termsOf(logId: string): (entry: Entry) => Terms;
}

/** How one kind of log is brought from an earlier release's format into the present one. */
export interface Migration {
  kind: string;
  /** Gives the log's label, and the entries to replace, with their terms. Those that cannot be read are not passed. */
  upgrade(log: LogInfo, entries: Entry[]): Promise<{ label: Label; entries: Entry[] }>;
  /** Hears that only a private copy could be migrated, so that `migrate` is due again before the next call. */
  onTemporary?(): void;
}

/** A set of append-only logs. */
export interface ChainStore {
  /** Adds all of the entries or none, durably, and returns the new version. */
  append(id: string, append: Append): Promise<number>;
  /** The entries in order, after version `after` and up to version `upTo`. An unknown log is empty. */
  read(id: string, range?: { after?: number; upTo?: number; withTerms?: boolean }): Promise<Entry[]>;
  info(id: string): Promise<LogInfo | undefined>;
  /** Most recently updated first. */
  list(query: ListQuery): Promise<Page<{ logs: LogInfo[] }>>;
  /** Best first. */
  search(query: SearchQuery): Promise<Hit[]>;
  /** The entries that have any term in an index, in every log or in one, newest first. */
  indexed(query: { index: string; limit: number; cursor?: string; logId?: string }): Promise<Page<{ hits: Hit[] }>>;
  /** How many entries hold each term, counting no further than `limit`. */
  frequencies(query: { index: string; terms: readonly string[]; limit: number }): Promise<number[]>;
  /**
   * Derives the terms anew wherever older rules, or none, made them, and tells how many entries it went through.
   * Safe to interrupt, to repeat, and to run beside other writers.
   */
  reindex(rules: IndexRules): Promise<number>;
  /**
   * This store, for a caller whose appends carry the terms that `rules` give. Its first look-up runs `reindex`:
   * look-ups wait for that for up to 10 s, and then use the index as it is while the rest is rebuilt.
   */
  withRules(rules: IndexRules): ChainStore;
  /**
   * Upgrades, once, each log of that kind that an earlier format stored. SQLite keeps no trace of what was replaced.
   * Safe to interrupt, to repeat, and to run in several processes. `withMigration` calls it for you.
   */
  migrate(migration: Migration): Promise<void>;
  /** Removes a log and its search terms, and tells whether it existed. */
  delete(id: string): Promise<boolean>;
  close(): Promise<void>;
}
