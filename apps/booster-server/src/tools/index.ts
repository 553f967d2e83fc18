import { computeTool } from "./compute.js";
import { getStateTool } from "./get-state.js";
import { multiStepTool } from "./multi-step.js";
import { solveTextTool, solveTool } from "./solve.js";
import { startTool } from "./start.js";
import { stepTool } from "./step.js";
import { summarizeTool } from "./summarize.js";
import { usageTool } from "./usage.js";
import { voteTool } from "./vote.js";

export const tools = [
  solveTool,
  solveTextTool,
  startTool,
  stepTool,
  multiStepTool,
  getStateTool,
  summarizeTool,
  voteTool,
  computeTool,
  usageTool,
];
