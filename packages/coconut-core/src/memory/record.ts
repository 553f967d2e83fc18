import type { ReasonerOptions } from "../api.js";
import type { Chain } from "../chain/model.js";
import { viewOf } from "../chain-view.js";
import type { SavedFile } from "../replies.js";

export interface Saved {
  savedFiles: SavedFile[];
  /** Why the record could not be written. */
  failure?: string;
}

/** Writes the decision record of a concluded chain. The chain is already stored, so a failure here is only reported. */
export async function saveRecord({ files, renderRecord }: ReasonerOptions, chain: Chain): Promise<Saved> {
  if (!files || !renderRecord || !chain.conclusion) return { savedFiles: [] };
  try {
    const filePath = await files.write(chain.id, "md", await renderRecord(viewOf(chain)));
    return { savedFiles: [{ filePath, type: "markdown" }] };
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return { savedFiles: [], failure: `The chain is stored, but its decision record was not written: ${cause}` };
  }
}
