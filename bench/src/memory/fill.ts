import { copyLogs, createMemoryStore } from "@x/chain-store";
import { createReasoner } from "@x/coconut-core";
import { openProject } from "@x/coconut-core/project";
import { thoughtWriter } from "./thoughts.js";

export const CHAIN_LENGTH = 20;

/**
 * Fills a project with chains that each hold one dead end, and gives for each its id and a thought that would repeat it.
 * The engine makes each chain in memory, and it is stored in one transaction, which spares a sync for every thought.
 */
export async function fill(projectPath: string, chains: number): Promise<{ chainId: string; proposal: string }[]> {
  const { store } = openProject(projectPath);
  const write = thoughtWriter(1);
  const made = [];
  for (let index = 0; index < chains; index++) {
    const draft = createMemoryStore();
    const reasoner = createReasoner({ store: draft, maxHistorySize: 1 });
    const { failure, proposal } = write.attempt();
    const { chainId } = await reasoner.think({ thought: write.observation() });
    await reasoner.think({ thought: failure, deadEnd: true });
    for (let number = 3; number <= CHAIN_LENGTH; number++) {
      await reasoner.think({
        thought: write.observation(),
        nextThoughtNeeded: number < CHAIN_LENGTH || index % 5 === 0,
      });
    }
    await copyLogs(draft, store);
    made.push({ chainId, proposal });
  }
  await store.close();
  return made;
}
