import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import type { Entry } from "@x/chain-store";
import { openSqliteStore } from "@x/chain-store/sqlite";
import Database from "libsql";
import { type Benchmark, elapsedMs, medianMs, ms, printTable, seededRandom } from "../benchmark.js";

const VOCABULARY = 20_000;
const WORDS_PER_ENTRY = 30;
const ENTRIES_PER_LOG = 20;
const LIMIT = 20;
const label = { kind: "chain", status: "open", summary: "x".repeat(100) };

/** Words are named by their rank. */
const QUERIES = {
  "a rare word": "w5000",
  "the commonest word": "w1",
  "the five commonest words": "w1 w2 w3 w4 w5",
  "two rare words and two common ones": "w900 w5000 w2 w7",
};

/** The SQLite store, beside the usual way to search in SQLite: FTS5 with `ORDER BY rank`. */
export const run: Benchmark = async ({ size = 100_000 }) => {
  const folder = mkdtempSync(join(tmpdir(), "storage-"));
  const file = join(folder, "store.db");
  const store = openSqliteStore(file);
  const plain = new Database(join(folder, "plain.db"));
  plain.exec("CREATE VIRTUAL TABLE texts USING fts5(text); BEGIN");
  const insert = plain.prepare("INSERT INTO texts VALUES (?)");

  const random = seededRandom(1);
  function entry() {
    const words = Array.from({ length: WORDS_PER_ENTRY }, () => `w${Math.floor(VOCABULARY ** random())}`); // Zipf's law.
    return { data: words.join(" "), terms: { words } };
  }

  try {
    for (let log = 0; log < size / ENTRIES_PER_LOG; log++) {
      const entries = Array.from({ length: ENTRIES_PER_LOG }, entry);
      await store.append(`log${log}`, { expectedVersion: 0, entries, label });
      for (const { data } of entries) insert.run(data);
    }
    plain.exec("COMMIT");

    const rows: Record<string, string>[] = [];
    const row = (name: string, time: number, other?: number) =>
      rows.push({ Operation: name, Store: ms(time), "FTS5 by rank": other === undefined ? "" : ms(other) });

    const ranked = plain.prepare(`SELECT text FROM texts WHERE texts MATCH ? ORDER BY rank LIMIT ${LIMIT}`);
    for (const [name, query] of Object.entries(QUERIES)) {
      const terms = query.split(" ");
      const time = await medianMs(21, () => store.search({ index: "words", terms, limit: LIMIT }));
      row(`Search for ${name}`, time, await medianMs(3, () => ranked.all(terms.join(" OR "))));
    }
    const append = (expectedVersion: number) => store.append("new", { expectedVersion, entries: [entry()], label });
    row("Append one entry, synced to disk", await medianMs(1_000, append));
    row("Read a log of 1,000 entries", await medianMs(21, () => store.read("new")));
    row(`List ${LIMIT} logs`, await medianMs(21, () => store.list({ kind: "chain", limit: LIMIT })));
    const termsOf = () => (entry: Entry) => ({ words: String(entry.data).toUpperCase().split(" ") });
    const pauses = monitorEventLoopDelay({ resolution: 1 });
    pauses.enable();
    row(
      "Rebuild the index, with every term changed",
      await elapsedMs(() => store.reindex({ kind: "chain", version: 1, termsOf })),
    );
    pauses.disable();
    row("Longest pause of other calls during that", pauses.max / 1e6);
    row(
      "Find that nothing needs rebuilding",
      await medianMs(5, () => store.reindex({ kind: "chain", version: 1, termsOf })),
    );
    row("Delete a log", await elapsedMs(() => store.delete("log0")));

    const megabytes = Math.round(statSync(file).size / 1e6);
    printTable(`SQLite store: ${size.toLocaleString("en")} generated entries, ${megabytes} MB`, rows);
  } finally {
    plain.close();
    await store.close();
    rmSync(folder, { recursive: true, force: true });
  }
};
