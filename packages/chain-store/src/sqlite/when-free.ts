import { setTimeout as sleep } from "node:timers/promises";
import { hasCode } from "./errors.js";

/** A write holds the lock for about a millisecond, so the pauses start there and grow to this. */
const MAX_PAUSE_MS = 20;

/** Tries `work` until no other process holds the lock that it needs. SQLite's own waiting would block the thread. */
export async function whenFree<Result>(limitMs: number, work: () => Result): Promise<Result> {
  // `performance` would cost a hook a millisecond to load.
  const deadline = process.uptime() + limitMs / 1000;
  for (let attempt = 1; ; attempt++) {
    try {
      return work();
    } catch (error) {
      if (!hasCode(error, /BUSY/) || process.uptime() > deadline) throw error;
      await sleep(Math.random() * Math.min(attempt, MAX_PAUSE_MS));
    }
  }
}
