import { type ChainFiles, createReasoner, type ReasonerOptions } from "@x/coconut-core";
import {
  type Identity,
  identityOf,
  identityOfHosted,
  type Location,
  type Memories,
  type Memory,
  memoriesAt,
  type Names,
  projectFiles,
  realFolder,
  sharedScope,
  thisProcess,
} from "@x/coconut-core/project";
import { messageOf } from "@x/server-kit";
import { LRUCache } from "lru-cache";
import type { Config } from "./config.js";
import { renderAs } from "./formats.js";
import { keepHeapSmall } from "./heap.js";
import { type Notify, userDataFolder } from "./locate.js";
import type { Project, Storage } from "./projects.js";
import type { Stores } from "./stores.js";

/** These caches only save reads: whatever leaves them is read again from the store. */
const MAX_HOSTED_PROJECTS = 64;
const MAX_KNOWN_CHAINS = 10_000;

const DEFAULT_PROJECT_NAME = "default";
/** In a shared store, the name for chains of no known project. No folder or caller can have it. */
const NO_PROJECT = "/";

export function openStorage(settings: Config, stores: Stores, warn: Notify): Storage {
  if (settings.http === undefined) keepHeapSmall();
  const folders = new Map<string, Memory>();
  const local = new Map<string, Project>();
  const hosted = new LRUCache<string, Project>({ max: MAX_HOSTED_PROJECTS });
  const knownChains = new LRUCache<string, Names>({ max: MAX_KNOWN_CHAINS });
  const isNear = ["127.0.0.1", "localhost", "::1"].includes(settings.host) && !settings.allowedHosts;

  function project([own, ...recallFrom]: Memories, options: ReasonerOptions): Project {
    const renderRecord: ReasonerOptions["renderRecord"] = (chain) => renderAs(chain, "markdown");
    return {
      reasoner: createReasoner({ ...settings, ...options, ...own, recallFrom, renderRecord }),
      stores: [own.store, ...recallFrom.map(({ store }) => store)],
      files: own.files,
      mixed: options.mixedProjects,
    };
  }

  async function inFolder(folder: string, create: boolean): Promise<Memory> {
    const known = folders.get(folder);
    if (known) return known;
    const { store, storePath } = await stores.inFolder(folder, create);
    const memory = { store, files: { ...projectFiles(folder), storePath } };
    folders.set(folder, memory);
    return memory;
  }

  const onDisk = (location: Location, create: boolean) =>
    memoriesAt(location, {
      open: (folder) => inFolder(folder, create && folder === location.folder),
      onCopyFailed: (worktree, error) => warn(`The chains in ${worktree} were not copied: ${messageOf(error)}`),
      variables: process.env,
    });

  async function inSharedStore(identity: Identity, files: ChainFiles): Promise<Memories> {
    const scope = sharedScope(await stores.shared(), settings.scope);
    const [store, ...others] = scope.storesOf(await scope.namesOf(identity), identity);
    return [{ store, files }, ...others.map((other) => ({ store: other, files }))];
  }

  async function at(location: Location, { create = false, asOwner = false }): Promise<Project> {
    const { folder } = location;
    // Before the cache: a folder that has been renamed since must be refused, not read as empty.
    const files = projectFiles(folder);
    const known = local.get(folder);
    if (known) return known;
    const mixed = !settings.projectName && folder === (realFolder(userDataFolder()) ?? userDataFolder());
    const name = settings.projectName ?? (mixed ? NO_PROJECT : undefined);
    const memories =
      settings.databaseUrl || settings.projectName
        ? await inSharedStore(name ? { name } : identityOf(location), files)
        : await onDisk(location, create);
    const opened = project(memories, { writer: thisProcess, mixedProjects: mixed && !asOwner });
    local.set(folder, opened);
    return opened;
  }

  return {
    at: (location, create) => at(location, { create }),
    inspect: (location) => at(location, { asOwner: true }),

    async holderOf(chainId) {
      // Its own project comes before one that only remembers it.
      const open = local.size > 1 ? [...local.values()].sort((a, b) => a.stores.length - b.stores.length) : [];
      for (const candidate of open) {
        // A damaged project is reported to its own calls, and must not stop the others.
        const held = await Promise.all(candidate.stores.map((store) => store.info(chainId).catch(() => undefined)));
        if (held.some(Boolean)) return candidate;
      }
      return undefined;
    },

    async hosted(scopeName, { projectPath, chainId }) {
      const scope = sharedScope(await stores.shared(), scopeName);
      const chainKey = JSON.stringify([scopeName, chainId]);
      const ofChain = chainId ? (knownChains.get(chainKey) ?? (await scope.namesOfChain(chainId))) : undefined;
      knownChains.set(chainKey, ofChain);
      const identity = projectPath
        ? identityOfHosted(projectPath, isNear)
        : { name: settings.projectName ?? DEFAULT_PROJECT_NAME };
      const names = ofChain ?? (await scope.namesOf(identity));

      const key = JSON.stringify([scopeName, ...names]);
      const known = hosted.get(key);
      if (known) return known;
      const [store, ...others] = scope.storesOf(names, ofChain ? undefined : identity);
      const opened = project([{ store }, ...others.map((other) => ({ store: other }))], { requireChainId: true });
      hosted.set(key, opened);
      return opened;
    },
  };
}
