import type { ChainStore } from "@x/chain-store";
import type { LRUCache } from "lru-cache";
import type { ReasonerOptions } from "./api.js";
import type { Repository } from "./chain/repository.js";
import type { Connection } from "./connection.js";
import type { ReasonerSettings } from "./schema.js";

/** What the parts of one reasoner share. */
export interface Engine {
  options: ReasonerOptions;
  settings: ReasonerSettings;
  /** Where new chains go. */
  store: ChainStore;
  /** That store and those of `recallFrom`, as one. */
  memory: ChainStore;
  chains: Repository;
  connection: Connection;
  /** The version at which each chain was last resumed. Its caller has forgotten the reminders up to there. */
  resumedAt: LRUCache<string, number>;
  now(): number;
  /** Runs `work` after every earlier call that could touch the same chain. */
  inTurn<Result>(chainId: string | undefined, work: () => Promise<Result>): Promise<Result>;
}
