import type { Hit } from "@x/chain-store";
import { maskSecrets } from "@x/chain-store/secrets";
import { languageOf, searchTerms, terms } from "@x/similarity";
import { type ChainEvent, isDeadEnd } from "../chain/events.js";
import { type Chain, decides } from "../chain/model.js";
import { goalToTell, noteId } from "../chain/standing.js";
import type { Engine } from "../engine/engine.js";
import { ReasonerError } from "../errors.js";
import { compact, isoDate, isoTime } from "../format.js";
import { caveatsOn } from "../memory/notes.js";
import { lineOf, passageOf, TEXT_INDEX } from "../memory/passage.js";
import type { RecallInput } from "../schema.js";

const PAGE_SIZE = 10;
/** Each page ranks all that come before it, so paging ends here. */
const MAX_RESULTS = 500;
/** Each term is a lookup. A pasted page still finds its thought by its first words. */
const MAX_QUERY_TERMS = 64;
/** Characters of a snippet that come before the match. */
const LEAD_IN = 60;
const GOAL_WIDTH = 80;

export type SearchInput = Pick<RecallInput, "query" | "chainId" | "cursor"> & { detailed?: boolean };
export type SearchResult = NonNullable<Awaited<ReturnType<typeof resultOf>>>;

type Mark = Partial<Record<"retracted" | "deadEnd" | "decision" | "superseded", true>> & { caveats?: string[] };

/** At most one mark. Revising a dead end retracts it, so a dead end is never called superseded. */
async function markOn(chain: Chain, id: number, event: ChainEvent): Promise<Mark> {
  if (chain.isRetracted(id)) return { retracted: true };
  if (isDeadEnd(event)) return { deadEnd: true };
  const [thought, decided] = [chain.thoughts.get(id), chain.decision];
  if (decided?.id === id) return { decision: true, caveats: await caveatsOn(chain, decided) };
  const isOverruled = thought && decides(thought) && id < (decided?.id ?? 0);
  return thought?.revisedBy || isOverruled ? { superseded: true } : {};
}

async function resultOf(chain: Chain, { version, at, data }: Hit, wanted: string[], isDetailed = false) {
  const event = data as ChainEvent;
  const passage = passageOf(event);
  if (!passage) return undefined;
  const mark = await markOn(chain, version, event);
  return compact({
    chainId: chain.id,
    goal: goalToTell(chain, GOAL_WIDTH),
    thoughtNumber: passage.number,
    thought: lineOf({ ...passage, text: fromFirstMatch(passage.text, wanted) }),
    date: isoDate(at),
    branchId: passage.branch,
    ...mark,
    /** What `retract` and `restore` take. */
    id: mark.retracted || mark.deadEnd || mark.decision ? noteId(chain.id, version) : undefined,
    /** The id of the thought in its chain's view, unless it is an answer or a branch's reason. */
    thoughtId: isDetailed && event.type === "thought" ? version : undefined,
    at: isDetailed ? isoTime(at) : undefined,
  });
}

/** An abandonment and an answer quote a thought, which then need not be a result of its own. */
function isQuotedBy({ logId, data }: Hit, other: Hit): boolean {
  const [event, later] = [data, other.data] as ChainEvent[];
  const quoted = later?.type === "thought" ? undefined : later && passageOf(later);
  if (event?.type !== "thought" || event.deadEnd || event.concludes || logId !== other.logId) return false;
  return quoted?.number === event.number && quoted.branch === event.branch;
}

export async function search(
  { memory, chains, inTurn }: Engine,
  { query, chainId, cursor = "0", detailed }: SearchInput,
) {
  if (!query?.trim()) throw new ReasonerError("query: search needs the words to look for.");
  const start = Number(cursor);
  if (!/^\d+$/.test(cursor) || start >= MAX_RESULTS) {
    throw new ReasonerError("cursor: send the one that the last page of this search gave, or none for the first page.");
  }
  const asked = (await maskSecrets(query)).replace(/\bv(?=\d+\.\d)/gi, "");
  const wanted = searchTerms(asked).slice(0, MAX_QUERY_TERMS);
  const end = start + PAGE_SIZE;
  const hits = await inTurn(chainId, async () => {
    if (chainId) await chains.load(chainId);
    return memory.search({ index: TEXT_INDEX, terms: wanted, limit: end + 1, logId: chainId || undefined });
  });
  const page = hits.slice(start, end);
  const read = (hit: Hit) =>
    inTurn(hit.logId, async () => {
      const chain = await chains.find(hit.logId);
      return chain && resultOf(chain, hit, wanted, detailed);
    });
  const found = await Promise.all(page.filter((hit) => !page.some((other) => isQuotedBy(hit, other))).map(read));
  const results = found.filter((result) => result !== undefined);
  return { results, ...(hits.length > end && end < MAX_RESULTS && { cursor: String(end) }) };
}

/** Drops the start of a long text, so that a short quote of it shows why it matched. */
function fromFirstMatch(text: string, wanted: string[]): string {
  // One word does not show its language, and stemming it in all of them is slow.
  const termsOf = languageOf(text) === "en" ? terms : searchTerms;
  for (const { 0: word, index } of text.matchAll(/\S{1,60}/gu)) {
    if (!termsOf(word).some((term) => wanted.includes(term))) continue;
    return index > 2 * LEAD_IN ? `…${text.slice(index - LEAD_IN).replace(/^\S{0,20}\s|^[\uDC00-\uDFFF]/, "")}` : text;
  }
  return text;
}
