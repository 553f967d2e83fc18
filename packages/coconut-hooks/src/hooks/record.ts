// What the hooks remember between events: a few files of JSON lines for each context, which is one agent of one session.
import { appendFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync, unlinkSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { Action } from "@x/coconut-core/actions";
import type { HostCall } from "../hosts/host.js";
import { readTail } from "./files.js";

export const KEPT_DAYS = 14;

interface Lines {
  /** `id` is the host's, by which a call that is delivered twice is counted once. */
  calls: { id?: string; action: Action };
  warnings: { at: string; host: string; folder: string; kind: string; message: string };
  /** The notes that this context has been shown. */
  shown: { ids: string[] };
  /** The file is there from before a compaction until the next tool result. */
  compacting: { mark: number };
  /** How many bytes of the host's transcript have been read. */
  transcript: { mark: number };
  /** A command that runs in the background. */
  running: { task: string; call?: HostCall };
  /** What was to be said at an event whose reply cannot reach the model. */
  held: { text: string };
  /** What kept a hook from its work. */
  trouble: { at: string; message: string };
}

export type Kind = keyof Lines;

/** An id is the host's text, and must not become a path. */
const safe = (id: string): string =>
  id.replace(/[^A-Za-z\d-]/g, (character) => `_${character.charCodeAt(0).toString(16)}`).slice(-100);

/** A context is known by the path that its files start with. */
export const contextIn = (records: string, host: string, session = "", agent = ""): string =>
  join(records, [host, safe(session), safe(agent)].join("."));

/** A session's agents have one. */
export const sessionOf = (context: string): string => basename(context).replace(/\.[^.]*$/, "");

const fileOf = (context: string, kind: Kind) => `${context}.${kind}`;

const isExpired = (modifiedMs: number) => Date.now() - modifiedMs > KEPT_DAYS * 86_400_000;

/** Every file of the record, newest first. */
export function recordFiles(folder: string): { context: string; kind: string; file: string; modifiedMs: number }[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => ({
      context: join(folder, name.slice(0, name.lastIndexOf("."))),
      kind: name.slice(name.lastIndexOf(".") + 1),
      file: join(folder, name),
      modifiedMs: statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0,
    }))
    .sort((a, b) => b.modifiedMs - a.modifiedMs);
}

/** Runs at each start, over a few files for every session, so it spares itself `recordFiles`' work. */
export function dropExpired(records: string): void {
  for (const name of existsSync(records) ? readdirSync(records) : []) {
    const file = records + sep + name;
    if (isExpired(statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0)) rmSync(file, { force: true });
  }
}

/** One write to the end of a file, which parallel hooks cannot interleave. It starts a line, in case the last was torn. */
export function append<K extends Kind>(context: string, kind: K, line: Lines[K]): void {
  mkdirSync(dirname(context), { recursive: true, mode: 0o700 });
  appendFileSync(fileOf(context, kind), `\n${JSON.stringify(line)}`, { mode: 0o600 });
}

/** The last `count` lines, at most, that lie within the last `bytes` and that `sift` keeps, which is quicker than parsing them. */
interface Extent {
  bytes?: number;
  count?: number;
  sift?(lines: string[]): string[];
}

/** A torn line is passed over. */
export function read<K extends Kind>(context: string, kind: K, extent: Extent = {}): Lines[K][] {
  const { bytes = 65_536, count = Infinity, sift = (lines) => lines } = extent;
  const lines = sift(readTail(fileOf(context, kind), bytes).split("\n").slice(1));
  const found: Lines[K][] = [];
  for (let line = lines.pop(); line !== undefined && found.length < count; line = lines.pop()) {
    try {
      if (line[0] === "{") found.push(JSON.parse(line));
    } catch {}
  }
  return found.reverse();
}

export const shownIn = (context: string): Set<string> =>
  new Set(read(context, "shown", { bytes: 1_000_000 }).flatMap(({ ids }) => ids));

/** True for the one process that removed it. */
export function remove(context: string, kind: Kind): boolean {
  try {
    unlinkSync(fileOf(context, kind));
    return true;
  } catch {
    return false;
  }
}

/** Hooks that are installed twice get each call twice, at the same moment. */
export function readCalls(context: string, extent: Extent): { ids: Set<unknown>; history: Action[] } {
  const ids = new Set<unknown>();
  const lines = read(context, "calls", extent).filter(
    ({ id, action }) => action?.call && (!id || (!ids.has(id) && ids.add(id))),
  );
  return { ids, history: lines.map(({ action }) => action) };
}
