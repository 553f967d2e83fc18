import { openProject } from "@x/coconut-core/project";
import type { ThoughtEvent } from "../../../packages/coconut-core/src/chain/events.js";
import { apply } from "../../../packages/coconut-core/src/chain/fold.js";
import { labelAfter } from "../../../packages/coconut-core/src/chain/label.js";
import { Chain, MAIN, newChainId } from "../../../packages/coconut-core/src/chain/model.js";
import { INDEX_RULES, termsOf } from "../../../packages/coconut-core/src/memory/indexes.js";
import { thoughtWriter } from "./thoughts.js";

export const CHAIN_LENGTH = 20;

const thought = (number: number, text: string, marks?: Partial<ThoughtEvent>): ThoughtEvent => ({
  type: "thought",
  text,
  number,
  branch: MAIN,
  parents: number > 1 ? [number - 1] : undefined,
  ...marks,
});

/**
 * Fills a project with chains that each hold one dead end, and gives for each its id and a thought that would repeat it.
 * They are indexed and labelled as the engine does it, but not judged, and a whole chain is one transaction.
 */
export async function fill(projectPath: string, chains: number): Promise<{ chainId: string; proposal: string }[]> {
  const store = openProject(projectPath).store.withRules(INDEX_RULES);
  const write = thoughtWriter(1);
  const made = [];
  for (let index = 0; index < chains; index++) {
    const chain = new Chain(newChainId());
    const { failure, proposal } = write.attempt();
    const events = Array.from({ length: CHAIN_LENGTH - 1 }, (_, at) =>
      at === 1 ? thought(2, failure, { deadEnd: true, attempt: {} }) : thought(at + 1, write.observation()),
    );
    for (const data of events) apply(chain, { version: data.number, at: 0, data });
    // One chain in five is never concluded.
    const last = thought(CHAIN_LENGTH, write.observation(), index % 5 > 0 ? { concludes: true } : {});
    const entries = [...events, last].map((data) => ({
      data,
      terms: termsOf(chain.id, data, chain.thoughts),
    }));
    await store.append(chain.id, { expectedVersion: 0, entries, label: labelAfter(chain, last, undefined) });
    made.push({ chainId: chain.id, proposal });
  }
  await store.close();
  return made;
}
