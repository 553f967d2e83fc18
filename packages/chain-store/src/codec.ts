import type { Backend, EntryRow, LogRow } from "./backend.js";
import { StoreError } from "./errors.js";
import type { Entry, Label, LogInfo } from "./store.js";

/** JSON's escapes keep NUL and lone surrogates, which databases refuse or replace, and leave plain names readable. */
export const escaped = (name: string): string => JSON.stringify(name).slice(1, -1);

export function toJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "null";
  } catch (cause) {
    throw new StoreError(`Only JSON values can be stored (${cause}).`, { cause });
  }
}

export function encodeLabel({ kind, status, summary }: Label) {
  return { kind: escaped(kind), status: escaped(status), summary: toJson(summary) };
}

/** Turns a backend's rows back into values, and notices damage. */
export function decoderOf(backend: Backend) {
  const damaged = (id: string, part: string) =>
    new StoreError(`${backend.name} is damaged: ${part} of log "${id}" cannot be read. Restore it from a backup.`);

  function parse<Value>(json: string, id: string, part = "the label"): Value {
    try {
      return JSON.parse(json);
    } catch {
      throw damaged(id, part);
    }
  }

  function toEntry({ logId, version, at, data, terms }: EntryRow, withTerms = false): Entry {
    const entry: Entry = { version, at, data: parse(data, logId, `entry ${version}`) };
    if (withTerms) entry.terms = parse(terms, logId, `entry ${version}`);
    return entry;
  }

  const toName = (name: string, id = name) => parse<string>(`"${name}"`, id);

  function toInfo({ id, version, kind, status, summary, createdAt, updatedAt }: LogRow): LogInfo {
    const label = { kind: toName(kind, id), status: toName(status, id), summary: parse(summary, id) };
    return { id: toName(id), version, ...label, createdAt, updatedAt };
  }

  async function readRows(id: string, after: number, upTo: number) {
    const { version = 0, entries = [] } = (await backend.read(escaped(id), after, upTo)) ?? {};
    for (let i = 0; i < Math.max(entries.length, Math.min(version, upTo) - after); i++) {
      if (entries[i]?.version !== after + i + 1) throw damaged(id, `entry ${after + i + 1}`);
    }
    return entries;
  }

  return { toEntry, toName, toInfo, readRows };
}
