import { doctor } from "./doctor.js";
import { exportSession } from "./export.js";
import { solve } from "./solve.js";
import { vote } from "./vote.js";

export const commands = [solve, vote, exportSession, doctor];
