// A project's lessons: a folder of JSON lines beside the record of calls, to which every session appends.
import { appendFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createLessonBook, fingerprint, type LessonBook, type LessonEntry } from "@x/coconut-core/actions";
import type { Location } from "@x/coconut-core/project";
import { readTail, sizeOf } from "./files.js";

/** Each file's name starts with the format's version, so that a release passes over what it cannot read. */
const FORMAT = "v1";
const LOG = `${FORMAT}.log.jsonl`;
/** About 50 entries. Every command reads the log, so past this it is folded into one entry for each lesson. */
const MAX_LOG_BYTES = 16_000;
const MAX_FILE_BYTES = 1_000_000;

/** All worktrees and subfolders of a repository have one. */
export function stateFolder(records: string, { checkout, folder }: Location): string {
  const main = checkout?.main ?? folder;
  return join(dirname(records), "lessons", `${basename(main).replace(/\W/g, "_").slice(0, 40)}-${fingerprint(main)}`);
}

const filesIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : []).filter((name) => name.startsWith(`${FORMAT}.`));

/** A torn line is passed over. */
function entriesIn(folder: string, names: string[]): LessonEntry[] {
  return names
    .flatMap((name) => readTail(join(folder, name), MAX_FILE_BYTES).split("\n"))
    .flatMap((line) => {
      try {
        const entry = line && JSON.parse(line);
        return typeof entry.id === "string" && Number.isFinite(entry.at) ? [entry] : [];
      } catch {
        return [];
      }
    });
}

const lineOf = (entry: LessonEntry): string => `\n${JSON.stringify(entry)}`;

/**
 * Needs no lock. The log is moved aside first, so that other sessions start a new one, and a file goes only once what
 * it held is in another. Entries carry their times, so reading one twice changes nothing.
 */
function fold(folder: string): void {
  const unique = `${FORMAT}.${Date.now()}-${process.pid}`;
  try {
    renameSync(join(folder, LOG), join(folder, `${unique}.moved.jsonl`));
  } catch {
    return;
  }
  const names = filesIn(folder).filter((name) => name !== LOG);
  const entries = createLessonBook({ entries: entriesIn(folder, names) }).entries();
  const draft = join(folder, `draft.${unique}`);
  writeFileSync(draft, entries.map(lineOf).join(""), { mode: 0o600 });
  const folded = `${unique}.jsonl`;
  renameSync(draft, join(folder, folded));
  for (const name of names) if (name !== folded) rmSync(join(folder, name), { force: true });
}

/** It creates nothing until something is learned. */
export function openLessons(folder: string): LessonBook {
  return createLessonBook({
    entries: entriesIn(folder, filesIn(folder)),
    onEntry(entry) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      appendFileSync(join(folder, LOG), lineOf(entry), { mode: 0o600 });
      if (sizeOf(join(folder, LOG)) > MAX_LOG_BYTES) fold(folder);
    },
  });
}
