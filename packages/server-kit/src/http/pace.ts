import type { Server } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";

/** One long request, or eight short ones, which can then share their trips to the database. */
const BYTES = { aTurn: 8_000, leastARequest: 1_000 };
/** A steady stream of new connections must not keep requests from starting. */
const MAX_ACCEPTS = 100;

/** Starts only so much of a scope's requests in a turn of the event loop, so that its burst holds up no other scope. */
export function createPacer(http: Server): (scope: string, bytes: number) => Promise<void> {
  const scopes = new Map<string, { inOrder: LimitFunction; started: number }>();
  let accepted = 0;
  http.on("connection", () => accepted++);

  /** Node accepts one connection a turn. With a long call in each, a new caller would wait out a whole burst. */
  async function letOthersIn(): Promise<void> {
    // The first turn may end before Node next looks for connections.
    await nextTurn();
    for (let turns = 0, seen = -1; seen !== accepted && turns < MAX_ACCEPTS; turns++) {
      seen = accepted;
      await nextTurn();
    }
  }

  return (scope, bytes) => {
    const queue = scopes.get(scope) ?? { inOrder: pLimit(1), started: 0 };
    scopes.set(scope, queue);
    return queue.inOrder(async () => {
      if (queue.started >= BYTES.aTurn) {
        await letOthersIn();
        queue.started = 0;
      }
      queue.started += Math.max(bytes, BYTES.leastARequest);
    });
  };
}
