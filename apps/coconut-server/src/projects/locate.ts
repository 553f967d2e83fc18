import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, win32 } from "node:path";
import { any as findUp } from "empathic/find";
import envPaths from "env-paths";

/** Where chains go when no project can be told. It mixes projects. */
export const userDataFolder = (): string => envPaths("coconut", { suffix: "" }).data;

export function ensureUserDataFolder(): string {
  mkdirSync(userDataFolder(), { recursive: true, mode: 0o700 });
  return userDataFolder();
}

/** The nearest folder, from the working directory up, that holds one of `markers`. A dotfiles repository is no project. */
function enclosing(markers: string[]): string | undefined {
  const marker = findUp(markers);
  return marker && dirname(marker) !== homedir() ? dirname(marker) : undefined;
}

/** The project of a call that names none. */
export async function defaultProject(setting: string | undefined, clientRoots: () => Promise<string[]>) {
  const named = setting ?? process.env.CLAUDE_PROJECT_DIR;
  if (named) return named;
  const roots = await clientRoots();
  return (roots.length === 1 ? roots[0] : undefined) ?? enclosing([".git"]) ?? ensureUserDataFolder();
}

/** The project that a person at a terminal means. */
export const projectAtHand = (setting: string | undefined): string =>
  setting ?? (process.env.CLAUDE_PROJECT_DIR || enclosing(["coconut-data", ".git"]) || ensureUserDataFolder());

/** A project's name in a shared store. A checkout's path differs between machines, so only its last part counts. */
export const projectNameOf = (path: string): string => (win32.isAbsolute(path) ? win32.basename(path) : path);
