// Reads git's own files. Hooks run this on every event, so it loads only Node's built-ins and starts no process.
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";

export interface Checkout {
  /** The folder that holds `.git`. */
  top: string;
  /** The git folder that all the repository's worktrees share. */
  common: string;
  /** The main checkout, or the repository itself when it is bare. */
  main: string;
}

/** What is missing or unreadable is simply no evidence. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Throwing for each missing path would cost a hook half a millisecond. */
export const statsOf = (path: string) => statSync(path, { throwIfNoEntry: false });

const textOf = (file: string) => attempt(() => (statsOf(file)?.isFile() ? readFileSync(file, "utf8").trim() : ""));

/** The one spelling of a folder, if there is such a folder. */
export const realFolder = (path: string): string | undefined =>
  attempt(() => (statsOf(path)?.isDirectory() ? realpathSync.native(path) : undefined));

/** A network path is not looked at: on Windows that alone signs in to whichever machine it names. */
export const isLocalFolder = (path: string): boolean =>
  isAbsolute(path) && !/^[\\/]{2}/.test(path) && realFolder(path) !== undefined;

export function gitFolderOf(top: string): string | undefined {
  const marker = join(top, ".git");
  const pointer = /^gitdir: *(.+)/.exec(textOf(marker) ?? "")?.[1];
  return realFolder(pointer ? resolve(top, pointer) : marker);
}

/** Each value of `key` in the sections of that kind, with the section's name. */
function settings(file: string, kind: string, key: string): { name?: string; value: string }[] {
  const sections = (textOf(file) ?? "").split(/^[ \t]*\[/m);
  return sections.flatMap((section) => {
    const [, found, name] = /^(\w+)(?: +"(.*)")?\]/.exec(section) ?? [];
    const [, quoted, plain] =
      new RegExp(`^[ \\t]*${key}[ \\t]*=[ \\t]*(?:"(.*)"|([^#;\\n]+))`, "im").exec(section) ?? [];
    const value = (quoted ?? plain)?.trim().replaceAll("\\\\", "\\");
    return found?.toLowerCase() === kind && value ? [{ name, value }] : [];
  });
}

function mainCheckout(common: string): string {
  if (gitFolderOf(dirname(common)) === common) return dirname(common);
  // A submodule's git folder lies in its superproject's, and says where its files are.
  const [worktree] = settings(join(common, "config"), "core", "worktree");
  return (worktree && realFolder(resolve(common, worktree.value))) ?? common;
}

/** The checkout whose top is this very folder. One whose git folder is gone stands alone. */
export function checkoutAt(top: string): Checkout | undefined {
  if (!attempt(() => statsOf(join(top, ".git")))) return undefined;
  const own = gitFolderOf(top) ?? join(top, ".git");
  const pointer = textOf(join(own, "commondir"));
  const common = pointer && realFolder(resolve(own, pointer));
  return common ? { top, common, main: mainCheckout(common) } : { top, common: own, main: top };
}

export function linkedWorktrees({ common }: Checkout): string[] {
  const list = join(common, "worktrees");
  return (attempt(() => statsOf(list) && readdirSync(list)) ?? []).flatMap((name) => {
    const marker = textOf(join(list, name, "gitdir"));
    const top = marker && realFolder(dirname(resolve(list, name, marker)));
    // The folder may have been deleted by hand, and its name given to something else.
    return top && checkoutAt(top)?.common === common ? [top] : [];
  });
}

/** Whether the checkout lists this folder as one of its submodules. */
export const hasSubmodule = ({ top }: Checkout, folder: string): boolean =>
  settings(join(top, ".gitmodules"), "submodule", "path").some(({ value }) => resolve(top, value) === folder);

/** The URL of `origin`, or else of the first remote. It may hold a password. */
export function remoteOf(common: string): string | undefined {
  const remotes = settings(join(common, "config"), "remote", "url");
  return (remotes.find(({ name }) => name === "origin") ?? remotes[0])?.value;
}
