export type { Action, ToolCall } from "./action.js";
export { type ActionGuard, type ActionGuardOptions, createActionGuard } from "./guard.js";
export { ACTION_WINDOW, type Alarm, type LoopLimits, USER_TURN } from "./loops.js";
export type { Review } from "./review.js";
