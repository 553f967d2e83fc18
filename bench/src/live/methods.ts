import {
  type BoosterOptions,
  createBooster,
  extractAnswer,
  type Sample,
  type SampleRequest,
  type Sampler,
} from "@x/booster-core";
import { plainMajority } from "../vote/baselines.js";

/** The default budget of `solve`, so that every method may spend the same number of calls. */
const CALLS = 8;
/** The evaluation waits for a slow model, where a client would call again. */
const NO_DEADLINE_MS = Number.POSITIVE_INFINITY;

export interface Attempt {
  /** The answer's normal form. */
  key: string | undefined;
  calls: number;
  tokens: number;
}

interface Call {
  request: SampleRequest;
  key?: string | undefined;
  tokens: number;
}

/**
 * One question by each method. The single sample and the plain majority reuse the samples that `vote` drew, so that
 * the three differ by method and not by luck.
 */
export async function attemptAll(task: string, sampler: Sampler, options: BoosterOptions) {
  const booster = (recorded: Sampler) => createBooster({ ...options, sampler: recorded, deadlineMs: NO_DEADLINE_MS });

  const samples: Call[] = [];
  const sample = recording(sampler, samples);
  const voted = await booster(sample).vote({ task, maxSamples: CALLS });
  const [first] = samples;
  if (!first || !voted.diagnostics.lastModel) throw new Error(`No reply came: ${voted.diagnostics.errors.join(" ")}`);
  const vote = spent(samples, keyOf(voted.answer));
  const request = { ...first.request, signal: options.signal ?? first.request.signal };
  await Promise.allSettled(Array.from({ length: CALLS - samples.length }, () => sample(request)));

  const steps: Call[] = [];
  const solved = await booster(recording(sampler, steps)).solve({ task, config: { llmMaxCalls: CALLS } });
  return {
    "One sample": spent([first], first.key),
    "`solve`": spent(steps, keyOf(solved.arbiterPicks[0])),
    "`vote`": vote,
    [`Plain majority of ${CALLS}`]: spent(samples, plainMajority(samples.map(({ key }) => key))),
  };
}

/** Calls are listed in the order they began: the first to finish would be the shortest. */
const recording =
  (sampler: Sampler, calls: Call[]): Sampler =>
  async (request) => {
    const call: Call = { request, tokens: 0 };
    calls.push(call);
    const sample = await sampler(request);
    call.key = read(sample);
    call.tokens = (sample.usage?.inputTokens ?? 0) + (sample.usage?.outputTokens ?? 0);
    return sample;
  };

export const keyOf = (answer: string | null | undefined) => read({ text: `Final answer: ${answer ?? ""}` });

/** The data set writes a percentage without its sign. */
function read(sample: Sample): string | undefined {
  const answer = extractAnswer(sample.text, sample);
  return answer?.percentage ?? answer?.key;
}

const spent = (calls: Call[], key: string | undefined): Attempt => ({
  key,
  calls: calls.length,
  tokens: calls.reduce((total, { tokens }) => total + tokens, 0),
});
