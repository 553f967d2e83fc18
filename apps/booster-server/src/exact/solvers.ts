import { createSolver, type Solver } from "@x/exact";

/** The source and its chunk are both two folders deep. */
const WORKER = new URL("../../dist/exact-worker.js", import.meta.url);

export type Solvers = ReturnType<typeof openSolvers>;

/** One solver a scope, so that no scope's search holds up another's. */
export function openSolvers() {
  const solvers = new Map<string | undefined, Solver>();
  return {
    solverFor(scope: string | undefined): Solver {
      const solver = solvers.get(scope) ?? createSolver({ worker: WORKER });
      solvers.set(scope, solver);
      return solver;
    },
    close: () => Promise.all([...solvers.values()].map((solver) => solver.close())),
  };
}
