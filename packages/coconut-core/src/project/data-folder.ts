// A project's `coconut-data/`: its store, and beside that each chain's files, named `<chainId>.<extension>`.
import { randomUUID } from "node:crypto";
import { accessSync, constants, existsSync, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import type { ChainStore, Migration } from "@x/chain-store";
import { MASK, maskSecrets } from "@x/chain-store/secrets";
import { openSqliteStore } from "@x/chain-store/sqlite";
import { clip } from "@x/similarity";
import type { ChainFiles } from "../api.js";
import { isChainId } from "../chain/model.js";
import { ReasonerError } from "../errors.js";
import { migrated } from "../memory/migration.js";
import { realFolder } from "./git.js";

const codeOf = (error: unknown) => (error instanceof Error && "code" in error ? String(error.code) : String(error));

const refusal = (projectPath: string, fault: string) =>
  new ReasonerError(
    `projectPath: "${clip(projectPath, 200)}" ${fault}. Send the absolute path of an existing, writable folder.`,
  );

function dataFolder(projectPath: string): string {
  if (!isAbsolute(projectPath)) throw refusal(projectPath, "is relative");
  if (!realFolder(projectPath)) throw refusal(projectPath, "names no existing folder");
  return join(projectPath, "coconut-data");
}

/** Thoughts can hold secrets, so the folder is private and git-ignored before anything goes in it. */
function prepareFolder(folder: string): void {
  const ignoreFile = join(folder, ".gitignore");
  try {
    try {
      // Not recursive: a project that has been deleted must not be brought back.
      if (!realFolder(folder)) mkdirSync(folder, { mode: 0o700 });
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error; // Another process may make it at the same moment.
    }
    if (!lstatSync(ignoreFile, { throwIfNoEntry: false })) writeFileSync(ignoreFile, "*\n");
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw refusal(dirname(folder), `is not writable: cannot use its coconut-data folder (${codeOf(error)})`);
  }
}

async function extensionsOf(folder: string, chainId: string): Promise<string[]> {
  const names = isChainId(chainId) && existsSync(folder) ? await readdir(folder) : [];
  return names.filter((name) => name.startsWith(`${chainId}.`)).map((name) => name.slice(chainId.length + 1));
}

/** The files alone, for a project whose chains are stored elsewhere. */
export function projectFiles(projectPath: string): ChainFiles {
  const folder = dataFolder(projectPath);
  return {
    async write(chainId, extension, content) {
      if (!isChainId(chainId) || !/^[a-z]+(\.[a-z]+)?$/.test(extension)) {
        throw new ReasonerError("A file needs a chainId that a reply gave, and an extension of letters such as md.");
      }
      prepareFolder(folder);
      const path = join(folder, `${chainId}.${extension}`);
      // A rename never leaves half a file, and replaces a link instead of writing through it.
      const draft = `${path}.${randomUUID()}`;
      try {
        await writeFile(draft, content, { mode: 0o600 });
        await rename(draft, path);
      } finally {
        await rm(draft, { force: true });
      }
      return path;
    },

    async remove(chainId) {
      const own = await extensionsOf(folder, chainId);
      await Promise.all(own.map((extension) => rm(join(folder, `${chainId}.${extension}`), { force: true })));
    },
  };
}

/** The store, whose migration also takes a chain's secrets out of its decision record and exports in this project. */
export function maskingFiles(store: ChainStore, projectPath: string): ChainStore {
  const folder = dataFolder(projectPath);

  /** HTML and Mermaid escape a secret so that no rule knows it. They are removed, and can be exported again. */
  async function maskFile(chainId: string, extension: string): Promise<void> {
    const path = join(folder, `${chainId}.${extension}`);
    if (extension === "html" || extension === "mmd") await rm(path);
    else await projectFiles(projectPath).write(chainId, extension, await maskSecrets(await readFile(path, "utf8")));
  }

  const withFiles = (migration: Migration): Migration => ({
    ...migration,
    async upgrade(log, entries) {
      const upgraded = await migration.upgrade(log, entries);
      const extensions = JSON.stringify(upgraded.entries).includes(MASK) ? await extensionsOf(folder, log.id) : [];
      // A file that cannot be rewritten must not keep the store from opening.
      await Promise.allSettled(extensions.map((extension) => maskFile(log.id, extension)));
      return upgraded;
    },
  });
  return { ...store, migrate: (migration) => store.migrate(withFiles(migration)) };
}

/** With `create: false`, nothing is made until something is written. */
export function openProject(projectPath: string, { create = true } = {}): { store: ChainStore; files: ChainFiles } {
  const folder = dataFolder(projectPath);
  if (create) prepareFolder(folder);
  const files = { ...projectFiles(projectPath), storePath: join(folder, "chains.db") };
  const store = openSqliteStore(files.storePath, { onCreate: () => prepareFolder(folder) });
  return { store: migrated(maskingFiles(store, projectPath)), files };
}
