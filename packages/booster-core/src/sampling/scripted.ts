import type { Sample, SampleRequest, Sampler } from "./sampler.js";

/** An `Error` is thrown in place of a reply. */
export type ScriptedReply = string | Sample | Error;

type Script = (request: SampleRequest, call: number) => ScriptedReply | Promise<ScriptedReply>;

/**
 * A stand-in for a model, for tests and demos. A list is played in order and starts again when it runs out.
 * `requests` holds what the sampler was asked.
 */
export function scriptedSampler(script: readonly ScriptedReply[] | Script): Sampler & { requests: SampleRequest[] } {
  const requests: SampleRequest[] = [];
  const sampler: Sampler = async (request) => {
    request.signal.throwIfAborted();
    const call = requests.push(request) - 1;
    const reply = typeof script === "function" ? await script(request, call) : (script[call % script.length] ?? "");
    if (reply instanceof Error) throw reply;
    return typeof reply === "string" ? { text: reply } : reply;
  };
  return Object.assign(sampler, { requests });
}
