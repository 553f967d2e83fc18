import type { ChainStore } from "@x/chain-store";
import type { ReasonerOptions } from "./api.js";
import type { Repository } from "./chain/repository.js";
import type { Connection } from "./routing/connection.js";
import type { ReasonerSettings } from "./schema.js";

/** What the parts of one reasoner share. */
export interface Engine {
  options: ReasonerOptions;
  settings: ReasonerSettings;
  store: ChainStore;
  chains: Repository;
  connection: Connection;
  now(): number;
  /** Runs `work` after every earlier call that could touch the same chain. */
  inTurn<Result>(chainId: string | undefined, work: () => Promise<Result>): Promise<Result>;
}
