import { setImmediate as nextTurn } from "node:timers/promises";
import { type Backend, END, type LogRow, type Replacement } from "./backend.js";
import { decoderOf, encodeLabel, escaped, toJson } from "./codec.js";
import type { Migration } from "./store.js";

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

/** Gives a store's `migrate`. `onReplaced` hears of each kind whose logs it has changed. */
export function createMigrator(backend: Backend, onReplaced: (kind: string) => void) {
  const { older } = backend;
  const { toEntry, toInfo } = decoderOf(backend);
  const runningOrDone = new Map<string, Promise<boolean>>();

  async function replacementOf(log: LogRow, migration: Migration): Promise<Replacement> {
    const rows = (await backend.read(log.id, 0, END))?.entries ?? [];
    const [info = toInfo({ ...log, summary: "null" })] = unlessDamaged(() => toInfo(log));
    const readable = rows.flatMap((row) => unlessDamaged(() => toEntry(row, true)));
    const { label, entries } = await migration.upgrade(info, readable);
    await nextTurn();

    const byVersion = new Map(entries.map((entry) => [entry.version, entry]));
    const changed = rows.flatMap((row) => {
      const entry = byVersion.get(row.version);
      const data = entry ? toJson(entry.data) : row.data;
      return data === row.data ? [] : { ...row, data, terms: toJson(entry?.terms ?? {}) };
    });
    return { log: { ...log, ...encodeLabel(label) }, entries: changed };
  }

  /** Tells whether the result lasts. A copy may be gone by the next call, which therefore looks again. */
  async function run(migration: Migration): Promise<boolean> {
    while (older) {
      const logs = await older.logs(escaped(migration.kind), BATCH);
      if (logs.length === 0) break;
      const replacements: Replacement[] = [];
      for (const log of logs) replacements.push(await replacementOf(log, migration));
      await older.replace(replacements);
      onReplaced(migration.kind);
    }
    const isCopy = older?.isCopy?.();
    if (isCopy) runningOrDone.delete(migration.kind);
    else await older?.finish?.();
    return !isCopy;
  }

  return async (migration: Migration): Promise<void> => {
    const done =
      runningOrDone.get(migration.kind) ??
      run(migration).catch((error) => {
        runningOrDone.delete(migration.kind);
        throw error;
      });
    runningOrDone.set(migration.kind, done);
    if (!(await done)) migration.onTemporary?.();
  };
}
