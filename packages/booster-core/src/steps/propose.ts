import { createHash } from "node:crypto";
import { ask, type Missing } from "../model/ask.js";
import type { Run } from "../model/run.js";
import { parseSteps } from "../parsing/steps.js";
import type { Sample } from "../sampling/sampler.js";
import { MAX_CANDIDATES } from "../schema.js";
import type { Session } from "../session/session.js";
import type { StopReason } from "../types.js";
import type { Context } from "./context.js";
import { FORMAT_REMINDER, SYSTEM, stepPrompt } from "./prompt.js";
import { type Ranking, rank } from "./verifier.js";

/** What the steps of one tool call share. */
export interface Search {
  run: Run;
  context: Context;
  /** Candidates to ask for in each iteration. */
  count: number;
  /** The position at which the model has failed in this call already, so that it is not tried there again. */
  failedAt?: string;
  /** Whether the job is done already, perhaps by a parallel call. */
  finished?(session: Session): StopReason | undefined;
}

/** The usual setting for varied but coherent samples, and a hotter one to leave a rut. */
const TEMPERATURE = 0.7;
const STAGNANT_TEMPERATURE = 1;

/**
 * Names the point that the reasoning has reached. The beam's look-ahead is asked at the position that its branch would
 * lead to, so the winner's reply is already in the session when the next iteration asks.
 */
export function position({ history, hints, observations, impasses }: Session): string {
  const trail = [history.map(({ chosen }) => chosen.proposal.text), hints.length, observations.length, impasses];
  return createHash("sha256").update(JSON.stringify(trail)).digest("base64url").slice(0, 16);
}

const stepsIn = (sample: Sample) => parseSteps(sample.text, sample);

/** The model's candidates for the step after `session`, which may be a future that the beam is trying out. */
export async function propose(search: Search, session: Session): Promise<Ranking & { missing?: Missing }> {
  const { run, context, count } = search;
  const question = {
    key: position(session),
    system: SYSTEM,
    prompt: stepPrompt(session, count),
    temperature: session.history.at(-1)?.stagnant ? STAGNANT_TEMPERATURE : TEMPERATURE,
    salvageable: (sample: Sample) => stepsIn(sample).length > 0,
  };
  if (search.failedAt === question.key) return { candidates: [], rejected: [], missing: "failed" };
  let { sample, missing } = await ask(run, question);
  let drafts = sample ? stepsIn(sample) : [];
  if (sample && drafts.length === 0 && session.config.resampleOnParseFailure) {
    const again = { ...question, key: `${question.key}/again`, prompt: question.prompt + FORMAT_REMINDER };
    ({ sample, missing } = await ask(run, again));
    drafts = sample ? stepsIn(sample) : [];
  }
  // A model that sends more than it was asked for often has its answer last.
  const { candidates, rejected } = rank(drafts.slice(0, MAX_CANDIDATES), "model", session, context);
  return { candidates: candidates.slice(0, count), rejected: rejected.slice(0, count), missing };
}
