import { setTimeout as sleep } from "node:timers/promises";
import { type ChainStore, type Entry, VersionConflictError } from "@x/chain-store";
import { clip } from "@x/similarity";
import { LRUCache } from "lru-cache";
import type { ReasonerOptions } from "../api.js";
import { type ChainEvent, isStandingEvent } from "../chain/events.js";
import { apply } from "../chain/fold.js";
import { labelAfter, listedChain } from "../chain/label.js";
import { Chain, isChainId } from "../chain/model.js";
import { ReasonerError } from "../errors.js";
import { termsOf } from "../memory/indexes.js";

/** One connection works on a few chains at a time. */
const CONNECTION_BYTES = 4_000_000;
/** Enough for a shared server to hold 50 callers' chains of 500 thoughts. */
const SHARED_BYTES = 48_000_000;
/** However long they are, this many chains stay cached, or each of their thoughts would rebuild them. */
const LONG_CHAINS = 4;
/** The heap that a folded thought takes besides its event, measured on a chain of 5,000. */
const THOUGHT_BYTES = 400;
/** A conflict means that another writer got through, so the wait between attempts need only break a tie. */
const MAX_ATTEMPTS = 100;

/** Something derived from each chain, by chain id. What is evicted is derived again from the store. */
export function createChainCache<Value extends object>(options: ReasonerOptions, bytesOf: (value: Value) => number) {
  const maxSize = options.requireChainId ? SHARED_BYTES : CONNECTION_BYTES;
  const sizeCalculation = (value: Value) => Math.min(maxSize / LONG_CHAINS, bytesOf(value));
  return new LRUCache<string, Value>({ maxSize, sizeCalculation });
}

/** Callers take turns on a chain: two calls for one id must not overlap. */
export function createRepository(store: ChainStore, options: ReasonerOptions, now: () => number) {
  const bytesOf = (chain: Chain) => 2 * chain.characters + THOUGHT_BYTES * (chain.thoughts.size + 2);
  const cache = createChainCache(options, bytesOf);

  function fold(chain: Chain, entries: Entry[]): Chain {
    // If an entry cannot be applied, the half-changed chain must not be served.
    cache.delete(chain.id);
    for (const entry of entries) apply(chain, entry);
    cache.set(chain.id, chain);
    return chain;
  }

  /** The chain as the store has it now. */
  async function find(chainId: string): Promise<Chain | undefined> {
    if (!isChainId(chainId)) return undefined;
    const cached = cache.get(chainId);
    if (cached) {
      // Rereading the last entry tells a chain with nothing new from one that was deleted or replaced.
      const [known, ...fresh] = await store.read(chainId, { after: cached.version - 1 });
      if (known?.at === cached.updatedAt) return fresh.length > 0 ? fold(cached, fresh) : cached;
      cache.delete(chainId);
    }
    const entries = await store.read(chainId);
    return entries.length > 0 ? fold(new Chain(chainId), entries) : undefined;
  }

  async function load(chainId: string): Promise<Chain> {
    const chain = await find(chainId);
    if (chain) return chain;
    throw new ReasonerError(
      `chainId: this project has no chain "${clip(chainId, 40)}"; it may have been deleted. ` +
        "Send a chainId that a reply gave, or start a chain with thoughtNumber 1 and no chainId.",
    );
  }

  async function append(chain: Chain, event: ChainEvent): Promise<void> {
    const kept = isStandingEvent(event) ? await listedChain(store, chain.id) : undefined;
    const at = kept ? chain.updatedAt : now();
    const version = await store.append(chain.id, {
      expectedVersion: chain.version,
      entries: [{ data: event, terms: termsOf(chain.id, event, chain.thoughts) }],
      label: labelAfter(chain, event, kept ? kept.writer : options.writer?.id),
      at,
    });
    fold(chain, [{ version, at, data: event }]);
  }

  /**
   * Stores the event that `decide` makes of the chain, if any, and gives back the chain with all that was decided.
   * When another process got there first, it catches up and decides again.
   */
  async function commit<Change extends { event?: ChainEvent }>(
    start: Chain,
    decide: (chain: Chain) => Change | Promise<Change>,
  ) {
    for (let attempt = 1, chain = start; ; attempt++, chain = await load(chain.id)) {
      const change = await decide(chain);
      try {
        if (change.event) await append(chain, change.event);
        return { chain, ...change };
      } catch (error) {
        if (!(error instanceof VersionConflictError) || attempt === MAX_ATTEMPTS) throw error;
        if (attempt > 1) await sleep(Math.random() * attempt);
      }
    }
  }

  async function remove(chainId: string): Promise<boolean> {
    cache.delete(chainId);
    return store.delete(chainId);
  }

  return { find, load, commit, remove };
}
