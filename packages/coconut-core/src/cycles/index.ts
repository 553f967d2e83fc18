export type { Cycle, CycleKind } from "./cycle.js";
export { createLoopDetector, type LoopDetector, type LoopSettings, type ThoughtOptions } from "./detector.js";
