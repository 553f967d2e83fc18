import { LRUCache } from "lru-cache";

/** One connection works on a few chains at a time. */
const CONNECTION_BYTES = 4_000_000;
/** Enough for a shared server to hold 50 callers' chains of 500 thoughts. */
const SHARED_BYTES = 48_000_000;
/** However long they are, this many chains stay cached, or each of their thoughts would rebuild them. */
const LONG_CHAINS = 4;

/** Something derived from each chain, by chain id. What is evicted is derived again from the store. */
export function createChainCache<Value extends object>(
  { requireChainId }: { requireChainId?: boolean },
  bytesOf: (value: Value) => number,
): LRUCache<string, Value> {
  const maxSize = requireChainId ? SHARED_BYTES : CONNECTION_BYTES;
  return new LRUCache({ maxSize, sizeCalculation: (value) => Math.min(maxSize / LONG_CHAINS, bytesOf(value)) });
}
