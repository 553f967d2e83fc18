export { ExactError } from "./errors.js";
export { createSolver, type Solver, type SolverOptions } from "./solver.js";
export type { ModelResult, ProgramResult } from "./types.js";
