import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openSqliteStore } from "../src/sqlite/index.js";

export const label = { kind: "chain", status: "open", summary: null };

/** Appends texts, each indexed by its words. */
export async function add(store, id, ...texts) {
  const expectedVersion = (await store.info(id))?.version ?? 0;
  const entries = texts.map((text) => ({ data: text, terms: { words: text.split(" ") } }));
  return store.append(id, { expectedVersion, entries, label });
}

export const texts = async (store, id) => (await store.read(id)).map((entry) => entry.data);

export const find = async (store, query, options = {}) =>
  (await store.search({ index: "words", terms: query.split(" "), limit: 10, ...options })).map((hit) => hit.data);

export function tempFile() {
  const folder = mkdtempSync(join(tmpdir(), "chain-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "data ?#%", "store.db");
}

export function openSqlite(file = tempFile(), options = {}) {
  const store = openSqliteStore(file, options);
  onTestFinished(() => store.close());
  return store;
}
