import { type ChainStore, type Migration, withMigration } from "@x/chain-store";
import { KIND } from "../chain/label.js";

/** The work is loaded only where there is some, since a hook asks at every prompt. */
const MIGRATION: Migration = {
  kind: KIND,
  upgrade: async (log, entries) => (await import("./upgrade.js")).upgradeChain(log, entries),
};

/** The store, with the chains of earlier releases migrated before its first call. A read-only one refuses them. */
export const migrated = (store: ChainStore): ChainStore => withMigration(store, MIGRATION);
