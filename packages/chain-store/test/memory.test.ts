import { expect, test, vi } from "vitest";
import { createMemoryStore, VersionConflictError, withMigration } from "../src/index.js";
import { storeContract } from "./contract.js";
import { add, find, label, texts } from "./helpers.js";

storeContract(createMemoryStore);

test("past maxLogs, the log least recently used goes, with its terms", async () => {
  const store = createMemoryStore({ maxLogs: 2 });
  await add(store, "a", "word a");
  await add(store, "b", "word b");
  await store.read("a");
  await add(store, "c", "word c");
  expect(await find(store, "word")).toEqual(["word c", "word a"]);
  const stale = store.append("b", { expectedVersion: 1, entries: [{ data: 1 }], label });
  await expect(stale).rejects.toThrow(VersionConflictError);
});

test("a growing log pushes out others, and is refused rather than dropped when it alone is too large", async () => {
  const store = createMemoryStore({ maxBytes: 1_000 });
  const text = "x".repeat(200);
  await add(store, "a", text);
  await add(store, "b", text);
  await add(store, "b", text);
  expect(await store.info("a")).toBeUndefined();
  await expect(add(store, "b", text)).rejects.toThrow("1000 bytes");
  expect(await texts(store, "b")).toEqual([text, text]);
});

test("a caller's own store is asked to migrate until that has succeeded, and then no more", async () => {
  const migrate = vi.fn(async () => {}).mockRejectedValueOnce(new Error("unreachable"));
  const store = withMigration({ ...createMemoryStore(), migrate }, { kind: "chain", upgrade: expect.unreachable });
  await expect(store.info("a")).rejects.toThrow("unreachable");
  await add(store, "a", "one");
  expect(await texts(store, "a")).toEqual(["one"]);
  expect(migrate).toHaveBeenCalledTimes(2);
});
