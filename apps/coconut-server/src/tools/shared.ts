import { type ToolResult, textResult } from "@x/server-kit";
import * as z from "zod";
import type { Ask } from "../ask.js";
import type { ChooseProject } from "../projects.js";

/** What the tools of one connection work with. */
export interface Dependencies {
  chooseProject: ChooseProject;
  ask: Ask;
}

export const projectPath = z.string().trim().max(4_096, "is over the limit of 4,096 characters").optional();

/** Optional arguments that name something, where 0 and "null" mean none. */
export const references = [
  "thoughtNumber",
  "totalThoughts",
  "revisesThought",
  "branchFromThought",
  "dependsOn",
  "branchId",
  "otherBranchId",
  "chainId",
  "projectPath",
  "cursor",
  "id",
];

/** Every tool adds to the record, and none removes from it or reaches beyond it. */
export const annotations = { destructiveHint: false, openWorldHint: false };

/** Claude Code hides a tool behind a search unless it has this, and an agent that has forgotten does not search. */
export const alwaysLoad = { "anthropic/alwaysLoad": true };

export const withNotices = (result: ToolResult, notices: string[]): ToolResult => ({
  ...result,
  content: [...result.content, ...textResult(...notices).content],
});
