import type { ChainFiles } from "../api.js";
import { type Chain, decidingThought } from "../chain/model.js";
import { viewOf } from "../chain/view.js";
import type { Engine } from "../engine.js";
import type { SavedFile } from "../replies.js";

export interface Saved {
  savedFiles: SavedFile[];
  /** Why the record could not be written. */
  failure?: string;
}

/** A chain's files lie beside the store that holds it. */
async function filesOf({ store, options }: Engine, chainId: string): Promise<ChainFiles | undefined> {
  if (!options.recallFrom?.length || (await store.info(chainId))) return options.files;
  for (const other of options.recallFrom) if (await other.store.info(chainId)) return other.files;
  return undefined;
}

/** Writes the decision record of a chain that has one. The chain is already stored, so a failure is only reported. */
export async function saveRecord(engine: Engine, chain: Chain, hasRecord = false): Promise<Saved> {
  const { renderRecord } = engine.options;
  const files = renderRecord && (hasRecord || decidingThought(chain)) && (await filesOf(engine, chain.id));
  if (!files) return { savedFiles: [] };
  try {
    const filePath = await files.write(chain.id, "md", await renderRecord(viewOf(chain)));
    // A deletion removes the log and then the files. So either it will see this file, or this sees that the log is gone.
    if (await engine.memory.info(chain.id)) return { savedFiles: [{ filePath, type: "markdown" }] };
    await files.remove(chain.id);
    return { savedFiles: [], failure: `Chain ${chain.id} has just been deleted, so no decision record is kept.` };
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return { savedFiles: [], failure: `The chain is stored, but its decision record was not written: ${cause}` };
  }
}
