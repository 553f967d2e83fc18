import type { Booster } from "@x/booster-core";
import type { Solver } from "@x/exact";
import type { SaveOutput } from "../output.js";

/** What the tools of one connection work with. */
export interface Dependencies {
  booster(): Promise<Booster>;
  solver(): Promise<Solver>;
  saveOutput: SaveOutput;
  /** The caller came over HTTP. */
  isRemote: boolean;
}
