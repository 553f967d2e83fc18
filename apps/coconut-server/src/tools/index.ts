import { branchTool } from "./branch.js";
import { coconutTools } from "./coconut.js";
import { recallTool } from "./recall.js";

export const tools = [...coconutTools, branchTool, recallTool];
