// What a project is called in a store that many machines share.
import { statSync } from "node:fs";
import { basename, dirname, resolve, win32 } from "node:path";
import { fileURLToPath } from "node:url";
import { type Location, namedProject } from "./find.js";
import { checkoutAt, isLocalFolder, linkedWorktrees, realFolder, remoteOf } from "./git.js";

export interface Identity {
  /** Where its new chains go. Clones have the same, and unrelated repositories do not. */
  name: string;
  /** Its folder's name, under which chains may be stored as well. Absent when the caller chose the name. */
  folderName?: string;
  /** The names of its worktrees and of the subfolder in use, which count only if something is stored under them. */
  otherNames?: string[];
  /** Stays the same when the folder is renamed or its remote changes. */
  folderId?: string;
}

/** As git reads it: `scheme://…`, or scp's `host:path`. One letter before the colon is a Windows drive. */
const isUrl = (text: string): boolean => /^(?!file:)[^/\\:]{2,}:/i.test(text);

/** One spelling for a repository's ssh and https URLs, with no user, password, port or query: `github.com/acme/api`. */
function nameOfUrl(url: string): string {
  const hasScheme = url.includes("://");
  const address = url.slice(Math.max(url.lastIndexOf("@") + 1, hasScheme ? url.indexOf("://") + 3 : 0));
  const [place = ""] = address.toLowerCase().split(/[?#]/);
  const [host = "", ...path] = place.replace(hasScheme ? /:\d*(?=\/)/ : /:/, "/").split("/");
  // Azure DevOps puts `v3` in one of its URLs and `_git` in the other. Bitbucket Server's https has `scm/project/name`.
  const prefix = path.length === 3 && url.startsWith("http") ? "scm" : "v3";
  const parts = path.filter((part, index) => part && part !== "_git" && !(index === 0 && part === prefix));
  return [host.replace(/^(?:ssh|www)\./, ""), ...parts].join("/").replace(/\/?\.git$/, "");
}

/** Its remote's URL. A remote on this machine is followed, and a repository with none goes by its path. */
function repositoryName(common: string, main: string, seen: string[] = []): string {
  const remote = remoteOf(common);
  if (!remote) return main;
  if (isUrl(remote)) return nameOfUrl(remote);
  if (seen.includes(main)) return seen.slice(seen.indexOf(main)).sort()[0] ?? main;
  const path = resolve(main, remote.startsWith("file:///") ? fileURLToPath(remote) : remote);
  const source = realFolder(basename(path) === ".git" ? dirname(path) : path);
  if (!source) return path;
  const checkout = checkoutAt(source);
  return repositoryName(checkout?.common ?? source, checkout?.main ?? source, [...seen, main]);
}

/** Inode numbers are used again, so one counts only with its time of birth, which some file systems lack. */
function folderIdOf(folder: string): string | undefined {
  const stats = statSync(folder, { bigint: true, throwIfNoEntry: false });
  return stats?.birthtimeNs ? `${stats.ino}/${stats.birthtimeNs}` : undefined;
}

export function identityOf({ folder, given = folder, checkout }: Location): Identity {
  const others = [folder, given, ...(checkout ? [checkout.top, ...linkedWorktrees(checkout)] : [])];
  return {
    name: checkout ? repositoryName(checkout.common, checkout.main) : folder.replace(/\/$/, ""),
    folderName: basename(checkout?.main ?? folder),
    otherNames: others.map((path) => basename(path)),
    folderId: folderIdOf(checkout?.common ?? folder),
  };
}

/** What an HTTP caller's `projectPath` means. `isNear` says that callers are on this machine, so their paths are ours. */
export function identityOfHosted(projectPath: string, isNear: boolean): Identity {
  if (isNear && isLocalFolder(projectPath)) return identityOf(namedProject(projectPath));
  const isPath = win32.isAbsolute(projectPath);
  // A chosen name may hold a colon too.
  if (!isPath && !(isUrl(projectPath) && /[/@]/.test(projectPath))) return { name: projectPath };
  const name = isPath ? win32.join(projectPath, ".").replaceAll("\\", "/").replace(/\/$/, "") : nameOfUrl(projectPath);
  return { name, folderName: win32.basename(name) };
}
