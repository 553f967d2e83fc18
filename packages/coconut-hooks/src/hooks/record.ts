// What the hooks remember between events: a few files of JSON lines for each context, which is one agent of one session.
import { rmSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { maskLine } from "@x/chain-store/secrets";
import type { Action } from "@x/coconut-core/actions";
import { appendLines, filesIn, parseLines, readTail, reasonOf, statsOf } from "../files.js";
import type { HostCall } from "../hosts/host.js";

export const KEPT_DAYS = 14;
const TAIL_BYTES = 65_536;
const TROUBLE_LENGTH = 500;

/** A file of JSON lines, of which only the last `bytes` are read. */
export const logAt = <Line>(file: string, bytes = TAIL_BYTES) => ({
  file,
  append: (line: Line) => appendLines(file, [line]),
  read: (count?: number) => parseLines<Line>(readTail(file, bytes).split("\n"), count),
  /** True for the one process that removed it. */
  remove(): boolean {
    try {
      unlinkSync(file);
      return true;
    } catch {
      return false;
    }
  },
});

export type Log<Line> = ReturnType<typeof logAt<Line>>;

/** An id is the host's text, and must not become a path. */
const safe = (id: string): string =>
  id.replace(/[^A-Za-z\d-]/g, (character) => `_${character.charCodeAt(0).toString(16)}`).slice(-100);

export type Warning = Record<"at" | "host" | "folder" | "kind" | "message", string>;

export function contextOf(records: string, host: string, sessionId: string, agent: string) {
  const session = `${host}.${safe(sessionId)}`;
  const path = join(records, `${session}.${safe(agent)}`);
  return {
    session,
    calls: logAt<{ id?: string; action: Action }>(`${path}.calls`),
    warnings: logAt<Warning>(`${path}.warnings`),
    /** The notes that this context has been shown. */
    shown: logAt<{ ids: string[] }>(`${path}.shown`, 1_000_000),
    /** The file is there from before a compaction until the next tool result. */
    compacting: logAt<{ mark: number }>(`${path}.compacting`),
    /** How many bytes of the host's transcript have been read. */
    transcript: logAt<{ mark: number }>(`${path}.transcript`, 100),
    /** A command that runs in the background. */
    running: logAt<{ task: string; call?: HostCall }>(`${path}.running`),
    /** What was to be said at an event whose reply cannot reach the model. */
    held: logAt<{ text: string }>(`${path}.held`),
  };
}

export type Context = ReturnType<typeof contextOf>;

export const shownIn = ({ shown }: Context): Set<string> => new Set(shown.read().flatMap(({ ids }) => ids));

/** Hooks that are installed twice get each call twice, at the same moment. */
export function historyIn(lines: ReturnType<Context["calls"]["read"]>): Action[] {
  const ids = new Set<string>();
  const distinct = lines.filter(({ id, action }) => action?.call && (!id || (!ids.has(id) && ids.add(id))));
  return distinct.map(({ action }) => action);
}

export function dropExpired(records: string): void {
  for (const file of filesIn(records)) {
    if (Date.now() - (statsOf(file)?.mtimeMs ?? 0) > KEPT_DAYS * 86_400_000) rmSync(file, { force: true });
  }
}

/** The last thing that kept a hook from its work, for `doctor`. */
export const troubleIn = (records: string) => logAt<{ at: string; message: string }>(join(records, "all.trouble"));

/** When the record cannot be written, `doctor` finds that by trying. */
export function noteTrouble(records: string, error: unknown): void {
  try {
    const message = maskLine(reasonOf(error)).slice(0, TROUBLE_LENGTH);
    troubleIn(records).remove();
    troubleIn(records).append({ at: new Date().toISOString(), message });
  } catch {}
}

/** For work whose failure must not hold the reply back. */
export async function attempt<Result>(records: string, work: () => Result): Promise<Awaited<Result> | undefined> {
  try {
    return await work();
  } catch (error) {
    noteTrouble(records, error);
    return undefined;
  }
}
