import pLimit, { type LimitFunction } from "p-limit";

export type Turns = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;

/** Work under one key runs in arrival order. Work under different keys runs concurrently. */
export function createTurns(): Turns {
  const queues = new Map<string, { inTurn: LimitFunction; calls: number }>();
  return async (key, work) => {
    const queue = queues.get(key) ?? { inTurn: pLimit(1), calls: 0 };
    queues.set(key, queue);
    queue.calls++;
    try {
      return await queue.inTurn(work);
    } finally {
      if (--queue.calls === 0) queues.delete(key);
    }
  };
}
