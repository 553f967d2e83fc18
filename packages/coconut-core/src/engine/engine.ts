import { setImmediate as letOthersIn } from "node:timers/promises";
import { type ChainStore, createMemoryStore, joinStores } from "@x/chain-store";
import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import type { ReasonerOptions } from "../api.js";
import { validate } from "../errors.js";
import { INDEX_RULES } from "../memory/indexes.js";
import { migrated } from "../memory/migration.js";
import { reasonerSettings } from "../schema.js";
import { Connection } from "./connection.js";
import { createRepository } from "./repository.js";

const RESUMED_CHAINS = 1000;

export type Engine = ReturnType<typeof createEngine>;

/** What the parts of one reasoner share. */
export function createEngine(options: ReasonerOptions) {
  const { now = Date.now, requireChainId = false, recallFrom = [] } = options;
  const prepared = (store: ChainStore) => migrated(store.withRules(INDEX_RULES));
  const store = prepared(options.store ?? createMemoryStore());
  const others = recallFrom.map((other) => prepared(other.store));
  const memory = joinStores(store, others);
  const queues = new Map<string, { run: LimitFunction; calls: number }>();

  /** Runs `work` after every earlier call that could touch the same chain. */
  async function inTurn<Result>(chainId: string | undefined, work: () => Promise<Result>): Promise<Result> {
    if (requireChainId && !chainId) return work();
    // On one connection, any call may change which chain the next one means.
    const key = requireChainId && chainId ? chainId : "";
    const queue = queues.get(key) ?? { run: pLimit(1), calls: 0 };
    queues.set(key, queue);
    const mustWait = ++queue.calls > 1;
    try {
      // Work on SQLite never gives up the thread, so a queue would otherwise run to its end before any other caller.
      return await queue.run(() => (mustWait ? letOthersIn().then(work) : work()));
    } finally {
      if (--queue.calls === 0) queues.delete(key);
    }
  }

  return {
    options,
    settings: validate(reasonerSettings, options),
    /** Where new chains go. */
    store,
    /** That store and those of `recallFrom`, as one. */
    memory,
    chains: createRepository(memory, options, now),
    connection: new Connection(now, requireChainId),
    /** The version at which each chain was last resumed. Its caller has forgotten the reminders up to there. */
    resumedAt: new LRUCache<string, number>({ max: RESUMED_CHAINS }),
    now,
    inTurn,
  };
}
