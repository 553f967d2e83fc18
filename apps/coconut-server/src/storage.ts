import type { ChainStore } from "@x/chain-store";
import { type ChainFiles, createReasoner, type Reasoner, type ReasonerOptions } from "@x/coconut-core";
import {
  type Identity,
  identityOf,
  identityOfHosted,
  type Location,
  type Memories,
  type Memory,
  maskingFiles,
  memoriesAt,
  type Names,
  projectFiles,
  realFolder,
  sharedScope,
  thisProcess,
} from "@x/coconut-core/project";
import { messageOf, type ServerSettings } from "@x/server-kit";
import { LRUCache } from "lru-cache";
import { renderAs } from "./formats.js";
import { keepHeapSmall } from "./heap.js";
import { type Notify, userDataFolder } from "./locate.js";
import type { Stores } from "./stores.js";

/** These caches only save reads: whatever leaves them is read again from the store. */
const MAX_HOSTED_PROJECTS = 64;
const MAX_KNOWN_CHAINS = 10_000;

const DEFAULT_PROJECT_NAME = "default";
/** In a shared store, the name for chains of no known project. No folder or caller can have it. */
const NO_PROJECT = "/";

type Settings = ReasonerOptions & ServerSettings & { projectName?: string };

export interface Project {
  reasoner: Reasoner;
  /** New chains go to the first. The others are remembered too. */
  stores: [ChainStore, ...ChainStore[]];
  /** Absent over HTTP, where nothing but the store is written. */
  files?: ChainFiles;
  /** It is the user's data folder, which holds chains of any project. */
  mixed?: boolean;
}

function project([own, ...recallFrom]: Memories, options: ReasonerOptions): Project {
  const renderRecord: ReasonerOptions["renderRecord"] = (chain) => renderAs(chain, "markdown");
  const reasoner = createReasoner({ ...options, ...own, recallFrom, renderRecord });
  const stores: Project["stores"] = [own.store, ...recallFrom.map(({ store }) => store)];
  return { reasoner, stores, files: own.files, mixed: options.mixedProjects };
}

export type Storage = ReturnType<typeof openStorage>;

/** Every project that this process has open. */
export function openStorage(settings: Settings, stores: Stores, warn: Notify) {
  if (settings.http === undefined) keepHeapSmall();
  const folders = new Map<string, Memory>();
  const local = new Map<string, Project>();
  const remote = new LRUCache<string, Project>({ max: MAX_HOSTED_PROJECTS });
  const knownChains = new LRUCache<string, Names>({ max: MAX_KNOWN_CHAINS });
  const isNear = ["127.0.0.1", "localhost", "::1"].includes(settings.host) && !settings.allowedHosts;

  async function inFolder(folder: string, create: boolean): Promise<Memory> {
    const memory = folders.get(folder) ?? (await stores.inFolder(folder, create));
    folders.set(folder, memory);
    return memory;
  }

  const onDisk = (location: Location, create: boolean) =>
    memoriesAt(location, {
      open: (folder) => inFolder(folder, create && folder === location.folder),
      onCopyFailed: (worktree, error) => warn(`The chains in ${worktree} were not copied: ${messageOf(error)}`),
      variables: process.env,
    });

  async function inSharedStore(identity: Identity, folder: string, files: ChainFiles): Promise<Memories> {
    const spaces = await stores.shared();
    const scope = sharedScope({ space: (name) => maskingFiles(spaces.space(name), folder) }, settings.scope);
    const [store, ...others] = scope.storesOf(await scope.namesOf(identity), identity);
    return [{ store, files }, ...others.map((other) => ({ store: other, files }))];
  }

  /** With `create`, a folder that cannot be written is refused. From its owner, nothing is hidden as mixed. */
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
        ? await inSharedStore(name ? { name } : identityOf(location), folder, files)
        : await onDisk(location, create);
    const opened = project(memories, { ...settings, writer: thisProcess, mixedProjects: mixed && !asOwner });
    local.set(folder, opened);
    return opened;
  }

  /** When several folders are open, the one that holds this chain. */
  async function holderOf(chainId: string): Promise<Project | undefined> {
    // Its own project comes before one that only remembers it.
    const open = local.size > 1 ? [...local.values()].sort((a, b) => a.stores.length - b.stores.length) : [];
    for (const candidate of open) {
      // A damaged project is reported to its own calls, and must not stop the others.
      const held = await Promise.all(candidate.stores.map((store) => store.info(chainId).catch(() => undefined)));
      if (held.some(Boolean)) return candidate;
    }
    return undefined;
  }

  /** For callers over HTTP, who are strangers to each other. Nothing is remembered, so a chain's id finds its project. */
  async function hosted(scopeName: string, projectPath?: string, chainId?: string): Promise<Project> {
    const scope = sharedScope(await stores.shared(), scopeName);
    const chainKey = JSON.stringify([scopeName, chainId]);
    const ofChain = chainId ? (knownChains.get(chainKey) ?? (await scope.namesOfChain(chainId))) : undefined;
    knownChains.set(chainKey, ofChain);
    const identity = projectPath
      ? identityOfHosted(projectPath, isNear)
      : { name: settings.projectName ?? DEFAULT_PROJECT_NAME };
    const names = ofChain ?? (await scope.namesOf(identity));

    const key = JSON.stringify([scopeName, ...names]);
    const known = remote.get(key);
    if (known) return known;
    const [store, ...others] = scope.storesOf(names, ofChain ? undefined : identity);
    const opened = project([{ store }, ...others.map((other) => ({ store: other }))], {
      ...settings,
      requireChainId: true,
    });
    remote.set(key, opened);
    return opened;
  }

  return { at, holderOf, hosted };
}
