export { parseDate } from "./calendar.js";
export { checkClaims, falseClaims } from "./check.js";
export type { Check, CheckOptions, Claim, FalseClaim } from "./claim.js";
export { evaluate } from "./evaluator.js";
export { NUMBER_WORDS } from "./numbers/words.js";
export { type ProposedRepair, proposeRepair, type Repaired, repair } from "./repair/index.js";
export type { Repair } from "./repair/working.js";
