import { posix } from "node:path";
import { folderAfter, isWithin, slashed, withRootAs } from "./paths.js";
import { setOf } from "./text.js";

/** One program of a command line. */
export interface ShellPart {
  /** As it was typed, with its variables and wrappers, and without the redirections of its output. */
  typed: string[];
  /** Its name without a folder, then its arguments, unquoted. */
  words: string[];
  /** The file that its output is sent to. */
  writes?: string;
  /** The operator before it. After `|` it reads the output of the part before. */
  after: string;
  /** How many subshells it is in. */
  depth: number;
}

const TOKEN =
  /#[^\n]*|\d?>&\d|[\d&]?>>?|&&|\|\||[;|&\n()<]|(?:'[^']*'|"(?:[^"\\]|\\.)*"|\$\([^()]*\)|\\.|[^\s;|&<>()'"\\])+/gs;
const SEPARATORS = setOf("&& || ; | & \n ( )");
/** What can stand before a program's name: a variable, a wrapper with its flags and time, a keyword. */
const PREFIX = /^(\w+=|-|\d+[smh]?$|(sudo|env|time|timeout|nohup|xargs)$)/;
const KEYWORDS = setOf("do then else if while until done fi ! { }");
/** Past this, a command is a pasted file, and its start says what it does. */
const MAX_LENGTH = 32_000;

/** Splits off the bodies of here-documents, which are data. */
export function withoutDocuments(command: string): { script: string; documents: string } {
  const script: string[] = [];
  const documents: string[] = [];
  let closer: string | undefined;
  for (const line of command.split("\n")) {
    if (closer === undefined) {
      const opener = /<<-? ?\\?(['"]?)([A-Za-z_]\w*)\1/.exec(line);
      closer = opener?.[2];
      script.push(opener ? line.replace(opener[0], "") : line);
    } else if (line.trim() === closer) {
      closer = undefined;
      script.push(";");
    } else documents.push(line);
  }
  return { script: script.join("\n"), documents: documents.join("\n") };
}

export const unquote = (word: string): string => word.replace(/(\\.)|'([^']*)'|"((?:[^"\\]|\\.)*)"/gs, "$1$2$3");

/** Enough of a shell's grammar to tell which programs run, and which files they write. */
export function partsOf(script: string): ShellPart[] {
  let part: ShellPart = { typed: [], words: [], after: "", depth: 0 };
  const parts = [part];
  let redirect = "";
  for (const token of script.slice(0, MAX_LENGTH).replaceAll("\\\n", " ").match(TOKEN) ?? []) {
    if (token[0] === "#" || token.includes(">&", token.length - 3)) continue;
    if (SEPARATORS.has(token)) {
      const depth = Math.max(0, part.depth + Number(token === "(") - Number(token === ")"));
      part = { typed: [], words: [], after: token === "(" ? part.after : token, depth };
      parts.push(part);
    } else if (token.length <= 3 && token.endsWith(">")) redirect = token;
    else if (redirect) {
      if (redirect[0] !== "2" && !token.startsWith("/dev/")) part.writes = unquote(token);
      redirect = "";
    } else if (part.words.length > 0 || !KEYWORDS.has(token)) {
      part.typed.push(token);
      if (part.words.length > 0) part.words.push(unquote(token));
      else if (!PREFIX.test(token)) part.words.push(unquote(token).split("/").at(-1) ?? "");
    }
  }
  return parts.filter(({ words }) => words.length > 0);
}

/** It changes the shell for the programs that follow. */
export const isSetup = ({ words: [program = "", verb] }: ShellPart): boolean =>
  ["export", "unset", "source", "."].includes(program) || verb === "activate" || (program === "nvm" && verb === "use");

export const isMove = ({ words }: ShellPart): boolean => words[0] === "cd";

/** A command's steps as one line that does the same from the project's root, in whichever worktree. */
export function scriptOf(steps: ShellPart[], cwd?: string, root = cwd): { text: string; outsideProject?: true } {
  const top = root ? slashed(root) : ".";
  const start = cwd ? slashed(cwd) : top;
  // Some hosts give the folder after the command's own `cd`.
  const moved = steps.filter(isMove).reduce((at, { words }) => folderAfter(at, words[1]), ".");
  /** For each depth of subshell. */
  const folders = [start.endsWith(`/${moved}`) ? start.slice(0, -moved.length - 1) : start];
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
      const isNear = root ? isWithin(folder, top) && isWithin(current, top) : !/^[/~$]/.test(folder);
      const path = isNear ? posix.relative(`/${current}`, `/${folder}`) : folder;
      text += `cd ${/\s/.test(path) ? `'${path}'` : path} && `;
      current = folder;
    }
    const typed = step.typed.join(" ");
    text += root && isWithin(folder, top) ? withRootAs(typed, top, posix.relative(folder, top) || ".") : typed;
  }
  return root && !isWithin(current, top) ? { text, outsideProject: true } : { text };
}
