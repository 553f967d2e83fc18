import { bisect } from "./bisect.js";
import { doctor } from "./doctor.js";
import { exportSession } from "./export.js";
import { solve } from "./solve.js";
import { vote } from "./vote.js";

export const commands = [bisect, solve, vote, exportSession, doctor];
