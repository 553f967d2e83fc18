import type { Sampler } from "./sampler.js";

/** A caller may hold three places for each that it leaves free: 12 of 16, then 3 for the next caller and 1 for a third. */
const HELD_PER_FREE = 3;

interface Caller {
  running: number;
  waiting: Set<() => void>;
}

/** Lets at most `limit` calls run at once. The rest wait their turn, and leave the queue when they are aborted. */
export const limitConcurrency = (sampler: Sampler, limit: number): Sampler => createQueue(sampler, limit, false)();

/**
 * One limit for several callers, each of whom gets a sampler of their own from the function that this returns. A free
 * place goes to whoever has fewest, and nobody takes them all: a call can last minutes, too long for a newcomer to wait.
 */
export const shareConcurrency = (sampler: Sampler, limit: number): (() => Sampler) => createQueue(sampler, limit, true);

function createQueue(sampler: Sampler, limit: number, leavesRoom: boolean): () => Sampler {
  if (!(limit >= 1)) throw new RangeError(`The limit on concurrent model calls must be at least 1, not ${limit}.`);
  /** Those with a call waiting, the longest unserved first. */
  const queue = new Set<Caller>();
  let free = limit;

  function serve(): void {
    while (free >= 1 && queue.size > 0) {
      const caller = [...queue].reduce((least, other) => (other.running < least.running ? other : least));
      if (leavesRoom && caller.running > HELD_PER_FREE * (free - 1)) return;
      const [start] = caller.waiting;
      queue.delete(caller);
      start?.();
      if (caller.waiting.size > 0) queue.add(caller);
    }
  }

  const turn = (caller: Caller, signal: AbortSignal) =>
    new Promise<void>((resolve, reject) => {
      const start = () => {
        caller.waiting.delete(start);
        signal.removeEventListener("abort", leave);
        caller.running++;
        free--;
        resolve();
      };
      const leave = () => {
        caller.waiting.delete(start);
        if (caller.waiting.size === 0) queue.delete(caller);
        reject(signal.reason);
      };
      signal.addEventListener("abort", leave, { once: true });
      caller.waiting.add(start);
      queue.add(caller);
      serve();
    });

  return () => {
    const caller: Caller = { running: 0, waiting: new Set() };
    return async (request) => {
      request.signal.throwIfAborted();
      await turn(caller, request.signal);
      try {
        return await sampler(request);
      } finally {
        caller.running--;
        free++;
        serve();
      }
    };
  };
}
