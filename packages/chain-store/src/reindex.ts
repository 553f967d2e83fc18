import { setImmediate as nextTurn } from "node:timers/promises";
import type { Backend, LogPosition, Rewrite, StalePage } from "./backend.js";
import { decoderOf, END, escaped, toJson } from "./codec.js";
import { StoreError } from "./errors.js";
import type { IndexRules } from "./store.js";

/** Logs looked at by one query: about 5 ms in SQLite. */
const LOGS_A_PAGE = 4_000;
/** Entries read at a time, and the most in one transaction, which then holds SQLite's write lock for about 20 ms. */
const BATCH = 200;
/** How long terms are derived for, before they are written and other calls get a turn. */
const SLICE_MS = 25;
/** Well inside the minute after which clients give up on a call. */
const WAIT_MS = 10_000;
/** A rebuild that failed is not tried again sooner. */
const RETRY_MS = 1_000;

export function createReindexer(backend: Backend) {
  const { toEntry, toName, readRows } = decoderOf(backend);
  /** How many appends of each kind came without rules, as copies do. */
  const unindexed = new Map<string, number>();
  let untilClosed = new AbortController();

  /** Rules may depend on earlier entries, so they see the whole log, also where only its end is stale. */
  async function* withNewTerms(log: StalePage["logs"][number], rules: IndexRules, signal: AbortSignal) {
    const id = toName(log.id);
    const termsOf = rules.termsOf(id);
    for (let after = 0; after < log.version && !signal.aborted; after += BATCH) {
      for (const row of await readRows(id, after, Math.min(after + BATCH, log.version))) {
        yield { ...row, newTerms: toJson(termsOf(toEntry(row))) };
      }
    }
  }

  /** Returns the number of entries written. A log that cannot be read joins `failures` and holds up no other. */
  async function rebuild(logs: StalePage["logs"], rules: IndexRules, failures: unknown[], signal: AbortSignal) {
    let batch: Rewrite[] = [];
    let [total, written, sliceStart] = [0, 0, performance.now()];

    async function flush(): Promise<void> {
      signal.throwIfAborted();
      if (batch.length > 0) await backend.rewrite(rules.version, batch);
      await nextTurn();
      [batch, written, sliceStart] = [[], total, performance.now()];
    }

    for (const log of logs) {
      const entries = withNewTerms(log, rules, signal);
      for (;;) {
        const next = await entries.next().catch((error) => void failures.push(error));
        if (!next || next.done) break;
        const entry = next.value;
        if (entry.version > log.indexed) {
          if (batch.at(-1)?.logId !== log.id) batch.push({ logId: log.id, after: entry.version - 1, entries: [] });
          batch.at(-1)?.entries.push(entry);
          total++;
        }
        if (total - written >= BATCH || performance.now() - sliceStart > SLICE_MS) await flush();
      }
    }
    await flush();
    return total;
  }

  /** `onClean` is called for each page of logs that needed nothing, as long as none has. */
  async function run(rules: IndexRules, onClean?: () => void): Promise<number> {
    const { signal } = untilClosed;
    let total = 0;
    // A log that grows during a pass moves to where the pass has already been, so the last pass must find nothing.
    for (;;) {
      const failures: unknown[] = [];
      const before = total;
      for (let next: LogPosition | null = [END, END]; next; ) {
        signal.throwIfAborted();
        const query = { kind: escaped(rules.kind), rules: rules.version, before: next, limit: LOGS_A_PAGE };
        const page: StalePage = await backend.stale(query);
        if (page.logs.length > 0) total += await rebuild(page.logs, rules, failures, signal);
        if (total === 0) onClean?.();
        next = page.next;
        if (next) await nextTurn();
      }
      if (total > before) continue;
      if (failures.length > 0) throw failures[0];
      return total;
    }
  }

  /** Gives a function that resolves once a look-up should go ahead. */
  function keeper(rules: IndexRules): () => Promise<void> {
    let ready = Promise.resolve();
    let dueAt = 0;
    let checkedAfter = unindexed.get(rules.kind);

    async function check(goAhead: () => void): Promise<void> {
      dueAt = Number.POSITIVE_INFINITY;
      checkedAfter = unindexed.get(rules.kind);
      const patience = setTimeout(goAhead, WAIT_MS);
      // A store that is read-only, full or locked is searched as it is. What else is wrong, the look-up reports.
      await run(rules, goAhead).catch(() => {
        dueAt = performance.now() + RETRY_MS;
      });
      clearTimeout(patience);
      goAhead();
    }

    return () => {
      if (performance.now() >= dueAt || checkedAfter !== unindexed.get(rules.kind)) ready = new Promise(check);
      return ready;
    };
  }

  return {
    run: (rules: IndexRules) => run(rules),
    keeper,
    noteUnindexed: (kind: string) => unindexed.set(kind, (unindexed.get(kind) ?? 0) + 1),
    stop(): void {
      untilClosed.abort(new StoreError("The store was closed while it was being reindexed."));
      untilClosed = new AbortController();
    },
  };
}
