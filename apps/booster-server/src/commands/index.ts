import { doctor } from "./doctor.js";
import { solve } from "./solve.js";
import { vote } from "./vote.js";

export const commands = [solve, vote, doctor];
