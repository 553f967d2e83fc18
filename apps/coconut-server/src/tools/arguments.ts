import * as z from "zod";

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
