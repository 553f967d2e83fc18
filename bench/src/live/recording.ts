import { appendFileSync, existsSync, readFileSync } from "node:fs";
import type { Sample, SampleRequest, Sampler } from "@x/booster-core";

/** One line of a recording. `began` orders the replies, since the first to finish would be the shortest. */
interface Recorded extends Sample {
  system: string;
  question: string;
  began: number;
}

const keyOf = (system: string, prompt: string): string => JSON.stringify([system, prompt]);

export function readRecording(file: string | undefined): Recorded[] {
  const lines = file && existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
  return lines.map((line): Recorded => JSON.parse(line)).sort((a, b) => a.began - b.began);
}

/**
 * Makes samplers that share their replies: each one's nth call with a prompt gets the same reply. So methods differ by
 * method and not by luck. With a file, the replies outlast the run, and only those that it lacks are asked for.
 */
export function sharedReplies(model: Sampler, file: string | undefined): () => Sampler {
  const replies = new Map<string, Promise<Sample>[]>();
  const repliesTo = (key: string) => replies.get(key) ?? (replies.set(key, []).get(key) as Promise<Sample>[]);
  for (const reply of readRecording(file)) {
    repliesTo(keyOf(reply.system, reply.question)).push(Promise.resolve(reply));
  }

  async function draw(request: SampleRequest): Promise<Sample> {
    const began = performance.timeOrigin + performance.now();
    const sample = await model(request);
    const reply: Recorded = { ...sample, system: request.system, question: request.prompt, began };
    if (file) appendFileSync(file, `${JSON.stringify(reply)}\n`);
    return sample;
  }

  return () => {
    const calls = new Map<string, number>();
    return (request) => {
      const key = keyOf(request.system, request.prompt);
      const [known, nth] = [repliesTo(key), calls.get(key) ?? 0];
      calls.set(key, nth + 1);
      known[nth] ??= draw(request);
      return known[nth];
    };
  };
}
