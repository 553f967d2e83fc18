import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createMemoryStore } from "@x/chain-store";
import { openSqliteStore } from "@x/chain-store/sqlite";
import { terms } from "@x/similarity";
import { type Benchmark, elapsedMs, ms, percent, printTable, quantile, readRows, seededRandom } from "../benchmark.js";
import { type Recall, remember } from "../recall/memory.js";
import { type Pair, readPairs } from "../recall/pairs.js";

/** The share of a look-alike dead end's longer words that are drawn at random. */
const SCRAMBLED = 0.7;

const byRules = (deadEnds: string[]): Promise<Recall> => remember(createMemoryStore(), deadEnds);

/** The baseline: a reminder whenever two stems are shared. */
async function byOverlap(deadEnds: string[]): Promise<Recall> {
  const known = deadEnds.map((text) => ({ text, stems: [...new Set(terms(text))] }));
  return async (thought) => {
    const own = new Set(terms(thought));
    return known.filter(({ stems }) => stems.filter((stem) => own.has(stem)).length >= 2).map(({ text }) => text);
  };
}

const METHODS = { CoConuT: byRules, "Two shared stems": byOverlap };

const deadEndsOf = (pairs: Pair[]): string[] => [...new Set(pairs.map(({ deadEnd }) => deadEnd))];

export const run: Benchmark = async (options) => {
  const [tuning, heldOut] = [readPairs("tuning"), readPairs("held-out")];
  await printQuality({
    "Held out": heldOut,
    "Held out, English": heldOut.filter(({ language }) => language === "en"),
    "Held out, nine other languages": heldOut.filter(({ language }) => language !== "en"),
    Tuning: tuning,
  });
  const thoughts = readRows<{ thoughts: string[] }>(options, "agent-runs").flatMap((row) =>
    row.thoughts.filter(Boolean),
  );
  const deadEnds = deadEndsOf([...tuning, ...heldOut]);
  await printFalseAlarms(deadEnds, thoughts);
  const size = options.size ?? 5_000;
  const templates = deadEndsOf(tuning.filter(({ language }) => language === "en"));
  const rows = [];
  for (const others of [0, size, 10 * size])
    rows.push(await crowded(heldOut, lookAlikes(templates, thoughts, others), thoughts));
  printTable("Look-up and matching in SQLite, per real thought", rows);
};

async function printQuality(parts: Record<string, Pair[]>): Promise<void> {
  const rows = [];
  for (const [name, pairs] of Object.entries(parts)) {
    for (const [method, build] of Object.entries(METHODS)) {
      const reminded: Pair[] = [];
      for (const pair of pairs) {
        const recall = await build([pair.deadEnd]);
        if ((await recall(pair.thought)).length > 0) reminded.push(pair);
      }
      const [right = 0, repeats = 0] = [reminded, pairs].map((some) => some.filter(({ isRepeat }) => isRepeat).length);
      rows.push({
        Pairs: `${name} (${pairs.length})`,
        Method: method,
        Precision: `${percent(right, reminded.length)} (${right}/${reminded.length})`,
        Recall: `${percent(right, repeats)} (${right}/${repeats})`,
      });
    }
  }
  printTable("Model-labelled pairs", rows);
}

async function printFalseAlarms(deadEnds: string[], thoughts: string[]): Promise<void> {
  const rows = [];
  for (const [method, build] of Object.entries(METHODS)) {
    const recall = await build(deadEnds);
    const alarms = (await Promise.all(thoughts.map(recall))).filter((found) => found.length > 0).length;
    rows.push({ Method: method, "Thoughts with a reminder": `${percent(alarms, thoughts.length)} (${alarms})` });
  }
  printTable(`${thoughts.length} real thoughts against ${deadEnds.length} unrelated dead ends`, rows);
}

/** Dead ends in the vocabulary of the queries, so that they compete for the same keys. */
function lookAlikes(deadEnds: string[], thoughts: string[], count: number): string[] {
  const random = seededRandom(1);
  const pick = (items: string[]) => items[Math.floor(random() * items.length)] ?? "";
  const longWord = /[a-z]{5,}/g;
  const pools = [deadEnds, thoughts].map((texts) => texts.join(" ").match(longWord) ?? []);
  return Array.from({ length: count }, (_, at) =>
    pick(deadEnds).replace(longWord, (word) => (random() < SCRAMBLED ? pick(pools[at % 2] ?? []) : word)),
  );
}

async function crowded(pairs: Pair[], others: string[], thoughts: string[]): Promise<Record<string, string | number>> {
  const folder = mkdtempSync(join(tmpdir(), "recall-"));
  const store = openSqliteStore(join(folder, "store.db"));
  try {
    // The wanted dead ends are the oldest, so they lose every tie.
    const deadEnds = [...deadEndsOf(pairs), ...others];
    const recall = await remember(store, deadEnds);
    const repeats = pairs.filter(({ isRepeat }) => isRepeat);
    let found = 0;
    for (const { thought, deadEnd } of repeats) found += Number((await recall(thought)).includes(deadEnd));
    const times = [];
    for (const thought of thoughts) times.push(await elapsedMs(() => recall(thought)));
    return {
      "Dead ends": deadEnds.length,
      "Held-out recall": percent(found, repeats.length),
      Median: ms(quantile(times, 0.5)),
      p95: ms(quantile(times, 0.95)),
    };
  } finally {
    await store.close();
    rmSync(folder, { recursive: true });
  }
}
