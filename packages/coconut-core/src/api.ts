import type { ChainStore } from "@x/chain-store";
import type { Check } from "@x/claims";
import type { ChainView } from "./chain/view.js";
import type {
  BranchReply,
  ChainPage,
  DeadEndPage,
  DecisionPage,
  Digest,
  Note,
  Recalled,
  SearchPage,
  Standing,
  ThoughtReply,
} from "./replies.js";
import type { BranchInput, InputType, ReasonerSettings, RecallInput, ThoughtInput } from "./schema.js";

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

export interface Question {
  message: string;
  inputType: InputType;
  options?: string[];
}

export interface ThinkOptions {
  /** Puts a question to the person, and gives their raw answer or `undefined`. */
  ask?(question: Question): Promise<unknown>;
  /** A call that is aborted before its turn stores nothing. */
  signal?: AbortSignal;
}

export interface PageInput {
  /** Lists the retracted notes, the most recently retracted first, in place of those that stand. */
  retracted?: boolean;
  /** 20 by default. */
  limit?: number;
  cursor?: string;
}

/** One connection's access to one project's chains. */
export interface Reasoner {
  think(input: ThoughtInput, options?: ThinkOptions): Promise<ThoughtReply>;
  branch(input: BranchInput): Promise<BranchReply>;
  resume(input?: Pick<RecallInput, "chainId">): Promise<Digest>;
  search(input: Pick<RecallInput, "query" | "chainId" | "cursor"> & { detailed?: boolean }): Promise<SearchPage>;
  /** Most recently changed first. With `needsAttention`, all those that are stuck, loop or wait for an answer. */
  list(input?: Pick<RecallInput, "cursor"> & { needsAttention?: boolean; detailed?: boolean }): Promise<ChainPage>;
  /** Newest first. */
  deadEnds(input?: PageInput): Promise<DeadEndPage>;
  /** The standing dead ends that a step would repeat: up to three, by a heuristic score. It stores nothing. */
  knownDeadEnds(step: string): Promise<Recalled[]>;
  /** A dead end or a decision by its id, whether or not it stands. */
  note(id: string): Promise<Note>;
  /** Stops a dead end or a decision from reaching agents. It is safe to repeat. */
  retract(id: string): Promise<Standing>;
  restore(id: string): Promise<Standing>;
  /** The conclusions of the project's chains, most recently changed first. */
  decisions(input?: PageInput): Promise<DecisionPage>;
  /** With no id, the chain that `resume` would pick. */
  get(chainId?: string): Promise<ChainView>;
  /** Removes a chain from the log, the index and its files, and tells whether it existed. */
  forget(chainId: string): Promise<boolean>;
}
