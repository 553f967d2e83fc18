// The lines that hosts hand to a shell.
import { win32 } from "node:path";
import type { Environment } from "../environment.js";
import type { Host } from "../hosts/host.js";

const PLAIN = /^[\w/.:=+-]+$/;
const SH_WORD = /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\;&|()<>])+/g;
const WINDOWS_WORD = /(?:'[^']*'|"[^"]*"|[^\s'";&|()<>])+/g;

const shUnquoted = (word: string) =>
  word.replace(
    /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/g,
    (_, single, double, escaped) => single ?? escaped ?? double.replace(/\\(["\\$`])/g, "$1"),
  );

const windowsUnquoted = (word: string) =>
  word.replace(/'((?:[^']|'')*)'|"([^"]*)"/g, (_, single, double) => double ?? single.replace(/(['‘’‚‛])\1/g, "$1"));

/** The words of a line, unquoted, without the operators between them. Variables are left as they are. */
export const wordsOf = (line: string, { platform }: Environment) =>
  [...line.matchAll(platform === "win32" ? WINDOWS_WORD : SH_WORD)].map(({ 0: typed, index }) => ({
    value: platform === "win32" ? windowsUnquoted(typed) : shUnquoted(typed),
    start: index,
    end: index + typed.length,
  }));

export type Word = ReturnType<typeof wordsOf>[number];

/** The words after this one, up to an operator, a redirection or a comment. */
export function argumentsAfter(word: Word, words: Word[], line: string): Word[] {
  const next = words[words.indexOf(word) + 1];
  if (!next || /[^ \t]/.test(line.slice(word.end, next.start)) || /^(#|\d[<>])/.test(line.slice(next.start))) return [];
  return [next, ...argumentsAfter(next, words, line)];
}

/** The words of each command in a line, without the keywords that lead up to it. */
export function commandsIn(line: string, environment: Environment): Word[][] {
  const commands: Word[][] = [];
  let end = 0;
  for (const word of wordsOf(line, environment)) {
    if (end === 0 || /[;|\n]|(?<![<>])&(?!>)/.test(line.slice(end, word.start))) commands.push([]);
    if (!/^(if|then|else|fi|[{}!])$/.test(word.value)) commands.at(-1)?.push(word);
    end = word.end;
  }
  return commands.filter((words) => words.length > 0);
}

export const shQuoted = (word: string): string => (PLAIN.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** PowerShell takes curly quotes for straight ones. */
const powerShellQuoted = (word: string) => `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;

const isExpandedInQuotes = (word: string) => /[$`"“”„]/.test(word);

/** On Windows, forward slashes and double quotes mean the same to cmd, Git Bash and PowerShell. */
export function quoted(word: string, { platform }: Environment): string {
  if (platform !== "win32") return shQuoted(word);
  const slashed = word.replaceAll("\\", "/");
  if (PLAIN.test(slashed)) return slashed;
  return isExpandedInQuotes(slashed) ? powerShellQuoted(slashed) : `"${slashed}"`;
}

function isOnPath(program: string, { variables }: Environment): boolean {
  const folders = (variables.PATH ?? variables.Path ?? "").split(";");
  return folders.some((folder) => win32.relative(win32.dirname(program), folder) === "");
}

/** PowerShell reads a quoted first word as a string unless `&` comes before it, which no other shell accepts. */
export function commandLine([program = "", ...args]: string[], host: Host, environment: Environment): string {
  const lineWith = (first: string) => [first, ...args].map((word) => quoted(word, environment)).join(" ");
  if (environment.platform !== "win32") return lineWith(program);
  if (!host.powerShell && !args.some(isExpandedInQuotes)) {
    if (PLAIN.test(quoted(program, environment))) return lineWith(program);
    if (isOnPath(program, environment)) return lineWith(win32.basename(program));
  }
  return `& ${lineWith(program)}`;
}
