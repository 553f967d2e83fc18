// A project's lessons: a folder of JSON lines beside the record of calls, to which every session appends.
import { renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createLessonBook, fingerprint, type LessonBook, type LessonEntry } from "@x/coconut-core/actions";
import type { Location } from "@x/coconut-core/project";
import { appendLines, filesIn, parseLines, readTail, sizeOf } from "../files.js";

/** Each file's name starts with the format's version, so that a release passes over what it cannot read. */
const FORMAT = "v1";
/** About 50 entries. Every command reads the log, so past this it is folded into one entry for each lesson. */
const MAX_LOG_BYTES = 16_000;

/** All worktrees and subfolders of a repository have one. */
export function stateFolder(records: string, { checkout, folder }: Location): string {
  const main = checkout?.main ?? folder;
  return join(dirname(records), "lessons", `${basename(main).replace(/\W/g, "_").slice(0, 40)}-${fingerprint(main)}`);
}

const lessonFiles = (folder: string) => filesIn(folder).filter((file) => basename(file).startsWith(`${FORMAT}.`));

function entriesIn(files: string[]): LessonEntry[] {
  const entries = parseLines<LessonEntry>(files.flatMap((file) => readTail(file).split("\n")));
  return entries.filter(({ id, at }) => typeof id === "string" && Number.isFinite(at));
}

/**
 * Needs no lock. The log is moved aside first, so that other sessions start a new one, and a file goes only once what
 * it held is in another. Entries carry their times, so reading one twice changes nothing.
 */
function fold(folder: string, log: string): void {
  const unique = `${FORMAT}.${Date.now()}-${process.pid}`;
  try {
    renameSync(log, join(folder, `${unique}.moved.jsonl`));
  } catch {
    return;
  }
  const files = lessonFiles(folder).filter((file) => file !== log);
  const [draft, folded] = [join(folder, `draft.${unique}`), join(folder, `${unique}.jsonl`)];
  appendLines(draft, createLessonBook({ entries: entriesIn(files) }).entries());
  renameSync(draft, folded);
  for (const file of files) if (file !== folded) rmSync(file, { force: true });
}

/** It creates nothing until something is learned. */
export function openLessons(folder: string): LessonBook {
  const log = join(folder, `${FORMAT}.log.jsonl`);
  return createLessonBook({
    entries: entriesIn(lessonFiles(folder)),
    onEntry(entry) {
      appendLines(log, [entry]);
      if (sizeOf(log) > MAX_LOG_BYTES) fold(folder, log);
    },
  });
}
