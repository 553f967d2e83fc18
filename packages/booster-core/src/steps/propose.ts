import { remaining } from "../hypotheses/search.js";
import { ask } from "../model/ask.js";
import { parseSteps } from "../parsing/steps.js";
import type { Sample } from "../sampling/sampler.js";
import { MAX_CANDIDATES } from "../schema.js";
import type { Session } from "../session/session.js";
import { shorten } from "../text.js";
import { refutations, untried, withdrawn } from "./hints.js";
import { type Job, position } from "./job.js";
import { NO_CANDIDATES, type Ranking, rank } from "./ranking.js";

/** The template holds no words, because a small model copies an example instead of working on the task. */
const SYSTEM = `You solve a task one small step at a time. Reply with only a JSON array of candidates for the next step:
[{"text": "...", "rationale": "...", "how_to_verify": "..."}]
Each text is one concrete step of under 200 characters. Do the work in it: write each calculation with its result.
For a test or experiment, add "verification": {"outcomes": [{"label": "...", "prob": 0.5}], "cost": 1}.
Once the steps settle the task, give one candidate whose text is "Final answer:" and the answer.`;
/** A small model heeds only what it read last: without this it lists plans with no working and rarely concludes. */
const CLOSING = "Work out each one. If that solves the task, end with the final answer.";
const FORMAT_REMINDER = "\nYour last reply held no step. Reply with the JSON array and nothing else.";
/** Hints and observations each get as much room as a task may take. */
const SECTION_LENGTH = 32_000;
/** The usual setting for varied but coherent samples, and a hotter one to leave a rut. */
const TEMPERATURE = { usual: 0.7, stagnant: 1 };

export const stepsIn = (sample?: Sample) => (sample ? parseSteps(sample.text, sample) : []);

/** The model's candidates for the step after `session`, which may be a future that the beam is trying out. */
export async function propose(job: Job, session: Session): Promise<Ranking> {
  const here = position(session);
  if (here === job.failedAt) return { ...NO_CANDIDATES, missing: "failed" };
  const key = here === job.setAsideAt ? `${here}/steps` : here;
  const prompt = stepPrompt(session, job.count);
  const temperature = session.history.at(-1)?.stagnant ? TEMPERATURE.stagnant : TEMPERATURE.usual;
  const salvageable = (sample: Sample) => stepsIn(sample).length > 0;
  const question = { key, system: SYSTEM, prompt, temperature, salvageable };

  let reply = await ask(job.run, question);
  if (session.config.resampleOnParseFailure && reply.sample && !salvageable(reply.sample)) {
    reply = await ask(job.run, { ...question, key: `${key}/again`, prompt: prompt + FORMAT_REMINDER });
  }
  // A model that sends more than it was asked for often has its answer last.
  const { candidates, rejected } = rank(stepsIn(reply.sample).slice(0, MAX_CANDIDATES), "model", session, job);
  return { candidates: candidates.slice(0, job.count), rejected: rejected.slice(0, job.count), missing: reply.missing };
}

function section(title: string, items: string[]): string[] {
  const lines = items.map((item) => `- ${shorten(item, Math.floor(SECTION_LENGTH / items.length))}`);
  return items.length > 0 ? [`${title}:\n${lines.join("\n")}`] : [];
}

export const taskWithHints = ({ task, hints }: Session): string => [task, ...section("Hints", hints)].join("\n\n");

/** What only grows comes first and what changes comes last, so that providers can cache the prefix. */
function stepPrompt(session: Session, count: number): string {
  const { steps, hypotheses, history, choosing } = session;
  const observed = session.observed.map(({ observation }) => observation.text);
  const open = remaining(hypotheses).map(({ name, prob }) => `${name} (${Math.round(100 * prob)}%)`);
  const ruledOut = hypotheses.filter(({ prob }) => prob === 0).map(({ name }) => name);
  return [
    `Task:\n${taskWithHints(session)}`,
    ...(steps.length > 0 ? [`Steps so far:\n${steps.map(({ text }, i) => `${i + 1}. ${text}`).join("\n")}`] : []),
    ...section("Observed", observed),
    ...section("Possible causes (label each outcome of a test with those that it would leave)", choosing ? [] : open),
    ...section("Ruled out", ruledOut),
    ...section("Mistakes to avoid", refutations(session)),
    ...section("Steps that led to a loop", withdrawn(session)),
    ...section("Ideas not tried yet", untried(session)),
    ...(history.at(-1)?.stagnant ? ["Progress has slowed. Finish if you can, or else try a different approach."] : []),
    `Give ${count === 1 ? "1 candidate" : `${count} different candidates`} for step ${steps.length + 1}. ${CLOSING}`,
  ].join("\n\n");
}
