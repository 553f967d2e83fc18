import { accessSync, constants, existsSync, lstatSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { writeFileSync } from "atomically";
import { reasonOf } from "../hooks/trouble.js";
import { formatOf, isTable, type Table } from "./formats.js";

const BOM = "\ufeff";

export interface ConfigFile {
  path: string;
  /** Without its byte order mark. Empty when there is no file. */
  text: string;
  bom: string;
  /** A fresh copy of its settings. */
  settings(): Table;
}

export const refusal = (path: string, fault: string) => new Error(`${path} ${fault}`);

const isLink = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();

function readText(path: string): string {
  if (!existsSync(path)) {
    if (isLink(path)) throw refusal(path, "is a link to a file that does not exist.");
    return "";
  }
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
  } catch (error) {
    throw refusal(
      path,
      error instanceof TypeError
        ? "is not UTF-8, which its host needs. Save it as UTF-8."
        : `cannot be read: ${reasonOf(error)}`,
    );
  }
}

export function readConfig(path: string): ConfigFile {
  const whole = readText(path);
  const bom = whole.startsWith(BOM) ? BOM : "";
  const text = whole.slice(bom.length);
  const format = formatOf(path);
  function settings(): Table {
    let value: unknown;
    try {
      value = format.parse(text);
    } catch (error) {
      throw refusal(path, `is not valid ${format.name}: ${reasonOf(error)}`);
    }
    if (!isTable(value)) throw refusal(path, "holds no object of settings.");
    return value;
  }
  settings();
  return { path, text, bom, settings };
}

/** The file's text with these settings. It is read back, since a wrong edit would break the user's host. */
export function textWith({ path, text }: ConfigFile, wanted: Table): string {
  const format = formatOf(path);
  const patched = format.patch(text, wanted);
  if (!isDeepStrictEqual(structuredClone(format.parse(patched)), structuredClone(wanted))) {
    throw refusal(path, "cannot be edited safely. Does it have a key twice?");
  }
  return patched;
}

export function checkWritable({ path }: ConfigFile): void {
  let nearest = path;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    accessSync(nearest, constants.W_OK);
  } catch {
    throw refusal(nearest, "is not writable.");
  }
}

/** Writes through a link, keeps the file's mode, and never leaves half a file. Configs come to hold keys. */
export function save({ path, bom }: ConfigFile, text: string): void {
  writeFileSync(path, bom + text, existsSync(path) ? {} : { mode: 0o600 });
}

/** Deletes a file that says nothing any more, and its dot folder if that is left empty. A link is someone's arrangement. */
export function discard(file: ConfigFile, text: string): void {
  if (isLink(file.path)) {
    save(file, text);
    return;
  }
  rmSync(file.path);
  const folder = dirname(file.path);
  if (/[\\/]\.(claude|codex|gemini|cursor)$/.test(folder) && !isLink(folder) && readdirSync(folder).length === 0)
    rmdirSync(folder);
}
