import type { ChainStore } from "@x/chain-store";
import type { Check } from "@x/claims";
import type { ChainView } from "./chain/view.js";
import type { ReasonerSettings } from "./schema.js";

/** Where a chain's decision record and exports go. */
export interface ChainFiles {
  /** The database file, when there is one. */
  storePath?: string;
  /** Replaces the chain's file with that extension (`md`, not `.md`), and returns its path. */
  write(chainId: string, extension: string, content: string): Promise<string>;
  remove(chainId: string): Promise<void>;
}

/** Tells processes apart, so that a restarted one can adopt a chain and a second window cannot. */
export interface Writer {
  id: string;
  isAlive(id: string): boolean;
}

export interface ReasonerOptions extends Partial<ReasonerSettings> {
  /** In memory by default. */
  store?: ChainStore;
  files?: ChainFiles;
  /** Further memories, such as a repository's for one of its folders. Their chains stay there; new ones go to `store`. */
  recallFrom?: { store: ChainStore; files?: ChainFiles }[];
  /** Makes the Markdown that is written to `files` when a chain concludes. */
  renderRecord?(chain: ChainView): string | Promise<string>;
  /** Run on each thought, beside the built-in claim checks. */
  checks?: Check[];
  /** The store holds several projects, so nothing in it is recalled, searched, listed or resumed without a `chainId`. */
  mixedProjects?: boolean;
  /** Callers are strangers to each other: none has a latest chain, and different chains run concurrently. */
  requireChainId?: boolean;
  writer?: Writer;
  now?(): number;
}
