import { posix } from "node:path";

export const slashed = (path: string): string => path.replace(/^[A-Za-z]:(?=[\\/])/, "").replaceAll("\\", "/");

export const fileName = (path: string): string => path.split(/[\\/]/).at(-1) ?? "";

export const isWithin = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** Only a path that is known to start at the project's root starts with `./`. It is the same in every worktree. */
export function fromRoot(path: string, root?: string): string {
  const isInside = root && isWithin(slashed(path), slashed(root));
  return isInside ? `.${slashed(path).slice(slashed(root).length)}` : path.replace(/^\.\/(?=.)/, "");
}

/** Shortens the paths that start at `root`, and not those that only pass through a folder of that name. */
export const withRootAs = (text: string, root: string, to: string): string =>
  text
    .split(`${root}/`)
    .reduce((before, rest) => `${before}${/(?<!-[A-Z])(?<=[\w./~}-])$/.test(before.slice(-2)) ? root : to}/${rest}`);

/** Where `cd` leads. */
export const folderAfter = (folder: string, to = "~"): string =>
  (/^[/~$]/.test(to) ? to : posix.join(folder, to)).replace(/(?<=.)\/$/, "");

/** With a slash at each end, so that one path is found in another only by whole names. */
export const enclosed = (path: string): string => `/${path.replaceAll("\\", "/").replace(/^\.?\/|\/$/g, "")}/`;

/** One call names a file by its whole path or from the root, and the next from the working directory. */
export function sameFile(a: string, b: string): boolean {
  if (a === b || (a.startsWith("./") && b.startsWith("./"))) return a === b;
  return enclosed(a).endsWith(enclosed(b)) || enclosed(b).endsWith(enclosed(a));
}
