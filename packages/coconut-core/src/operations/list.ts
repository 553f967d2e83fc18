import type { ChainStore } from "@x/chain-store";
import { type ListedChain, listChains } from "../chain/label.js";
import { compact, isoTime } from "../format.js";

/** The latest open chains, and the latest concluded ones, that are looked through. */
const CHAINS = 2000;

/** What may stand before the trouble in a clause about the writer: "I'm still", "we are completely". */
const LEAD_IN = /^(?:(?:i|we|m|am|re|are|a bit|still|now|\w+ly) )*/;
const TROUBLE =
  /^(?:stuck|blocked|blo(?:qu|cca|ckie)|stalled|a?waiting|can ?(?:no)?t\b(?!.* any)|unable|no (?:progress|idea|luck|access)|(?:giving|gave) up|out of ideas|needs? (?:\w+ ){0,2}(?:help|input|access|approval|decision))/;
/** Said of anything, and in the present: "the deploy is blocked by the freeze". */
const HELD_UP = /\b(?:is|are) (?:still )?(?:stuck|blocked|waiting) (?:on|by|for|until)\b/;

/**
 * A heuristic: a clause opens on trouble. Further in, such words are usually about the program ("found the blocked
 * thread") or over ("no longer stuck"). A bare negation says nothing, since good news has as many as bad.
 */
function saysStuck(status: string): boolean {
  return status.split(/[:;,.!(—–]| - |\b(?:but|and)\b/i).some((written) => {
    const clause = (written.toLowerCase().match(/\p{L}+/gu) ?? []).join(" ");
    return TROUBLE.test(clause.replace(LEAD_IN, "")) || HELD_UP.test(clause);
  });
}

/** Why a chain needs the person: its question, its status, or the thought that goes round. */
export interface Attention {
  kind: "question" | "stuck" | "loop";
  text: string;
}

function attentionOf({ question, problemStatus, loop }: ListedChain): Attention | undefined {
  if (question) return { kind: "question", text: question };
  if (problemStatus && saysStuck(problemStatus)) return { kind: "stuck", text: problemStatus };
  return loop ? { kind: "loop", text: loop } : undefined;
}

export async function listNeedingAttention(store: ChainStore) {
  const statuses = ["open", "concluded"];
  const pages = await Promise.all(statuses.map((status) => listChains(store, { status, limit: CHAINS })));
  const chains = pages.flatMap((page) => page.chains.filter(attentionOf));
  return { chains: chains.sort((a, b) => b.updatedAt - a.updatedAt), cursor: undefined };
}

export type ChainSummary = ReturnType<typeof chainSummary>;

export const chainSummary = (chain: ListedChain, isDetailed = false) =>
  compact({
    chainId: chain.chainId,
    goal: chain.goal,
    status: chain.status,
    thoughts: chain.thoughts,
    updatedAt: isoTime(chain.updatedAt),
    attention: attentionOf(chain),
    problemStatus: isDetailed ? chain.problemStatus : undefined,
  });
