import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";

/** 0 for anything but a file. */
export function sizeOf(file: string): number {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats?.isFile() ? stats.size : 0;
  } catch {
    return 0;
  }
}

/** The end of a file, so that a long one costs no more than a short one. */
export function readTail(file: string, bytes: number): string {
  if (sizeOf(file) === 0) return "";
  const handle = openSync(file, "r");
  try {
    const { size } = fstatSync(handle);
    const buffer = Buffer.allocUnsafe(Math.min(size, bytes));
    return buffer.toString("utf8", 0, readSync(handle, buffer, 0, buffer.length, size - buffer.length));
  } finally {
    closeSync(handle);
  }
}
