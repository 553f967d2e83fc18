// The words that start one of our programs: perhaps a wrapper, Node, the script, and its flags.
import { existsSync, realpathSync } from "node:fs";
import { join, win32 } from "node:path";
import type { Environment } from "../environment.js";
import { readTail } from "../files.js";
import { fieldsIn, text } from "../json.js";
import { isVersioned } from "./node.js";

/** It takes the paths of both kinds of system. */
export const { isAbsolute } = win32;

export const isNode = (word = ""): boolean => /(^|[\\/])node(js|\.exe)?$/.test(word);

/** -1 when the words start no such script. */
export const scriptIndex = (words: string[]): number =>
  words.findIndex((word) => /main\.[jt]s$|(coconut|booster)-server(@[^/]*)?$/.test(word));

export const scriptOf = (words: string[]): string => words[scriptIndex(words)] ?? "";

const expanded = (path: string, { home }: Environment) => path.replace(/^(~|\$HOME|\$\{HOME\})(?=\/)/, () => home);

export function isGone(word: string, environment: Environment): boolean {
  const path = expanded(word, environment);
  return isAbsolute(path) && !existsSync(path);
}

/** A script's package says whose it is. Where there is none to ask, as when it is gone, its path has to. */
export function isScriptOf(program: string, script: string, environment: Environment): boolean {
  const path = expanded(script, environment);
  const manifest = isAbsolute(path) && existsSync(path) ? join(realpathSync(path), "..", "..", "package.json") : "";
  const name = text(fieldsIn(readTail(manifest)).name).replace(/^@.*\//, "");
  const [, folder, bin] = /(\w+-server)[\\/](?:dist|src)[\\/]main\.|\.bin[\\/](\w+-server)$/.exec(script) ?? [];
  return (name || folder || bin) === `${program}-server`;
}

const isSameFile = (a: string, b: string) => existsSync(a) && existsSync(b) && realpathSync(a) === realpathSync(b);

/**
 * An earlier entry's words, word for word, with the paths that no longer serve taken from `wanted`. A wrapper, a path
 * that starts with a variable and a Node that will last are the user's choice.
 */
export function withPaths(words: string[], wanted: string[], environment: Environment): string[] {
  const at = scriptIndex(words);
  const script = scriptOf(wanted);
  return words.map((word, index) => {
    if (index === at)
      return isGone(word, environment) || (isAbsolute(word) && !isSameFile(word, script)) ? script : word;
    const mayGo = isGone(word, environment) || (isAbsolute(word) && isVersioned(word));
    return index < at && isNode(word) && mayGo ? (wanted[0] ?? word) : word;
  });
}

/** Each flag with the values that follow it. */
export function flagsIn(args: string[]): string[][] {
  const flags: string[][] = [];
  for (const arg of args) {
    if (arg.startsWith("--") || flags.length === 0) flags.push([]);
    flags.at(-1)?.push(arg);
  }
  return flags;
}

export const argsOf = (words: string[]): string[] => words.slice(scriptIndex(words) + 1);

export const programOf = (words: string[]): string[] => words.slice(0, scriptIndex(words) + 1);

/** Keeps the earlier flags, except those that are given anew. */
export const mergedFlags = (earlier: string[], given: string[]): string[] =>
  [...new Map([earlier, given].flatMap(flagsIn).map((flag) => [flag[0]?.split("=")[0], flag])).values()].flat();
