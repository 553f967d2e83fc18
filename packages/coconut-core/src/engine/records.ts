// The files beside a chain: its decision record and its exports.
import type { ChainFiles } from "../api.js";
import { type Chain, isChainId } from "../chain/model.js";
import { viewOf } from "../chain/view.js";
import { REMINDER_INDEX } from "../memory/passage.js";
import type { Engine } from "./engine.js";

/** More reminders than one chain's dead ends will have given. */
const MAX_REMINDERS = 100_000;

export interface SavedFile {
  filePath: string;
  type: "database" | "markdown";
}

/** A chain's files lie beside the store that holds it. */
async function filesOf({ store, options }: Engine, chainId: string): Promise<ChainFiles | undefined> {
  if (!options.recallFrom?.length || (await store.info(chainId))) return options.files;
  for (const other of options.recallFrom) if (await other.store.info(chainId)) return other.files;
  return undefined;
}

/** Writes the decision record of a chain that has one. The chain is already stored, so a failure is only reported. */
export async function saveRecord(engine: Engine, chain: Chain, hasRecord = false) {
  const { renderRecord } = engine.options;
  const files = renderRecord && (hasRecord || chain.decision) && (await filesOf(engine, chain.id));
  if (!files) return {};
  try {
    const filePath = await files.write(chain.id, "md", await renderRecord(viewOf(chain)));
    const savedFiles: SavedFile[] = [{ filePath, type: "markdown" }];
    // A deletion removes the log and then the files. So either it will see this file, or this sees that the log is gone.
    if (await engine.memory.info(chain.id)) return { savedFiles };
    await files.remove(chain.id);
    return { failure: `Chain ${chain.id} has just been deleted, so no decision record is kept.` };
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return { failure: `The chain is stored, but its decision record was not written: ${cause}` };
  }
}

async function removeFiles({ options }: Engine, chainId: string): Promise<void> {
  for (const { files } of [options, ...(options.recallFrom ?? [])]) await files?.remove(chainId);
}

/** Removes a chain and every file that holds its words, and tells whether it existed. */
export async function forget(engine: Engine, chainId: string): Promise<boolean> {
  if (!isChainId(chainId)) return false;
  const existed = await engine.inTurn(chainId, async () => {
    engine.connection.visits.delete(chainId);
    // The log goes first: see `saveRecord`.
    return engine.chains.remove(chainId).finally(() => removeFiles(engine, chainId));
  });

  // The export of a chain that was reminded of one of its dead ends quotes it.
  const reminded = await engine.memory.search({ index: REMINDER_INDEX, terms: [chainId], limit: MAX_REMINDERS });
  for (const other of new Set(existed ? reminded.map(({ logId }) => logId) : [])) {
    await engine.inTurn(other, async () => {
      await removeFiles(engine, other);
      const chain = await engine.chains.find(other);
      if (chain) await saveRecord(engine, chain);
    });
  }
  return existed;
}
