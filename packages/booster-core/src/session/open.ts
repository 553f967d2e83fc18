import type { Engine } from "../engine.js";
import { BoosterError } from "../errors.js";
import { type ConfigInput, DEFAULT_CONFIG } from "../schema.js";
import type { Created, SessionKind } from "./events.js";
import { SessionLog } from "./log.js";
import { untagged } from "./secrets.js";

type Opening = Pick<Created, "kind" | "task" | "hypotheses" | "choosing" | "search"> & { config?: ConfigInput };

export function createSession(engine: Engine, opening: Opening): Promise<SessionLog> {
  const set = { ...engine.config, ...opening.config };
  return SessionLog.create(engine, {
    ...opening,
    config: { ...DEFAULT_CONFIG, useSampling: engine.sampler !== undefined, ...set },
    fixedTokenLimit: set.samplingMaxTokens !== undefined,
    fixedStepLimit: set.maxSteps !== undefined,
  });
}

/** Opens a session to go on with it. A `task` must be the one that it began with. */
export async function continueSession(engine: Engine, id: string, kind: SessionKind, task?: string) {
  const log = await SessionLog.open(engine, id);
  if (log.session.kind !== kind) {
    const tools = kind === "vote" ? "solve, step or multi-step" : "vote";
    throw new BoosterError(`This session can only be continued with ${tools}. Leave sessionId out to begin another.`);
  }
  if (task !== undefined && untagged(task) !== untagged(log.session.task)) {
    throw new BoosterError("This session has a different task. Send the same task, or leave sessionId out.");
  }
  return log;
}
