import type { Engine } from "../engine.js";
import { BoosterError } from "../errors.js";
import { diagnose } from "../model/diagnostics.js";
import { withRun } from "../model/run.js";
import { DEFAULT_MAX_SAMPLES, type VoteInput } from "../schema.js";
import type { SessionLog } from "../session/log.js";
import { continueSession, createSession } from "../session/open.js";
import type { CallOptions, VoteResult } from "../types.js";
import { drawBallots } from "./draw.js";
import { outcomeOf } from "./outcome.js";

const NO_MODEL =
  "vote needs a model, and none is configured. For the server, set OPENAI_MODEL with OPENAI_API_KEY (or with " +
  "OPENAI_BASE_URL for a local server), or CEREBRAS_MODEL with CEREBRAS_API_KEY, in the environment or secrets.txt, " +
  "or use a client that offers MCP sampling. For the library, pass a sampler to createBooster.";

export async function vote(engine: Engine, input: VoteInput, options: CallOptions): Promise<VoteResult> {
  if (!engine.sampler) throw new BoosterError(NO_MODEL);
  const log = await openVote(engine, input);
  const { ballots, stop } = await withRun(engine, log, options, (run) => drawBallots(run, options));
  const outcome = outcomeOf(ballots, stop);
  await log.append(() => [{ type: "voted", outcome }]);
  const { repairs: _, ...reply } = outcome;
  return { sessionId: log.session.id, ...reply, diagnostics: diagnose(engine, log.session) };
}

/** `maxSamples` is the whole session's budget, so a vote that is continued without it keeps the one that it had. */
async function openVote(engine: Engine, { task, maxSamples, sessionId }: VoteInput): Promise<SessionLog> {
  if (sessionId === undefined) {
    const config = { llmMaxCalls: maxSamples ?? DEFAULT_MAX_SAMPLES, useSampling: true };
    return createSession(engine, { kind: "vote", task, config });
  }
  const log = await continueSession(engine, sessionId, "vote", task);
  if (maxSamples) await log.append(() => [{ type: "configured", config: { llmMaxCalls: maxSamples } }]);
  return log;
}
