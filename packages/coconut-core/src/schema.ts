import * as z from "zod";

const MAX_ITEMS = 100;

// The number is spelled out: `toLocaleString` would add 15 ms to every start, to load its locale data.
const text = z.string().max(32_000, "is over the limit of 32,000 characters");
const branchName = z.string().max(200, "is over the limit of 200 characters");
const list = <Item extends z.ZodType>(item: Item) =>
  z.array(item).max(MAX_ITEMS, `is over the limit of ${MAX_ITEMS} items`);
const chainId = z.string().trim().toLowerCase();
const thoughtNumber = z.int().min(1, "must be 1 or more");

// Every description is paid for in each client's context, so only what a name leaves unsaid has one.
export const thoughtInput = z.object({
  thought: text.refine((value) => value.trim() !== "", "is empty; send the text of this step"),
  thoughtNumber: thoughtNumber.optional().describe("1 starts a chain"),
  totalThoughts: thoughtNumber.optional(),
  nextThoughtNeeded: z.boolean().optional().describe("false concludes"),
  needsMoreThoughts: z.boolean().optional(),
  chainId: chainId.optional().describe("From the last reply"),
  isRevision: z.boolean().optional(),
  revisesThought: thoughtNumber.optional().describe("Supersedes it, or retracts a dead end"),
  branchFromThought: thoughtNumber.optional(),
  branchId: branchName.optional().describe("A new name forks; omit to stay in the current branch"),
  deadEnd: z.boolean().optional().describe("This thought says what was tried and failed"),
  dependsOn: list(thoughtNumber).optional().describe("Thoughts this rests on"),
  score: z.number().min(0, "must be from 0 to 10").max(10, "must be from 0 to 10").optional().describe("Confidence"),
  problemStatus: text.optional().describe('"stuck: why" flags it for the user'),
  inputType: z
    .enum(["none", "text", "boolean", "options", "number_array"])
    .optional()
    .describe("Ask the user this thought"),
  options: list(text).optional(),
  answer: text.optional().describe("The user's answer"),
  numberArray: list(z.number()).optional(),
});

export const branchInput = z.object({
  action: z.enum(["list", "switch", "compare", "merge", "abandon"]),
  branchId: branchName.optional(),
  otherBranchId: branchName.optional().describe("To compare with or merge into"),
  reason: text.optional(),
  chainId: chainId.optional(),
});

export const recallInput = z.object({
  action: z.enum(["resume", "search", "list", "export", "dead-ends", "retract", "restore"]),
  id: z.string().trim().toLowerCase().optional(),
  query: text.optional(),
  format: z.enum(["json", "markdown", "html", "mermaid"]).optional(),
  chainId: chainId.optional(),
  cursor: z.string().optional(),
});

export const reasonerSettings = z.object({
  similarityAlgorithm: z
    .enum(["levenshtein", "jaccard", "cosine"])
    .default("levenshtein")
    .describe("How look-alike thoughts are found"),
  cycleDetectionThreshold: z.number().min(0).max(1).default(0.8).describe("Similarity at which thoughts look alike"),
  loopWarnings: z.boolean().default(true).describe("Whether thoughts that go round in circles get a warning"),
  reflectionInterval: z.int().min(0).default(3).describe("Thoughts between reflections; 0 is off"),
  maxBranches: z.int().min(1).default(10).describe("Branches open at once, besides main"),
  maxHistorySize: z.int().min(1).default(1000).describe("How far back cycles are looked for; it never deletes"),
});

export type ThoughtInput = z.infer<typeof thoughtInput>;
export type BranchInput = z.infer<typeof branchInput>;
export type RecallInput = z.infer<typeof recallInput>;
export type ReasonerSettings = z.infer<typeof reasonerSettings>;
export type InputType = Exclude<ThoughtInput["inputType"], "none" | undefined>;
