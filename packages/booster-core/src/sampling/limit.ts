import type { Sampler } from "./sampler.js";

/** Lets at most `limit` calls run at once. The rest wait their turn, and leave the queue when they are aborted. */
export function limitConcurrency(sampler: Sampler, limit: number): Sampler {
  if (!(limit >= 1)) throw new RangeError(`The limit on concurrent model calls must be at least 1, not ${limit}.`);
  const waiting = new Set<() => void>();
  let running = 0;

  const turn = (signal: AbortSignal) =>
    new Promise<void>((resolve, reject) => {
      const start = () => {
        waiting.delete(start);
        signal.removeEventListener("abort", leave);
        running++;
        resolve();
      };
      const leave = () => {
        waiting.delete(start);
        reject(signal.reason);
      };
      if (running < limit) return start();
      waiting.add(start);
      signal.addEventListener("abort", leave, { once: true });
    });

  return async (request) => {
    request.signal.throwIfAborted();
    await turn(request.signal);
    try {
      return await sampler(request);
    } finally {
      running--;
      const [next] = waiting;
      next?.();
    }
  };
}
