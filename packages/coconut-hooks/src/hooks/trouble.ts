import { join } from "node:path";
import { maskLine } from "@x/chain-store/secrets";
import { append, read, remove } from "./record.js";

const contextOf = (records: string) => join(records, "all");
const MAX_LENGTH = 500;

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Keeps the last failure for `doctor`. When the record cannot be written, `doctor` finds that by trying. */
export async function noteTrouble(records: string, error: unknown): Promise<void> {
  try {
    const message = maskLine(reasonOf(error)).slice(0, MAX_LENGTH);
    remove(contextOf(records), "trouble");
    append(contextOf(records), "trouble", { at: new Date().toISOString(), message });
  } catch {}
}

export const lastTrouble = (records: string) => read(contextOf(records), "trouble").at(-1);
