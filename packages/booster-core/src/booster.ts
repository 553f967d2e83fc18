import { createMemoryStore, withMigration } from "@x/chain-store";
import type * as z from "zod";
import type { BoosterOptions, Engine } from "./engine.js";
import { BoosterError } from "./errors.js";
import { multiStep, solve, start, step } from "./operations.js";
import { fit } from "./replies/fit.js";
import { viewOf } from "./replies/state.js";
import { summaryOf } from "./replies/summary.js";
import * as schema from "./schema.js";
import { openSession } from "./session/log.js";
import { MASK_STORED } from "./session/migrate.js";
import { createVault } from "./session/secrets.js";
import type { CallOptions } from "./types.js";
import { vote } from "./vote/index.js";

export type Booster = ReturnType<typeof createBooster>;

/** A default `solve` with a model stores about 20 KB, so the count binds first unless replies are very long. */
const SESSION_MEMORY = { maxLogs: 1_000, maxBytes: 64 * 2 ** 20 };
/** A longer timer would fire at once. */
const LONGEST_DEADLINE_MS = 2 ** 31 - 1;

export function createBooster(options: BoosterOptions = {}) {
  const { deadlineMs = schema.DEFAULT_DEADLINE_MS } = options;
  if (!(deadlineMs > 0)) throw new BoosterError(`deadlineMs must be above 0, not ${deadlineMs}.`);
  const vault = createVault();
  const engine: Engine = {
    ...options,
    sampler: options.sampler && vault.guard(options.sampler),
    provider: options.provider ?? "custom",
    store: withMigration(options.store ?? createMemoryStore(SESSION_MEMORY), MASK_STORED),
    checks: options.checks ?? [],
    deadlineMs: Math.min(deadlineMs, LONGEST_DEADLINE_MS),
    config: parseInput(schema.boosterConfig, options.config ?? {}),
    notes: options.notes ?? [],
  };
  const accept = <Output>(shape: z.ZodType<Output>, input: unknown) => vault.hide(parseInput(shape, input));
  const read = async (input: schema.SessionInput) =>
    (await openSession(engine, parseInput(schema.sessionInput, input).sessionId)).session;

  return {
    /** Starts a session, or continues one, and iterates until it has had `iterations` or a final step holds. */
    solve: async (input: schema.SolveInput, call: CallOptions = {}) =>
      solve(engine, await accept(schema.solveInput, input), call),
    start: async (input: schema.StartInput, _call?: CallOptions) =>
      start(engine, await accept(schema.startInput, input)),
    /** Records the observation, if any, and applies the best of the caller's, the model's or heuristic candidates. */
    step: async (input: schema.StepInput, call: CallOptions = {}) =>
      step(engine, await accept(schema.stepInput, input), call),
    multiStep: async (input: schema.MultiStepInput, call: CallOptions = {}) =>
      multiStep(engine, await accept(schema.multiStepInput, input), call),
    /** Samples whole solutions until more are unlikely to change the winner. */
    vote: async (input: schema.VoteInput, call: CallOptions = {}) =>
      fit(await vote(engine, await accept(schema.voteInput, input), call)),
    /** The whole session. It is shortened to what a client accepts, unless `whole` is set. */
    getState: async (input: schema.SessionInput, { whole = false }: CallOptions & { whole?: boolean } = {}) =>
      viewOf(engine, await read(input), whole),
    async summarize(input: schema.SessionInput, _call?: CallOptions) {
      const session = await read(input);
      return { sessionId: session.id, summary: summaryOf(session) };
    },
  };
}

/** Validates what a caller sent, and names each field that is wrong. */
function parseInput<Output>(shape: z.ZodType<Output>, input: unknown): Output {
  const result = shape.safeParse(input);
  // Through JSON, so that a key set to undefined is absent and cannot override a default.
  if (result.success) return JSON.parse(JSON.stringify(result.data));
  const problems = result.error.issues.map(({ path, message }) => `${path.join(".") || "input"}: ${message}`);
  throw new BoosterError(problems.slice(0, 5).join("; "));
}
