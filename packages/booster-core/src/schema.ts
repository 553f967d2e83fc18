import * as z from "zod";

export const MAX_MODEL_CALLS = 200;
export const MAX_CANDIDATES = 20;
export const MAX_ITEMS = 100;

const FRACTION = "send a fraction above 0 and up to 1, such as 0.3 for 30%";
const limit = (max: number, unit: string) => `the limit is ${max} ${unit}`;
const remark = z.string("send it as text").max(32_000, "the limit is 32,000 characters").trim();
const text = remark.min(1, "send some text");
const list = <Item extends z.ZodType>(item: Item) => z.array(item).max(MAX_ITEMS, limit(MAX_ITEMS, "items"));
const count = (max: number, unit: string, min = 1) => z.int().min(min).max(max, limit(max, unit));
const weight = z.number().min(0).max(10);
const iterations = count(100, "iterations");
const candidateCount = count(MAX_CANDIDATES, "candidates");
const sessionId = z.string().min(1).max(100);

export const DEFAULT_ITERATIONS = 8;
export const DEFAULT_MAX_SAMPLES = 16;
export const DEFAULT_DEADLINE_MS = 50_000;

/** `useSampling` is left out: it is on when there is a model. */
export const DEFAULT_CONFIG = {
  maxSteps: 16,
  numCandidates: 5,
  topM: 2,
  allowBacktrack: true,
  wRules: 0.6,
  wRedundancy: 0.25,
  wConsistency: 0.15,
  samplingMaxTokens: 2000,
  minImprovement: 0.01,
  beamWidth: 1,
  beamDepth: 2,
  llmMaxCalls: 8,
  resampleOnParseFailure: false,
  voiAlpha: 0.5,
  executeVerification: false,
};

/** Every key is optional and has no zod default, so that the engine can tell what the caller set. */
export const boosterConfig = z
  .strictObject({
    maxSteps: count(1000, "steps").describe("The session ends at this many steps"),
    numCandidates: candidateCount.describe("Candidate steps asked for in each iteration"),
    topM: candidateCount.describe("How many of the best candidates are kept and returned"),
    allowBacktrack: z.boolean().describe("Withdraw the last step when the model can only repeat itself after it"),
    wRules: weight.describe("Weight of brevity and concreteness"),
    wRedundancy: weight.describe("Weight of novelty against earlier steps"),
    wConsistency: weight.describe("Weight of consistency with the task, earlier steps and observations"),
    useSampling: z.boolean().describe("Ask the model for steps. On when a model is reachable"),
    samplingMaxTokens: count(200_000, "tokens").describe(
      "Token limit of a model call. Unless you set it, it doubles when a reply runs out before saying anything",
    ),
    minImprovement: weight.describe("A smaller gain in score is stagnation, which asks for different candidates"),
    beamWidth: count(8, "branches").describe("Branches that the beam looks ahead from. 1 turns the beam off"),
    beamDepth: count(8, "levels").describe("Steps in each branch of the beam"),
    llmMaxCalls: count(MAX_MODEL_CALLS, "model calls", 0).describe(
      "Hard cap on model attempts in the session, retries and beam included",
    ),
    resampleOnParseFailure: z.boolean().describe("Ask once more when a reply holds no step"),
    voiAlpha: weight.describe("Weight of information gain per cost"),
    executeVerification: z.boolean().describe("Record each step's outcomes in state.uncertainty. Never runs code"),
  })
  .partial();

const cost = z.number().positive().optional();

const isObject = (sent: unknown): sent is Record<string, unknown> => typeof sent === "object" && sent !== null;

/** Reads an object that was sent in another likely shape. The advertised schema stays the plain one. */
const reshaping = <Schema extends z.ZodType>(reshape: (sent: Record<string, unknown>) => unknown, schema: Schema) =>
  z.preprocess((sent) => (isObject(sent) ? reshape(sent) : sent), schema);

const hypothesis = reshaping(
  // Replies show a prior as `prob`, and an unknown key would be dropped without a word.
  (sent) => ({ name: sent.label ?? sent.text, prior: sent.prob ?? sent.probability, ...sent }),
  z.object({
    name: z.string("send a name").max(200, limit(200, "characters")).trim().min(1, "send a name"),
    prior: z.number().min(0).optional(),
    cost,
  }),
);

const outcomes = list(z.object({ label: text, prob: z.number().min(0).optional() }));

const candidate = reshaping(
  (sent) => sent.proposal ?? sent,
  z.object({
    text,
    rationale: remark.optional(),
    howToVerify: remark.optional(),
    verification: z.object({ outcomes: outcomes.optional(), cost }).optional(),
  }),
);

const observation = z.preprocess((sent) => (isObject(sent) ? JSON.stringify(sent) : sent), text);

const opening = { task: text, config: boosterConfig.optional(), seedHints: list(text).optional() };

const continuing = {
  overrideNumCandidates: candidateCount.optional(),
  addHints: list(text).optional(),
  addCalls: count(MAX_MODEL_CALLS, "model calls", 0).optional(),
};

export const solveInput = z.object({
  ...opening,
  iterations: iterations.optional(),
  sessionId: sessionId.optional().describe("To continue"),
});

export const startInput = z.object({
  ...opening,
  hypotheses: list(hypothesis).optional(),
  ordered: z.boolean().optional().describe("Bisect: oldest first, the last is bad"),
  flaky: z.boolean().optional().describe("A bad state fails only sometimes"),
  failureRate: z.number().gt(0, FRACTION).max(1, FRACTION).optional().describe("If known"),
  count: z
    .int()
    .min(2, "a search needs two or more hypotheses")
    .max(10_000, limit(10_000, "hypotheses"))
    .optional()
    .describe("Hypotheses 1 to N"),
});

export const sessionInput = z.object({ sessionId });

export const stepInput = z.object({
  sessionId,
  ...continuing,
  candidates: z.array(candidate).max(MAX_CANDIDATES, limit(MAX_CANDIDATES, "candidates")).optional(),
  observation: observation
    .optional()
    .describe('An outcome label, "ruled out: a, b", "confirmed: a", "good", "bad", "failed 1 of 20", "skip", "undo"'),
});

export const multiStepInput = z.object({ sessionId, iterations, ...continuing });

export const voteInput = z.object({
  task: text,
  maxSamples: count(MAX_MODEL_CALLS, "samples").optional(),
  sessionId: sessionId.optional().describe("To continue"),
});

export type ConfigInput = z.infer<typeof boosterConfig>;
export type HypothesisInput = z.infer<typeof hypothesis>;
export type CandidateInput = z.infer<typeof candidate>;
export type SolveInput = z.infer<typeof solveInput>;
export type StartInput = z.infer<typeof startInput>;
export type SessionInput = z.infer<typeof sessionInput>;
export type StepRequest = z.infer<typeof stepInput>;
/** An object, such as `{ runs, failures }`, is read as its text. */
export type StepInput = Omit<StepRequest, "observation"> & { observation?: string | object };
export type MultiStepInput = z.infer<typeof multiStepInput>;
export type VoteInput = z.infer<typeof voteInput>;
