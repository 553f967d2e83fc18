import { appendFileSync, closeSync, existsSync, mkdirSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { dirname, sep } from "node:path";

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const statsOf = (path: string) => statSync(path, { throwIfNoEntry: false });

export const filesIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).map((name) => folder + sep + name) : [];

/** 0 for anything but a file. */
export function sizeOf(file: string): number {
  const stats = existsSync(file) ? statsOf(file) : undefined;
  return stats?.isFile() ? stats.size : 0;
}

export function readRange(file: string, from: number, to: number): Buffer {
  const buffer = Buffer.allocUnsafe(to - from);
  if (buffer.length === 0) return buffer;
  const handle = openSync(file, "r");
  try {
    return buffer.subarray(0, readSync(handle, buffer, 0, buffer.length, from));
  } finally {
    closeSync(handle);
  }
}

/** The end of a file, so that a long one costs no more than a short one. */
export function readTail(file: string, bytes = 1_000_000): string {
  const size = sizeOf(file);
  return readRange(file, Math.max(0, size - bytes), size).toString();
}

/** Parses JSON lines, or only the last `count`. A torn one is passed over. */
export function parseLines<Line>(lines: string[], count = lines.length): Line[] {
  const parsed: Line[] = [];
  for (const line of lines.toReversed()) {
    if (parsed.length === count) break;
    try {
      if (line[0] === "{") parsed.push(JSON.parse(line));
    } catch {}
  }
  return parsed.reverse();
}

/** One write to the end of a file, which parallel hooks cannot interleave. It starts a line, in case the last was torn. */
export function appendLines(file: string, values: unknown[]): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  appendFileSync(file, values.map((value) => `\n${JSON.stringify(value)}`).join(""), { mode: 0o600 });
}
