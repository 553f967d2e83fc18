export { ExactError, type ModelResult, type ProgramResult } from "./protocol.js";
export { createSolver, type ModelOptions, type Solver, type SolverOptions } from "./solver.js";
