export { checkOf, type Trial } from "./checks.js";
export { type History, historyOf, linearHistory, type Span, START, separateSuspects, spansOf } from "./history.js";
export { entropy, type Narrowing, type NarrowingRow, narrowingOf } from "./narrowing.js";
export { type Costs, type Probe, plannedChange } from "./plan.js";
export type { Standing, Verdict } from "./search.js";
export { type Evidence, Search, type SearchOptions } from "./search.js";
