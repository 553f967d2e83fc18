export { discard, save } from "./config-file.js";
export { diagnose } from "./diagnose.js";
export type { Launch } from "./launch.js";
export { configFiles, planRemoval, planSetup } from "./plan.js";
