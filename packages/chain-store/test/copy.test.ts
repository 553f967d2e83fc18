import { expect, test } from "vitest";
import { copyLogs, createMemoryStore } from "../src/index.js";
import { add, texts } from "./helpers.js";

const long = Array.from({ length: 450 }, (_, i) => `t${i}`);

test("a second run copies only what is new", async () => {
  const [from, to] = [createMemoryStore(), createMemoryStore()];
  await add(from, "a", ...long);
  await add(from, "b", "one");
  expect(await copyLogs(from, to)).toEqual({ copied: 2, entries: 451, unchanged: 0, diverged: [] });
  expect(await copyLogs(from, to)).toEqual({ copied: 0, entries: 0, unchanged: 2, diverged: [] });
  await add(from, "a", "more");
  expect(await copyLogs(from, to)).toEqual({ copied: 1, entries: 1, unchanged: 1, diverged: [] });
  expect(await texts(to, "a")).toEqual([...long, "more"]);
});

test("a log that went on in the target is left alone, and reported if it went on in both", async () => {
  const [from, to] = [createMemoryStore(), createMemoryStore()];
  await add(from, "a", "one");
  await copyLogs(from, to);
  await add(to, "a", "theirs");
  expect(await copyLogs(from, to)).toMatchObject({ unchanged: 1, diverged: [] });
  await add(from, "a", "mine", "more");
  expect(await copyLogs(from, to)).toMatchObject({ copied: 0, diverged: ["a"] });
  expect(await texts(to, "a")).toEqual(["one", "theirs"]);
});

test("two copies at once store each entry once", async () => {
  const [from, to] = [createMemoryStore(), createMemoryStore()];
  await add(from, "a", ...long);
  const reports = await Promise.all([copyLogs(from, to), copyLogs(from, to)]);
  expect(reports.flatMap((report) => report.diverged)).toEqual([]);
  expect(await texts(to, "a")).toEqual(long);
});
