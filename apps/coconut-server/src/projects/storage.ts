import type { ChainStore } from "@x/chain-store";
import type { ChainFiles, Reasoner } from "@x/coconut-core";
import { lazy } from "@x/server-kit";
import type { Config } from "../config.js";

export interface Project {
  reasoner: Reasoner;
  store: ChainStore;
  /** Absent over HTTP, where nothing but the store is written. */
  files?: ChainFiles;
  /** It is the user's data folder, which holds chains of any project. */
  mixed?: boolean;
}

/** Every project that this process has open. */
export interface Storage {
  /** For an agent on this machine. */
  inFolder(folder: string, create: boolean): Promise<Project>;
  /** When several folders are open, the one that holds this chain. */
  holderOf(chainId: string): Promise<Project | undefined>;
  /** For the person who owns the data: nothing is hidden as mixed, and reading creates nothing. */
  inspect(folder: string): Promise<Project>;
  /** For callers over HTTP, who are strangers to each other. */
  hosted(scope: string, name: string): Promise<Project>;
  projectOfChain(scope: string, chainId: string): Promise<string | undefined>;
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** The engine and the database drivers load at the first call, not at start-up. */
export function createStorage(config: Config): Storage {
  const opened = lazy(async () => (await import("./open-storage.js")).openStorage(config));
  return {
    inFolder: async (folder, create) => (await opened()).inFolder(folder, create),
    holderOf: async (chainId) => (await opened()).holderOf(chainId),
    inspect: async (folder) => (await opened()).inspect(folder),
    hosted: async (scope, name) => (await opened()).hosted(scope, name),
    projectOfChain: async (scope, chainId) => (await opened()).projectOfChain(scope, chainId),
    ping: async () => (await opened()).ping(),
    close: async () => (await opened.ifStarted())?.close(),
  };
}
