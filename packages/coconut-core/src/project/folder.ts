import { accessSync, constants, lstatSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { clip } from "@x/similarity";
import { ReasonerError } from "../errors.js";

const codeOf = (error: unknown) => (error instanceof Error && "code" in error ? String(error.code) : String(error));

const refusal = (projectPath: string, fault: string) =>
  new ReasonerError(
    `projectPath: "${clip(projectPath, 200)}" ${fault}. Send the absolute path of an existing, writable folder.`,
  );

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export function dataFolder(projectPath: string): string {
  if (!isAbsolute(projectPath)) throw refusal(projectPath, "is relative");
  if (!isFolder(projectPath)) throw refusal(projectPath, "names no existing folder");
  return join(projectPath, "coconut-data");
}

/** Thoughts can hold secrets, so the folder is private and git-ignored before anything goes in it. */
export function prepareFolder(folder: string): void {
  const ignoreFile = join(folder, ".gitignore");
  try {
    // Not recursive: a project that has been deleted must not be brought back.
    if (!isFolder(folder)) tolerateExisting(() => mkdirSync(folder, { mode: 0o700 }));
    if (!lstatSync(ignoreFile, { throwIfNoEntry: false })) writeFileSync(ignoreFile, "*\n");
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw refusal(dirname(folder), `is not writable: cannot use its coconut-data folder (${codeOf(error)})`);
  }
}

/** Another process may make the folder at the same moment. */
function tolerateExisting(make: () => void): void {
  try {
    make();
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}
