import { setImmediate as nextTurn } from "node:timers/promises";
import { type Backend, END, type Rewrite, type StalePage } from "./backend.js";
import { decoderOf, escaped, toJson } from "./codec.js";
import { StoreError } from "./errors.js";
import type { IndexRules } from "./store.js";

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
  /** How many writes of each kind came without rules, as copies do. */
  const unindexed = new Map<string, number>();
  let untilClosed = new AbortController();

  /** `onPage` is called when a page of logs has been gone through. */
  async function* staleLogs({ kind, version }: IndexRules, signal: AbortSignal, onPage: () => void) {
    for (let before: StalePage["next"] = [END, END]; before && !signal.aborted; ) {
      const page: StalePage = await backend.stale(escaped(kind), version, before);
      yield* page.logs;
      onPage();
      before = page.next;
      if (before) await nextTurn();
    }
  }

  /**
   * The stale logs' entries, with new terms. Rules may depend on earlier entries, so they see the whole log, also
   * where only its end is stale. A log that cannot be read joins `failures` and holds up no other.
   */
  async function* withNewTerms(rules: IndexRules, failures: unknown[], signal: AbortSignal, onPage: () => void) {
    for await (const log of staleLogs(rules, signal, onPage)) {
      try {
        const termsOf = rules.termsOf(toName(log.id));
        for (let after = 0; after < log.version && !signal.aborted; after += BATCH) {
          for (const row of await readRows(toName(log.id), after, Math.min(after + BATCH, log.version))) {
            yield { entry: { ...row, terms: toJson(termsOf(toEntry(row))) }, isStale: row.version > log.indexed };
          }
        }
      } catch (error) {
        failures.push(error);
      }
    }
  }

  /** `onClean` is called once the most recently updated logs are known to need nothing. */
  async function run(rules: IndexRules, signal = untilClosed.signal, onClean?: () => void): Promise<number> {
    const failures: unknown[] = [];
    let batch: Rewrite[] = [];
    let [total, written, sliceStart] = [0, 0, performance.now()];

    async function flush(): Promise<void> {
      signal.throwIfAborted();
      if (batch.length > 0) await backend.rewrite(rules.version, batch);
      await nextTurn();
      signal.throwIfAborted();
      [batch, written, sliceStart] = [[], total, performance.now()];
    }

    const onPage = () => total === 0 && onClean?.();
    for await (const { entry, isStale } of withNewTerms(rules, failures, signal, onPage)) {
      if (isStale) {
        const { logId, version } = entry;
        if (batch.at(-1)?.logId !== logId) batch.push({ logId, after: version - 1, entries: [] });
        batch.at(-1)?.entries.push(entry);
        total++;
      }
      if (total - written >= BATCH || performance.now() - sliceStart > SLICE_MS) await flush();
    }
    await flush();
    // Logs may have grown meanwhile, so the last pass must find nothing.
    if (total > 0) return total + (await run(rules, signal));
    if (failures.length > 0) throw failures[0];
    return 0;
  }

  /** Gives a function that resolves once a look-up should go ahead. */
  function keeper(rules: IndexRules): () => Promise<unknown> {
    let ready: Promise<unknown>;
    let dueAt = 0;
    let checkedAfter: number | undefined;
    return () => {
      if (performance.now() < dueAt && checkedAfter === unindexed.get(rules.kind)) return ready;
      dueAt = Number.POSITIVE_INFINITY;
      checkedAfter = unindexed.get(rules.kind);
      ready = new Promise<void>((goAhead) => {
        setTimeout(goAhead, WAIT_MS).unref();
        // A store that is read-only, full or locked is searched as it is. What else is wrong, the look-up reports.
        const retryLater = () => {
          dueAt = performance.now() + RETRY_MS;
        };
        run(rules, untilClosed.signal, goAhead).catch(retryLater).finally(goAhead);
      });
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
