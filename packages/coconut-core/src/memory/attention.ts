import type { ChainStore } from "@x/chain-store";
import { isNegation, words } from "@x/similarity";
import { type ListedChain, listChains } from "../chain/label.js";
import type { Attention } from "../replies.js";

/** The latest open chains that are looked through, in one query. */
const OPEN_CHAINS = 2000;
const TROUBLE = /^(?:stuck|blo(?:ck|qu|cc)|stall|a?wait|need)/i;

/** A heuristic: the status names trouble ("blocked on a key") or denies something else ("cannot reproduce"). */
function saysStuck(status: string): boolean {
  return status.split(/[:;,.]\s/).some((clause) => {
    const written = words(clause.replace(/\bneeds? to\b/gi, ""));
    const trouble = written.findIndex((word) => TROUBLE.test(word));
    // "No longer blocked" and "no problems" are good news.
    if (trouble < 0) return written.some(isNegation) && !written.some((word) => /^(?:problem|issue|error)/i.test(word));
    return !written.slice(0, trouble).some(isNegation);
  });
}

export function attentionOf({ question, problemStatus, loop }: ListedChain): Attention | undefined {
  if (question) return { kind: "question", text: question };
  if (problemStatus && saysStuck(problemStatus)) return { kind: "stuck", text: problemStatus };
  return loop ? { kind: "loop", text: loop } : undefined;
}

export async function listNeedingAttention(store: ChainStore): Promise<{ chains: ListedChain[]; cursor?: string }> {
  const { chains } = await listChains(store, { status: "open", limit: OPEN_CHAINS });
  return { chains: chains.filter(attentionOf) };
}
