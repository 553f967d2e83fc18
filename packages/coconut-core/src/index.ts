export type * from "./api.js";
export type { BranchView, ChainView, ThoughtView } from "./chain-view.js";
export * from "./cycles/index.js";
export { ReasonerError } from "./errors.js";
export { createReasoner } from "./reasoner.js";
export type * from "./replies.js";
export type { BranchInput, InputType, ReasonerSettings, RecallInput, ThoughtInput } from "./schema.js";
