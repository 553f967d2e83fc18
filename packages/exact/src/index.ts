export { ExactError, type ModelResult, type ProgramResult } from "./protocol.js";
export { createSolver, type Solver, type SolverOptions } from "./solver.js";
