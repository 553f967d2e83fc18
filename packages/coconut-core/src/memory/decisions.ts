import type { ChainStore } from "@x/chain-store";
import { apply } from "../chain/fold.js";
import {
  type Chain,
  deadEndId,
  decides,
  decidingThought,
  emptyChain,
  saysBlocked,
  type Thought,
} from "../chain/model.js";
import { goalToTell, standingIn } from "../chain/standing.js";
import { compact } from "../compact.js";
import type { Decision } from "../replies.js";
import { isoTime } from "../text.js";
import type { Place } from "./dead-end.js";

/** A hook reads decisions too, and has no repository. */
async function readChain(store: ChainStore, chainId: string): Promise<Chain> {
  const chain = emptyChain(chainId);
  for (const entry of await store.read(chainId)) apply(chain, entry);
  return chain;
}

/** The false claims and withdrawn premises that a conclusion rests on. */
export async function caveatsOn(chain: Chain, conclusion: Thought): Promise<string[]> {
  // Weighing them loads the stemmers, which most chains can spare a hook.
  const isInDoubt = chain.stale.size > 0 || chain.retracted.size > 0 || saysBlocked(conclusion.event.problemStatus);
  if (!isInDoubt && ![...chain.thoughts.values()].some(({ event }) => event.falseClaims)) return [];
  const { objectionsTo } = await import("../chain/objections.js");
  return objectionsTo(chain, conclusion).caveats;
}

const decisionIn = async (chain: Chain, thought: Thought): Promise<Decision> =>
  compact({
    id: deadEndId(chain.id, thought.id),
    chainId: chain.id,
    goal: goalToTell(chain),
    conclusion: thought.event.text,
    caveats: await caveatsOn(chain, thought),
    thoughtId: thought.id,
    at: isoTime(thought.at),
  });

/** A chain's decision, if it has one that stands. */
export async function decisionOf(store: ChainStore, { chainId }: { chainId: string }): Promise<Decision | undefined> {
  const chain = await readChain(store, chainId);
  const thought = decidingThought(chain);
  return thought && !standingIn(chain, thought.id).retracted ? decisionIn(chain, thought) : undefined;
}

/** What a thought concluded, whether or not that stands. */
export async function decisionAt(store: ChainStore, { chainId, eventId }: Place): Promise<Decision | undefined> {
  const chain = await readChain(store, chainId);
  const thought = chain.thoughts.get(eventId);
  return thought && decides(thought) ? decisionIn(chain, thought) : undefined;
}
