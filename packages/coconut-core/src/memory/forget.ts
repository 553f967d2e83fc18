import { isChainId } from "../chain/model.js";
import type { Engine } from "../engine.js";
import { REMINDER_INDEX } from "./passage.js";
import { saveRecord } from "./record.js";

/** More reminders than one chain's dead ends will have given. */
const MAX_REMINDERS = 100_000;

async function removeFiles({ options }: Engine, chainId: string): Promise<void> {
  for (const { files } of [options, ...(options.recallFrom ?? [])]) await files?.remove(chainId);
}

/** Removes a chain and every file that holds its words, and tells whether it existed. */
export async function forget(engine: Engine, chainId: string): Promise<boolean> {
  if (!isChainId(chainId)) return false;
  const existed = await engine.inTurn(chainId, async () => {
    engine.connection.drop(chainId);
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
