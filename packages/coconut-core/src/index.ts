export type * from "./api.js";
export type * from "./chain-view.js";
export { ReasonerError } from "./errors.js";
export type * from "./replies.js";
export type { BranchInput, InputType, ReasonerSettings, RecallInput, ThoughtInput } from "./schema.js";
