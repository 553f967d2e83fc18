import { createSolver, type Solver } from "@x/exact";

/** The source and its chunk are both two folders deep. */
const WORKER = new URL("../../dist/exact-worker.js", import.meta.url);

export interface Solvers {
  solverFor(scope: string | undefined): Solver;
  close(): Promise<void>;
}

/** One solver a scope, so that no scope's search holds up another's. */
export function openSolvers(): Solvers {
  const solvers = new Map<string | undefined, Solver>();
  return {
    solverFor(scope) {
      const solver = solvers.get(scope) ?? createSolver({ worker: WORKER });
      solvers.set(scope, solver);
      return solver;
    },
    async close() {
      await Promise.all([...solvers.values()].map((solver) => solver.close()));
    },
  };
}
