import { type BenchOptions, readRows } from "../benchmark.js";

export interface AgentRun {
  thoughts: string[];
  labels: (string | null)[];
}

export interface Solution {
  steps: string[];
  firstError: number | null;
}

/** Two neighbouring thoughts of a run. */
export interface Pair {
  chain: [string, string];
  isRepeat: boolean;
  run: number;
}

export function readPairs(options: BenchOptions): Pair[] {
  return readRows<AgentRun>(options, "agent-runs").flatMap(({ thoughts, labels }, run) =>
    labels.flatMap((label, at) => {
      const chain: Pair["chain"] = [thoughts[at - 1] ?? "", thoughts[at] ?? ""];
      return label && chain.every((thought) => thought.trim()) ? { chain, isRepeat: label === "Redundancy", run } : [];
    }),
  );
}

/** The thoughts of whole coding runs, and whether each solved its task. */
export function readOutcomes(options: BenchOptions): { resolved: boolean; thoughts: string[] }[] {
  return readRows<{ resolved: boolean; steps: { thought: string }[] }>(options, "agent-actions").map(
    ({ resolved, steps }) => ({
      resolved,
      thoughts: steps.map(({ thought }) => thought).filter((thought) => thought.trim()),
    }),
  );
}
