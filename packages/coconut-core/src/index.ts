export type * from "./api.js";
export type { OptionView, Outcome } from "./chain/options.js";
export type { BranchView, ChainView, ReminderView, ThoughtView } from "./chain/view.js";
export * from "./cycles/index.js";
export { ReasonerError } from "./errors.js";
export { quoteDeadEnd } from "./memory/dead-end.js";
export { createReasoner } from "./reasoner.js";
export type * from "./replies.js";
export type { BranchInput, InputType, ReasonerSettings, RecallInput, ThoughtInput } from "./schema.js";
