import { expect, it } from "vitest";
import { createBooster } from "../src/index.js";

async function rejectionsOf(first, second) {
  const booster = createBooster();
  const { sessionId } = await booster.start({ task: "Find out why the nightly export is slow" });
  const { chosen } = await booster.step({ sessionId, candidates: [{ text: first }] });
  expect(chosen.proposal.text).toBe(first);
  const { rejected = [] } = await booster.step({ sessionId, candidates: [{ text: second }] });
  return rejected.filter(({ text }) => text === second).map(({ kind }) => kind);
}

const REST =
  "table, backfill the missing timestamps from the audit log, rebuild its indexes and compare the row counts";

it.each([
  ["Use a mutex, not a queue", "Use a queue, not a mutex"],
  ["Run it with the cache but without the pool", "Run it with the pool but without the cache"],
  ["Restart all of the replicas", "Restart some of the replicas"],
  ["Restart the replicas", "Restart some of the replicas"],
  ["Drain any idle worker", "Drain every idle worker"],
  ["Take the lock before the read", "Take the lock after the read"],
  ["Retry the export if it fails", "Retry the export until it fails"],
  ["Scale the pool and the cache", "Scale the pool or the cache"],
  ["Run the export locally", "Run the export remotely"],
  ["Run the export", "Run the export manually"],
  [`Migrate the users ${REST}`, `Migrate the orders ${REST}`],
])("%j and %j are different steps", async (first, second) => {
  expect(await rejectionsOf(first, second)).toEqual([]);
});

it.each([
  ["Restart all of the replicas", "Now restart all the replicas once more"],
  ["Use a mutex, not a queue", "Let's use a mutex and not a queue"],
  ["Check the export's logs", "Double-check the logs of the export"],
])("%j and %j are one", async (first, second) => {
  expect(await rejectionsOf(first, second)).toEqual(["repeat"]);
});
