import { setImmediate as nextTurn } from "node:timers/promises";
import type { Backend, LogRow, Replacement } from "./backend.js";
import { decoderOf, END, escaped, toJson } from "./codec.js";
import { OldFormatError } from "./errors.js";
import type { ChainStore, Migration } from "./store.js";

/** Logs in one transaction, which is as much work as a kill can undo. */
const BATCH = 50;

/** Damage stays as it is, for a read to report. It must not keep the rest in the old format. */
function unlessDamaged<Value>(decode: () => Value): Value[] {
  try {
    return [decode()];
  } catch {
    return [];
  }
}

async function replacementOf(backend: Backend, log: LogRow, migration: Migration): Promise<Replacement> {
  const { toEntry, toInfo } = decoderOf(backend);
  const { entries: rows } = await backend.read(log.id, 0, END);
  const [info = toInfo({ ...log, summary: "null" })] = unlessDamaged(() => toInfo(log));
  const readable = rows.flatMap((row) => unlessDamaged(() => toEntry(row, true)));
  const { label, entries } = await migration.upgrade(info, readable);

  const byVersion = new Map(entries.map((entry) => [entry.version, entry]));
  const changed = rows.flatMap((row) => {
    const entry = byVersion.get(row.version);
    const data = entry ? toJson(entry.data) : row.data;
    return data === row.data ? [] : { ...row, data, terms: toJson(entry?.terms ?? {}) };
  });
  return { log: { ...log, status: escaped(label.status), summary: toJson(label.summary) }, entries: changed };
}

export async function migrate(backend: Backend, migration: Migration): Promise<void> {
  const { older } = backend;
  if (!older) return;
  for (;;) {
    const logs = await older.logs(escaped(migration.kind), BATCH);
    if (logs.length === 0) return older.finish?.();
    if (!older.replace) throw new OldFormatError(backend.name);
    const replacements: Replacement[] = [];
    for (const log of logs) {
      replacements.push(await replacementOf(backend, log, migration));
      await nextTurn();
    }
    await older.replace(replacements);
  }
}

/** This store, with `migration` run before its first call. After a failure, the next call tries again. */
export function withMigration(store: ChainStore, migration: Migration): ChainStore {
  let migrated: Promise<void> | undefined;
  const afterIt =
    <Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>) =>
    async (...args: Args) => {
      migrated ??= store.migrate(migration).catch((error) => {
        migrated = undefined;
        throw error;
      });
      await migrated;
      return call.apply(store, args);
    };
  return {
    ...store,
    append: afterIt(store.append),
    read: afterIt(store.read),
    info: afterIt(store.info),
    list: afterIt(store.list),
    search: afterIt(store.search),
    indexed: afterIt(store.indexed),
    frequencies: afterIt(store.frequencies),
    reindex: afterIt(store.reindex),
    delete: afterIt(store.delete),
    // A rebuild must not start from entries that are not migrated yet. `this` may be a caller's wrapper.
    withRules(rules) {
      return withMigration(store.withRules.call(this, rules), migration);
    },
  };
}
