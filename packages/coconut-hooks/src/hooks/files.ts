import { closeSync, openSync, readSync, statSync } from "node:fs";

/** 0 for anything but a file. */
export function sizeOf(file: string): number {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats?.isFile() ? stats.size : 0;
  } catch {
    return 0;
  }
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
export function readTail(file: string, bytes: number): string {
  const size = sizeOf(file);
  return readRange(file, Math.max(0, size - bytes), size).toString();
}
