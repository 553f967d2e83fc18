import { setTimeout as sleep } from "node:timers/promises";
import { type ChainStore, type Entry, type Terms, VersionConflictError } from "@x/chain-store";
import { clip } from "@x/similarity";
import { ReasonerError } from "../errors.js";
import { createChainCache } from "./cache.js";
import { type ChainEvent, isStandingEvent } from "./events.js";
import { apply } from "./fold.js";
import { labelAfter, listedChain } from "./label.js";
import { type Chain, emptyChain, isChainId } from "./model.js";

/** The heap that a folded thought takes besides its event, measured on a chain of 5,000. */
const THOUGHT_BYTES = 400;
/** A conflict means that another writer got through, so the wait between attempts need only break a tie. */
const MAX_ATTEMPTS = 100;

export interface Repository {
  /** The chain as the store has it now. */
  find(chainId: string): Promise<Chain | undefined>;
  load(chainId: string): Promise<Chain>;
  /**
   * Stores the event that `decide` makes of the chain, if any, and gives both back.
   * When another process got there first, it catches up and decides again.
   */
  commit<Event extends ChainEvent | undefined>(
    chain: Chain,
    decide: (chain: Chain) => Event | Promise<Event>,
  ): Promise<{ chain: Chain; event: Event }>;
  remove(chainId: string): Promise<boolean>;
}

interface RepositoryOptions {
  now(): number;
  termsOf(chainId: string, event: ChainEvent, earlier: Chain["thoughts"]): Terms;
  writerId?: string;
  requireChainId?: boolean;
}

/** Callers take turns on a chain: two calls for one id must not overlap. */
export function createRepository(store: ChainStore, options: RepositoryOptions): Repository {
  const { now, termsOf, writerId } = options;
  const cache = createChainCache<{ chain: Chain }>(
    options,
    ({ chain }) => 2 * chain.characters + THOUGHT_BYTES * (chain.thoughts.size + 2),
  );

  function fold(chain: Chain, entries: Entry[]): Chain {
    // If an entry cannot be applied, the half-changed chain must not be served.
    cache.delete(chain.id);
    for (const entry of entries) apply(chain, entry);
    cache.set(chain.id, { chain });
    return chain;
  }

  async function find(chainId: string): Promise<Chain | undefined> {
    if (!isChainId(chainId)) return undefined;
    const cached = cache.get(chainId)?.chain;
    if (cached) {
      // Rereading the last entry tells a chain with nothing new from one that was deleted or replaced.
      const [known, ...fresh] = await store.read(chainId, { after: cached.version - 1 });
      if (known?.at === cached.updatedAt) return fresh.length > 0 ? fold(cached, fresh) : cached;
      cache.delete(chainId);
    }
    const entries = await store.read(chainId);
    return entries.length > 0 ? fold(emptyChain(chainId), entries) : undefined;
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
      label: labelAfter(chain, event, kept ? kept.writer : writerId),
      at,
    });
    fold(chain, [{ version, at, data: event }]);
  }

  return {
    find,
    load,

    async commit(start, decide) {
      for (let attempt = 1, chain = start; ; attempt++, chain = await load(chain.id)) {
        const event = await decide(chain);
        try {
          if (event) await append(chain, event);
          return { chain, event };
        } catch (error) {
          if (!(error instanceof VersionConflictError) || attempt === MAX_ATTEMPTS) throw error;
          if (attempt > 1) await sleep(Math.random() * attempt);
        }
      }
    },

    async remove(chainId) {
      cache.delete(chainId);
      return store.delete(chainId);
    },
  };
}
