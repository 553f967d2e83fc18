import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { createReasoner, type ReasonerOptions } from "@x/coconut-core";
import { openProject, projectFiles } from "@x/coconut-core/project";
import { lazy } from "@x/server-kit";
import { postgresSpaces, sqliteSpaces } from "@x/server-kit/spaces";
import { LRUCache } from "lru-cache";
import type { Config } from "../config.js";
import { renderAs } from "../formats.js";
import { keepHeapSmall } from "../heap.js";
import { ensureUserDataFolder, projectNameOf, userDataFolder } from "./locate.js";
import { projectOfChain, sharedStore } from "./shared-store.js";
import type { Project, Storage } from "./storage.js";
import { thisProcess } from "./writer.js";

/** These caches only save reads: whatever leaves them is read again from the store. */
const MAX_HOSTED_PROJECTS = 64;
const MAX_KNOWN_CHAINS = 10_000;

/** In a shared store, the name for chains of no known project. No folder or caller can have it. */
const NO_PROJECT = "/";

/** Two spellings of one folder are one project. A bad path is left for the engine to refuse. */
const canonical = (folder: string): string =>
  isAbsolute(folder) && existsSync(folder) ? realpathSync(folder) : folder;

export function openStorage(config: Config): Storage {
  if (config.http === undefined) keepHeapSmall();
  const folders = new Map<string, Project>();
  const hosted = new LRUCache<string, Project>({ max: MAX_HOSTED_PROJECTS });
  const knownChains = new LRUCache<string, string>({ max: MAX_KNOWN_CHAINS });
  const spaces = lazy(() => {
    if (config.databaseUrl) return postgresSpaces(config.databaseUrl);
    const root = config.projectPath ?? ensureUserDataFolder();
    return sqliteSpaces(join(root, "coconut-data"), () => openProject(root));
  });

  function project(options: ReasonerOptions & Pick<Project, "store">): Project {
    const reasoner = createReasoner({ ...config, ...options, renderRecord: (chain) => renderAs(chain, "markdown") });
    return { reasoner, store: options.store, files: options.files, mixed: options.mixedProjects };
  }

  async function inFolder(folder: string, { create = false, asOwner = false }): Promise<Project> {
    const key = canonical(folder);
    const known = folders.get(key);
    if (known) return known;
    const mixed = !config.projectName && key === canonical(userDataFolder());
    const name = config.projectName ?? (mixed ? NO_PROJECT : projectNameOf(key));
    const place =
      config.databaseUrl || config.projectName
        ? { files: projectFiles(folder), store: sharedStore(await spaces(), config.scope, name) }
        : openProject(folder, { create });
    const opened = project({ ...place, writer: thisProcess, mixedProjects: mixed && !asOwner });
    folders.set(key, opened);
    return opened;
  }

  return {
    inFolder: (folder, create) => inFolder(folder, { create }),
    inspect: (folder) => inFolder(folder, { asOwner: true }),

    async holderOf(chainId) {
      for (const open of folders.size > 1 ? folders.values() : []) {
        // A damaged project is reported to its own calls, and must not stop the others.
        if (await open.store.info(chainId).catch(() => undefined)) return open;
      }
      return undefined;
    },

    async hosted(scope, name) {
      const all = await spaces();
      const key = JSON.stringify([scope, name]);
      const opened = hosted.get(key) ?? project({ store: sharedStore(all, scope, name), requireChainId: true });
      hosted.set(key, opened);
      return opened;
    },

    async projectOfChain(scope, chainId) {
      const key = JSON.stringify([scope, chainId]);
      const name = knownChains.get(key) ?? (await projectOfChain(await spaces(), scope, chainId));
      knownChains.set(key, name);
      return name;
    },

    ping: async () => (await spaces()).ping(),

    async close() {
      for (const { store } of folders.values()) await store.close();
      await (await spaces.ifStarted())?.close();
    },
  };
}
