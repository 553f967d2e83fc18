export { BoosterError } from "./errors.js";
export type { Sample, SampleRequest, Sampler } from "./sampling/sampler.js";
export type * from "./types.js";
