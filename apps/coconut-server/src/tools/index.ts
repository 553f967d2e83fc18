import { branchTool } from "./branch.js";
import { coconutTools } from "./coconut.js";
import { recallTool } from "./recall.js";

export const tools = [...coconutTools("Absolute; remembered"), branchTool, recallTool];

/** A remote server cannot tell from a path which repository is meant, so it asks for what all clones have in common. */
export const hostedTools = () => [...coconutTools("Git remote URL, else a name"), branchTool, recallTool];
