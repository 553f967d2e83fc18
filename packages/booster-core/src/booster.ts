import { createMemoryStore, withMigration } from "@x/chain-store";
import type * as z from "zod";
import type { BoosterOptions, Engine } from "./engine.js";
import { BoosterError } from "./errors.js";
import { parseInput } from "./input.js";
import { multiStep, solve, start, step } from "./operations.js";
import { fit } from "./replies/fit.js";
import { arbiterPicks } from "./replies/picks.js";
import { viewOf } from "./replies/state.js";
import { summaryOf } from "./replies/summary.js";
import * as schema from "./schema.js";
import { SessionLog } from "./session/log.js";
import { MASK_STORED } from "./session/migrate.js";
import { createVault } from "./session/secrets.js";
import type * as types from "./types.js";
import { vote } from "./vote/index.js";

type Operation<Input, Result, Options = types.CallOptions> = (input: Input, options?: Options) => Promise<Result>;

export interface Booster {
  /** Starts a session, or continues one, and iterates until it has had `iterations` or a final step holds. */
  solve: Operation<schema.SolveInput, types.SolveResult>;
  start: Operation<schema.StartInput, types.StartResult>;
  /** Records the observation, if any, and applies the best of the caller's, the model's or heuristic candidates. */
  step: Operation<schema.StepInput, types.StepResult>;
  multiStep: Operation<schema.MultiStepInput, types.MultiStepResult>;
  /** The whole session. It is shortened to what a client accepts, unless `whole` is set. */
  getState: Operation<schema.SessionInput, types.SessionView, types.CallOptions & { whole?: boolean }>;
  summarize: Operation<schema.SessionInput, types.SummaryResult>;
  /** Samples whole solutions until more are unlikely to change the winner. */
  vote: Operation<schema.VoteInput, types.VoteResult>;
}

/** A default `solve` with a model stores about 20 KB, so the count binds first unless replies are very long. */
const SESSION_MEMORY = { maxLogs: 1_000, maxBytes: 64 * 2 ** 20 };
/** A longer timer would fire at once. */
const LONGEST_DEADLINE_MS = 2 ** 31 - 1;

export function createBooster(options: BoosterOptions = {}): Booster {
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
  const accept = <Schema extends z.ZodType>(shape: Schema, input: unknown) => vault.hide(parseInput(shape, input));
  const read = async (input: schema.SessionInput) =>
    (await SessionLog.open(engine, parseInput(schema.sessionInput, input).sessionId)).session;

  return {
    solve: async (input, call = {}) => solve(engine, await accept(schema.solveInput, input), call),
    start: async (input) => start(engine, await accept(schema.startInput, input)),
    step: async (input, call = {}) => step(engine, await accept(schema.stepInput, input), call),
    multiStep: async (input, call = {}) => multiStep(engine, await accept(schema.multiStepInput, input), call),
    vote: async (input, call = {}) => fit(await vote(engine, await accept(schema.voteInput, input), call)),
    getState: async (input, { whole = false } = {}) => viewOf(engine, await read(input), whole),
    async summarize(input) {
      const session = await read(input);
      return { sessionId: session.id, summary: summaryOf(session, arbiterPicks(session)) };
    },
  };
}
