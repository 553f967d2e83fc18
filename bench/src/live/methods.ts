import {
  type BoosterOptions,
  castBallot,
  createBooster,
  extractAnswer,
  type Sample,
  type SampleRequest,
  type Sampler,
} from "@x/booster-core";
import { plainMajority } from "../vote/baselines.js";

export const SAMPLES = 5;
/** The evaluation waits for a slow model, where a client would call again. */
const NO_DEADLINE_MS = Number.POSITIVE_INFINITY;

export interface Attempt {
  answer: number | undefined;
  calls: number;
  tokens: number;
}

export interface Outcome {
  attempts: Record<string, Attempt>;
  /** Each sample's answer as it states it, and as `vote` counts it alone. */
  samples: { stated: number | undefined; repaired: number | undefined }[];
}

interface Call {
  request: SampleRequest;
  reply: Promise<Sample>;
}

/** One question by each method, with `count` solutions at most. Each sampler from `samplers` gives the same replies to the same prompts. */
export async function attemptAll(
  task: string,
  count: number,
  samplers: () => Sampler,
  options: BoosterOptions,
): Promise<Outcome> {
  const booster = (calls: Call[]) => {
    const sampler = samplers();
    const watched: Sampler = (request) => {
      const reply = sampler(request);
      calls.push({ request, reply });
      return reply;
    };
    return createBooster({ ...options, sampler: watched, deadlineMs: NO_DEADLINE_MS });
  };
  const [votes, steps]: [Call[], Call[]] = [[], []];
  const voted = await booster(votes).vote({ task, maxSamples: count });
  const request = votes[0]?.request;
  if (!request) throw new Error(`No reply came: ${voted.diagnostics.errors.join(" ")}`);
  const solved = await booster(steps).solve({ task, config: { numCandidates: count } });

  const sampler = samplers();
  const signal = options.signal ?? request.signal;
  const samples = await Promise.all(Array.from({ length: count }, () => sampler({ ...request, signal })));
  const stated = samples.map((sample) => numberIn(extractAnswer(sample.text, sample)?.text));
  const ballots = await Promise.all(samples.map((sample) => castBallot(sample, [], task)));
  const repliesTo = async (calls: Call[]) =>
    (await Promise.allSettled(calls.map(({ reply }) => reply))).flatMap((call) => ("value" in call ? call.value : []));
  return {
    attempts: {
      "One sample": spent(samples.slice(0, 1), stated[0]),
      [`Plain majority of up to ${SAMPLES}`]: spent(samples, plainMajority(stated)),
      [`\`vote\`, at most ${SAMPLES}`]: spent(await repliesTo(votes), numberIn(voted.answer)),
      "`solve`": spent(await repliesTo(steps), numberIn(extractAnswer(solved.arbiterPicks[0] ?? "")?.text)),
    },
    samples: ballots.map(({ answer }, i) => ({ stated: stated[i], repaired: numberIn(answer?.text) })),
  };
}

/** Every gold answer is one number. */
function numberIn(answer: string | null | undefined): number | undefined {
  const digits = /-?\d*\.?\d+/.exec(answer?.replace(/\{,\}|[,$\\]/g, "") ?? "");
  return digits ? Number(digits[0]) : undefined;
}

const spent = (samples: Sample[], answer: number | undefined): Attempt => ({
  answer,
  calls: samples.length,
  tokens: samples.reduce((total, { usage }) => total + (usage?.inputTokens ?? 0) + (usage?.outputTokens ?? 0), 0),
});
