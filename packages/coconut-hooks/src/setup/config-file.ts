import * as fs from "node:fs";
import { dirname } from "node:path";
import { reasonOf } from "../hooks/trouble.js";
import { formatOf, isTable, type Table } from "./formats.js";

const BOM = "\ufeff";
/** A file that is empty or broken, and younger than this, may be one that its host is half way through writing. */
const SETTLING_MS = 300;
/** A lock that is older was left by a process that died. */
const STALE_LOCK_MS = 10_000;
/** The folders that setup may have made. */
const HOST_FOLDER = /[\\/]\.(claude|codex|gemini|cursor|copilot([\\/]hooks)?|github([\\/]copilot)?)$/;

export interface ConfigFile {
  path: string;
  /** Without its byte order mark. Empty when there is no file. */
  text: string;
  bom: string;
  /** Differs once the file has been written again. */
  stamp: string;
  /** A fresh copy of its settings. */
  settings(): Table;
}

/** Another process is writing the file. */
export class BusyError extends Error {}

export const refusal = (path: string, fault: string) => new Error(`${path} ${fault}`);

const isLink = (path: string) => fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();

const isHardLink = (path: string) => (fs.statSync(path, { throwIfNoEntry: false })?.nlink ?? 1) > 1;

const isYoungerThan = (ms: number, path: string) =>
  fs.existsSync(path) && Math.abs(Date.now() - fs.statSync(path).mtimeMs) < ms;

function stampOf(path: string): string {
  const stats = fs.existsSync(path) && fs.statSync(path, { bigint: true });
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeNs}` : "";
}

export function readConfig(path: string): ConfigFile {
  const stamp = stampOf(path);
  const broken = (fault: string) =>
    isYoungerThan(SETTLING_MS, path) || stamp !== stampOf(path)
      ? new BusyError(`${path} ${fault}`)
      : refusal(path, fault);
  if (!stamp && isLink(path)) throw refusal(path, "is a link to a file that does not exist.");
  let whole = "";
  try {
    if (stamp) whole = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(fs.readFileSync(path));
  } catch (error) {
    throw broken(
      error instanceof TypeError
        ? "is not UTF-8, which its host needs. Save it as UTF-8."
        : `cannot be read: ${reasonOf(error)}`,
    );
  }
  const bom = whole.startsWith(BOM) ? BOM : "";
  const text = whole.slice(bom.length);
  const format = formatOf(path);
  function settings(): Table {
    let value: unknown;
    try {
      value = format.parse(text);
    } catch (error) {
      throw broken(`is not valid ${format.name}: ${reasonOf(error)}`);
    }
    if (!isTable(value)) throw refusal(path, "holds no object of settings.");
    return value;
  }
  return { path, text, bom, stamp, settings };
}

export function checkWritable({ path }: ConfigFile): void {
  let nearest = path;
  while (!fs.existsSync(nearest)) nearest = dirname(nearest);
  try {
    fs.accessSync(nearest, fs.constants.W_OK);
  } catch {
    throw refusal(nearest, "is not writable.");
  }
}

/** The last thing before a file is replaced. A host that holds the lock has read the file, and is about to write it. */
function checkUnchanged({ path, stamp, text }: ConfigFile): void {
  if (
    isYoungerThan(STALE_LOCK_MS, `${path}.lock`) ||
    (!text && isYoungerThan(SETTLING_MS, path)) ||
    stampOf(path) !== stamp
  ) {
    throw new BusyError(`${path} is being written by another program. Close that program and try again.`);
  }
}

/** Writes through a link, keeps the file's mode and owner, and never leaves half a file. Configs come to hold keys. */
export function save(file: ConfigFile, text: string): void {
  const stats = fs.statSync(file.path, { throwIfNoEntry: false });
  const real = stats ? fs.realpathSync(file.path) : file.path;
  const draft = `${real}.${process.pid}.tmp`;
  fs.mkdirSync(dirname(real), { recursive: true });
  try {
    fs.writeFileSync(draft, file.bom + text, { mode: 0o600, flush: true });
    if (stats) fs.chmodSync(draft, stats.mode);
    if (stats && process.getuid?.() === 0) fs.chownSync(draft, stats.uid, stats.gid);
    checkUnchanged(file);
    // Renaming would part a file from its other names.
    (isHardLink(real) ? fs.copyFileSync : fs.renameSync)(draft, real);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Deletes a file that says nothing any more, and the folders that this leaves empty. A link is someone's arrangement. */
export function discard(file: ConfigFile, text: string): void {
  if (isLink(file.path) || isHardLink(file.path)) {
    save(file, text);
    return;
  }
  checkUnchanged(file);
  fs.rmSync(file.path);
  for (let folder = dirname(file.path); HOST_FOLDER.test(folder); folder = dirname(folder)) {
    if (isLink(folder) || fs.readdirSync(folder).length > 0) return;
    fs.rmdirSync(folder);
  }
}
