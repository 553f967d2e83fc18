import type { Booster } from "@x/booster-core";
import type { Solver } from "@x/exact";

/** What the tools of one connection work with. */
export interface Dependencies {
  booster(): Promise<Booster>;
  solver(): Promise<Solver>;
  /** Writes a result where the caller asked, or throws. */
  saveOutput(outputPath: string, content: string): void;
  /** The caller came over HTTP. */
  isRemote: boolean;
}

export const readOnly = { annotations: { readOnlyHint: true, openWorldHint: false } };

/** For a tool that adds to a session, and may call a model: `openWorldHint` is true by default. */
export const sampling = {
  annotations: { destructiveHint: false },
  references: ["sessionId", "outputPath", "overrideNumCandidates"],
};
