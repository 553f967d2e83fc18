// Installed dependencies point back at the user's checkout in many ways. Left so, every commit would test that code.

import * as fs from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { type Environment, outputOf, type Place } from "./processes.js";
import { entriesOf } from "./repository.js";

/** Replaces each path into the user's checkout by the same path in the copy. */
export type Retarget = (text: string) => string;

export function retargeting(from: string[], to: string): Retarget {
  const escaped = from.map((path) => path.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
  const pattern = new RegExp(String.raw`(?<=^|[\s"'=:;,!(<>]|file://|-[IL])(?:${escaped})(?=$|[/\s"':;,)&|])`, "g");
  return (text) => text.replace(pattern, () => to);
}

const INSTALLED = /^(?:node_modules|vendor|\.yarn|\.pnp\..+|.+\.egg-info|\.env(?:\..+)?)$/;
/** What tools keep in `node_modules` of the project's own code. */
export const CACHES = [".cache", ".vite", ".vitest", ".vite-temp", ".tmp"];
/** Scripts and path files are small. A larger file is a program. */
export const LARGEST_SCRIPT = 200_000;

export const isDependency = (path: string): boolean =>
  INSTALLED.test(basename(path)) || ["pyvenv.cfg", "conda-meta"].some((mark) => fs.existsSync(join(path, mark)));

function listed(folder: string): string[] {
  try {
    return fs.readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** The texts of the small files among these. Links are left out: to write to one would reach the original. */
function* scriptsOf(paths: string[]): Generator<[path: string, text: string]> {
  for (const path of paths) {
    const stats = fs.lstatSync(path);
    const text = stats.isFile() && stats.size < LARGEST_SCRIPT ? fs.readFileSync(path, "utf8") : "\0";
    if (!/[\0\ufffd]/.test(text)) yield [path, text];
  }
}

const sitePackagesOf = (prefix: string): string[] =>
  listed(join(prefix, "lib"))
    .filter((folder) => /^py(?:thon|py)/.test(basename(folder)))
    .flatMap((folder) => [join(folder, "site-packages"), join(folder, "dist-packages")]);

/** Copies a file or folder, and points its text, links, console scripts and editable installs at the copy of the code. */
export async function copyRetargeted(source: string, target: string, retarget: Retarget, place: Place) {
  const original = fs.realpathSync(source);
  fs.mkdirSync(dirname(target), { recursive: true });
  await outputOf("cp", ["-RPp", original, target], place);
  const found = await outputOf("find", [target, "(", "-type", "l", "-o", "-name", ".bin", ")", "-print0"], place);
  const programs = [join(target, "bin"), ...sitePackagesOf(target)];
  for (const path of entriesOf(found)) {
    if (!fs.lstatSync(path).isSymbolicLink()) {
      programs.push(path);
      continue;
    }
    const link = fs.readlinkSync(path);
    const meant = resolve(dirname(original + path.slice(target.length)), link);
    const wanted = retarget(retargeting([original], target)(meant));
    if (resolve(dirname(path), link) === wanted) continue;
    fs.rmSync(path);
    fs.symlinkSync(wanted, path);
  }
  const inside = `${fs.realpathSync(target)}/`;
  const own = programs.filter((folder) => fs.existsSync(folder) && fs.realpathSync(folder).startsWith(inside));
  for (const [path, text] of scriptsOf([target, ...own.flatMap(listed)])) {
    if (retarget(text) === text) continue;
    // It may be read-only.
    const { mode } = fs.statSync(path);
    fs.rmSync(path);
    fs.writeFileSync(path, retarget(text), { mode });
  }
}

/**
 * The environment for a run in the copy. A Python outside the checkout is not copied, so what it has installed as
 * editable is put ahead of it: a `.pth` file's folders directly, and a finder's packages as links in `links`.
 */
export function environmentFor(env: Environment, program: string, retarget: Retarget, links: string): Environment {
  const path = env.PATH?.split(delimiter) ?? [];
  const prefixes = [dirname(program), ...path].filter((folder) => folder.startsWith("/")).map(dirname);
  const outside = [...new Set(prefixes)].filter((prefix) => retarget(prefix) === prefix);
  const folders: string[] = [];
  for (const [file, text] of scriptsOf(outside.flatMap(sitePackagesOf).flatMap(listed))) {
    const lines = file.endsWith(".pth") ? text.split(/\r?\n/) : [];
    folders.push(...lines.filter((line) => line.startsWith("/") && retarget(line) !== line).map(retarget));
    const mapped = basename(file).includes("editable") ? text.matchAll(/'(\w+)': '(\/[^']+)'/g) : [];
    for (const [, name = "", place = ""] of mapped) {
      if (retarget(place) === place || listed(links).includes(join(links, name))) continue;
      fs.mkdirSync(links, { recursive: true });
      // The place is a package's folder, or a module without its ending.
      for (const ending of ["", ".py"]) fs.symlinkSync(retarget(place) + ending, join(links, name + ending));
      folders.push(links);
    }
  }
  const moved = Object.fromEntries(Object.entries(env).map(([name, value = ""]) => [name, retarget(value)]));
  const pythonPath = [...new Set([moved.PYTHONPATH, ...folders])].filter(Boolean).join(delimiter);
  // Tools that are kept in the checkout, and were not copied, are still found.
  const PATH = [...new Set([...path.map(retarget), ...path])].join(delimiter);
  return { ...moved, HOME: env.HOME, PATH, ...(pythonPath && { PYTHONPATH: pythonPath }) };
}
