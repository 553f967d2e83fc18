import { setImmediate as letOthersIn } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";

export type Turns = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;

/** Work under one key runs in arrival order. Work under different keys runs concurrently. */
export function createTurns(): Turns {
  const queues = new Map<string, { inTurn: LimitFunction; calls: number }>();
  return async (key, work) => {
    const queue = queues.get(key) ?? { inTurn: pLimit(1), calls: 0 };
    queues.set(key, queue);
    const mustWait = ++queue.calls > 1;
    try {
      // Work on SQLite never gives up the thread, so a queue would otherwise run to its end before any other caller.
      return await queue.inTurn(() => (mustWait ? letOthersIn().then(work) : work()));
    } finally {
      if (--queue.calls === 0) queues.delete(key);
    }
  };
}
