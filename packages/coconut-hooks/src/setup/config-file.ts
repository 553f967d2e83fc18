// Reads and replaces a config file that its host may be writing at the same moment.
import * as fs from "node:fs";
import { dirname } from "node:path";
import { reasonOf, statsOf } from "../files.js";
import { type Fields, isTable } from "../json.js";
import { parsed, patched } from "./formats.js";

const BOM = /^\ufeff/;
/** A file that is empty or broken, and younger than this, may be one that its host is half way through writing. */
const SETTLING_MS = 300;
/** A lock that is older was left by a process that died. */
const STALE_LOCK_MS = 10_000;
/** The folders that setup may have made. */
const HOST_FOLDER = /[\\/]\.(claude|codex|gemini|cursor|copilot([\\/]hooks)?|github([\\/]copilot)?)$/;

/** Another process is writing the file. */
export class BusyError extends Error {}

const isLink = (path: string) => fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();

const isHardLink = (path: string) => (statsOf(path)?.nlink ?? 1) > 1;

const isYoungerThan = (ms: number, path: string) =>
  fs.existsSync(path) && Math.abs(Date.now() - fs.statSync(path).mtimeMs) < ms;

export const nearestExisting = (path: string): string => (fs.existsSync(path) ? path : nearestExisting(dirname(path)));

/** Differs once the file has been written again. Empty when there is no file. */
function stampOf(path: string): string {
  const stats = fs.existsSync(path) && fs.statSync(path, { bigint: true });
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeNs}` : "";
}

function textOf(path: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(fs.readFileSync(path));
  } catch (error) {
    if (error instanceof TypeError) throw new Error("is not UTF-8, which its host needs. Save it as UTF-8.");
    throw new Error(`cannot be read: ${reasonOf(error)}`);
  }
}

/** Gives `use` the file's settings and its text, and names the file in any complaint about them. */
export function inConfig<Result>(path: string, use: (settings: Fields, text: string) => Result): Result {
  const stamp = stampOf(path);
  if (!stamp && isLink(path)) throw new Error(`${path} is a link to a file that does not exist.`);
  try {
    const text = stamp ? textOf(path) : "";
    const settings = parsed(path, text.replace(BOM, ""));
    if (!isTable(settings)) throw new Error("holds no object of settings.");
    return use(settings, text);
  } catch (error) {
    const isBusy = isYoungerThan(SETTLING_MS, path) || stamp !== stampOf(path);
    throw new (isBusy ? BusyError : Error)(`${path} ${reasonOf(error)}`);
  }
}

/** Works out what a change of its settings makes of a file. `change` returns a line for each thing that it did. */
export function planEdit(path: string, change: (settings: Fields) => string[]) {
  const stamp = stampOf(path);
  const edit = inConfig(path, (settings, before) => {
    const changes = change(settings);
    const [bom, body] = [BOM.exec(before)?.[0] ?? "", before.replace(BOM, "")];
    const text = changes.length > 0 ? bom + patched(path, body, settings) : before;
    return { path, stamp, wasEmpty: !body, text, changes };
  });
  try {
    if (edit.changes.length > 0) fs.accessSync(nearestExisting(path), fs.constants.W_OK);
  } catch {
    throw new Error(`${nearestExisting(path)} is not writable.`);
  }
  return edit;
}

/** With `empty`, nothing is left in the file. */
export type Edit = ReturnType<typeof planEdit> & { empty?: boolean };

/** The last thing before a file is replaced. A host that holds the lock has read the file, and is about to write it. */
function checkUnchanged({ path, stamp, wasEmpty }: Edit): void {
  const isInUse = isYoungerThan(STALE_LOCK_MS, `${path}.lock`) || (wasEmpty && isYoungerThan(SETTLING_MS, path));
  if (isInUse || stampOf(path) !== stamp) {
    throw new BusyError(`${path} is being written by another program. Close that program and try again.`);
  }
}

/** Writes through a link, keeps the file's mode and owner, and never leaves half a file. Configs come to hold keys. */
function save(edit: Edit): void {
  const stats = statsOf(edit.path);
  const real = stats ? fs.realpathSync(edit.path) : edit.path;
  const draft = `${real}.${process.pid}.tmp`;
  fs.mkdirSync(dirname(real), { recursive: true });
  try {
    fs.writeFileSync(draft, edit.text, { mode: 0o600, flush: true });
    if (stats) fs.chmodSync(draft, stats.mode);
    if (stats && process.getuid?.() === 0) fs.chownSync(draft, stats.uid, stats.gid);
    checkUnchanged(edit);
    // Renaming would part a file from its other names.
    (isHardLink(real) ? fs.copyFileSync : fs.renameSync)(draft, real);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Deletes a file, and the folders that this leaves empty. */
function discard(edit: Edit): void {
  checkUnchanged(edit);
  fs.rmSync(edit.path);
  for (let folder = dirname(edit.path); HOST_FOLDER.test(folder); folder = dirname(folder)) {
    if (isLink(folder) || fs.readdirSync(folder).length > 0) return;
    fs.rmdirSync(folder);
  }
}

/** A file that says nothing any more goes, unless it is a link, which is someone's arrangement. */
export const applyEdit = (edit: Edit): void =>
  edit.empty && !isLink(edit.path) && !isHardLink(edit.path) ? discard(edit) : save(edit);
