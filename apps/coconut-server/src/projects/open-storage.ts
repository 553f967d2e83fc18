import type { ChainStore } from "@x/chain-store";
import { type ChainFiles, createReasoner, type ReasonerOptions } from "@x/coconut-core";
import {
  cameWithClone,
  type Identity,
  identityOf,
  identityOfHosted,
  type Location,
  projectFiles,
  realFolder,
  superprojectsOf,
} from "@x/coconut-core/project";
import { messageOf } from "@x/server-kit";
import { LRUCache } from "lru-cache";
import { renderAs } from "../formats.js";
import { keepHeapSmall } from "../heap.js";
import { copyChains } from "./copy.js";
import { type Notify, userDataFolder } from "./locate.js";
import type { Settings } from "./settings.js";
import { type Names, sharedScope } from "./shared-store.js";
import type { Project, Storage } from "./storage.js";
import type { Stores } from "./stores.js";
import { thisProcess } from "./writer.js";

/** These caches only save reads: whatever leaves them is read again from the store. */
const MAX_HOSTED_PROJECTS = 64;
const MAX_KNOWN_CHAINS = 10_000;

const DEFAULT_PROJECT_NAME = "default";
/** In a shared store, the name for chains of no known project. No folder or caller can have it. */
const NO_PROJECT = "/";

interface Memory {
  store: ChainStore;
  files?: ChainFiles;
}
type Memories = [Memory, ...Memory[]];

export function openStorage(settings: Settings, stores: Stores, warn: Notify): Storage {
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

  async function inFolder(folder: string, create = false): Promise<Memory> {
    const known = folders.get(folder);
    if (known) return known;
    const { store, storePath } = await stores.inFolder(folder, create);
    const memory = { store, files: { ...projectFiles(folder), storePath } };
    folders.set(folder, memory);
    return memory;
  }

  /** Copies a worktree's chains to where they outlive it. It stays a memory, so that a deletion reaches it too. */
  async function rescue(worktree: string, home: Memory): Promise<Memory[]> {
    const report = (error: unknown) => warn(`The chains in ${worktree} were not copied: ${messageOf(error)}`);
    // A stranger's branch may hold a committed store, which must not become part of the user's own.
    if (cameWithClone(worktree)) return [];
    try {
      const memory = await inFolder(worktree);
      await memory.store.list({ limit: 1 });
      await copyChains(memory.store, [home.store], { compare: false }).catch(report);
      return [memory];
    } catch (error) {
      report(error);
      return [];
    }
  }

  async function onDisk({ folder, parent, worktrees, checkout }: Location, create: boolean): Promise<Memories> {
    const memories: Memories = [await inFolder(folder, create)];
    if (parent) memories.push(await inFolder(parent));
    for (const outer of superprojectsOf(checkout)) memories.push(await inFolder(outer));
    const home = await inFolder(parent ?? folder);
    for (const worktree of worktrees) memories.push(...(await rescue(worktree, home)));
    return memories;
  }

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
