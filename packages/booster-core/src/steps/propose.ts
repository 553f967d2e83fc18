import { ask, type Missing } from "../model/ask.js";
import { parseSteps } from "../parsing/steps.js";
import type { Sample } from "../sampling/sampler.js";
import { MAX_CANDIDATES } from "../schema.js";
import type { Session } from "../session/session.js";
import { type Job, position } from "./job.js";
import { FORMAT_REMINDER, SYSTEM, stepPrompt } from "./prompt.js";
import { type Ranking, rank } from "./verifier.js";

/** The usual setting for varied but coherent samples, and a hotter one to leave a rut. */
const TEMPERATURE = 0.7;
const STAGNANT_TEMPERATURE = 1;

const stepsIn = (sample: Sample) => parseSteps(sample.text, sample);

/** The model's candidates for the step after `session`, which may be a future that the beam is trying out. */
export async function propose(job: Job, session: Session): Promise<Ranking & { missing?: Missing }> {
  const { run, context, count } = job;
  const key = position(session);
  const question = {
    key: key === job.setAsideAt ? `${key}/steps` : key,
    system: SYSTEM,
    prompt: stepPrompt(session, count),
    temperature: session.history.at(-1)?.stagnant ? STAGNANT_TEMPERATURE : TEMPERATURE,
    salvageable: (sample: Sample) => stepsIn(sample).length > 0,
  };
  if (job.failedAt === question.key) return { candidates: [], rejected: [], missing: "failed" };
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
