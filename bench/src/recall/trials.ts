import { type ChainStore, createMemoryStore } from "@x/chain-store";
import { createReasoner } from "@x/coconut-core";
import type { Signs } from "../../../packages/coconut-core/src/dead-ends/match.js";
import { weighDeadEnds } from "../../../packages/coconut-core/src/memory/recall.js";
import type { LabelledDeadEnd, Project } from "./corpora.js";

/** One thought, and what the engine found for it before any weight was applied. */
export interface Trial {
  /** The index of its project. A fold of the cross-validation holds whole projects. */
  project: number;
  isRetry: boolean;
  found: { isRight: boolean; signs: Signs[] }[];
}

/** Stores each dead end in a chain of its own, and gives the chains' ids. */
export async function record(store: ChainStore, deadEnds: LabelledDeadEnd[]): Promise<Map<LabelledDeadEnd, string>> {
  const reasoner = createReasoner({ store });
  const chains = new Map<LabelledDeadEnd, string>();
  for (const labelled of deadEnds) {
    const [proposal, reason] = labelled.deadEnd.split("\nAbandoned: ");
    const thought = labelled.before ?? proposal ?? "";
    const { chainId } = await reasoner.think({
      thought,
      thoughtNumber: 1,
      branchId: reason && "tried",
      deadEnd: !labelled.before && !reason,
    });
    if (reason) await reasoner.branch({ action: "abandon", chainId, branchId: "tried", reason });
    if (labelled.before) await reasoner.think({ thought: labelled.deadEnd, chainId, deadEnd: true });
    chains.set(labelled, chainId);
  }
  return chains;
}

/** All the projects share one memory, beside `crowd`. Ordinary thoughts are stored as they come, and retries follow. */
export async function trialsIn(projects: Project[], crowd: LabelledDeadEnd[] = []): Promise<Trial[]> {
  const store = createMemoryStore();
  const chains = await record(store, [...projects.flatMap(({ deadEnds }) => deadEnds), ...crowd]);
  const reasoner = createReasoner({ store, loopWarnings: false });
  const trials: Trial[] = [];
  for (const [project, { deadEnds, others }] of projects.entries()) {
    async function attempt(thought: string, wanted?: string) {
      const weighed = await weighDeadEnds(store, thought);
      const found = weighed.map(({ deadEnd, signs }) => ({ isRight: deadEnd.chainId === wanted, signs }));
      trials.push({ project, isRetry: wanted !== undefined, found });
    }
    for (const thought of others) {
      await attempt(thought);
      await reasoner.think({ thought });
    }
    for (const deadEnd of deadEnds)
      for (const retry of deadEnd.retries ?? []) await attempt(retry, chains.get(deadEnd));
  }
  return trials;
}
