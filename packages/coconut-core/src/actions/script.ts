import { posix } from "node:path";
import type { ShellPart } from "./shell.js";

const slashed = (path: string): string => path.replace(/^[A-Za-z]:(?=[\\/])/, "").replaceAll("\\", "/");

/** Only a path that is known to start at the project's root starts with `./`. It is the same in every worktree. */
export function fromRoot(path: string, root?: string): string {
  const isInside = root && `${slashed(path)}/`.startsWith(`${slashed(root)}/`);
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

/** A command's steps as one line that does the same from the project's root, in whichever worktree. */
export function scriptOf(steps: ShellPart[], cwd?: string, root = cwd): { text: string; outsideProject?: true } {
  const top = root ? slashed(root) : ".";
  const isMove = ({ words }: ShellPart) => words[0] === "cd";
  const start = cwd ? slashed(cwd) : top;
  // Some hosts give the folder after the command's own `cd`.
  const moved = steps.filter(isMove).reduce((at, { words }) => folderAfter(at, words[1]), ".");
  /** For each depth of subshell. */
  const folders = [start.endsWith(`/${moved}`) ? start.slice(0, -moved.length - 1) : start];
  const isInside = (folder: string) => `${folder}/`.startsWith(`${top}/`);
  let current = top;
  let text = "";
  for (const step of steps) {
    if (step.after !== "&&" && step.after !== "|") folders.length = Math.min(folders.length, step.depth + 1);
    const folder = folders.slice(0, step.depth + 1).findLast(Boolean) ?? top;
    if (isMove(step)) {
      folders[step.depth] = folderAfter(folder, step.words[1]);
      continue;
    }
    if (text) text += /^\|/.test(step.after) ? ` ${step.after} ` : " && ";
    if (folder !== current) {
      const isNear = root ? isInside(folder) && isInside(current) : !/^[/~$]/.test(folder);
      const path = isNear ? posix.relative(`/${current}`, `/${folder}`) : folder;
      text += `cd ${/\s/.test(path) ? `'${path}'` : path} && `;
      current = folder;
    }
    const typed = step.typed.join(" ");
    text += root && isInside(folder) ? withRootAs(typed, top, posix.relative(folder, top) || ".") : typed;
  }
  return root && !isInside(current) ? { text, outsideProject: true } : { text };
}
