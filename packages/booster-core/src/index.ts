export { type Booster, createBooster, SESSION_MEMORY } from "./booster.js";
export type { BoosterOptions } from "./engine.js";
export { BoosterError } from "./errors.js";
export { extractAnswer } from "./parsing/answer.js";
export { ProviderError } from "./sampling/errors.js";
export { limitConcurrency } from "./sampling/limit.js";
export type { Sample, SampleRequest, Sampler } from "./sampling/sampler.js";
export { scriptedSampler } from "./sampling/scripted.js";
export type * from "./types.js";
