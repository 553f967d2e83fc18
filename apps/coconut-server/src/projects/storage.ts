import type { ChainStore } from "@x/chain-store";
import type { ChainFiles, Reasoner } from "@x/coconut-core";
import type { Location } from "@x/coconut-core/project";

export interface Project {
  reasoner: Reasoner;
  /** New chains go to the first. The others are remembered too. */
  stores: [ChainStore, ...ChainStore[]];
  /** Absent over HTTP, where nothing but the store is written. */
  files?: ChainFiles;
  /** It is the user's data folder, which holds chains of any project. */
  mixed?: boolean;
}

/** Every project that this process has open. */
export interface Storage {
  /** For an agent on this machine. With `writes`, a folder that cannot be written is refused. */
  at(location: Location, writes: boolean): Promise<Project>;
  /** When several folders are open, the one that holds this chain. */
  holderOf(chainId: string): Promise<Project | undefined>;
  /** For the person who owns the data: nothing is hidden as mixed. */
  inspect(location: Location): Promise<Project>;
  /** For callers over HTTP, who are strangers to each other. Nothing is remembered, so a chain's id finds its project. */
  hosted(scope: string, call: { projectPath?: string; chainId?: string }): Promise<Project>;
}
