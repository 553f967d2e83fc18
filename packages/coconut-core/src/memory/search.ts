import type { ChainStore } from "@x/chain-store";
import { maskSecrets } from "@x/chain-store/secrets";
import { languageOf, searchTerms, terms } from "@x/similarity";
import { type ChainEvent, isDeadEnd } from "../chain/events.js";
import { deadEndId } from "../chain/model.js";
import { compact } from "../compact.js";
import { ReasonerError } from "../errors.js";
import type { SearchPage, SearchResult } from "../replies.js";
import type { RecallInput } from "../schema.js";
import { isoDate, isoTime } from "../text.js";
import { lineOf, passageOf, TEXT_INDEX } from "./passage.js";
import { stillStanding } from "./standing.js";

const PAGE_SIZE = 10;
/** Each page ranks all that come before it, so paging ends here. */
const MAX_RESULTS = 500;
/** Each term is a lookup. A pasted page still finds its thought by its first words. */
const MAX_QUERY_TERMS = 64;
/** Characters of a snippet that come before the match. */
const LEAD_IN = 60;

export async function search(
  store: ChainStore,
  { query, chainId, cursor = "0" }: Pick<RecallInput, "query" | "chainId" | "cursor">,
  isDetailed = false,
): Promise<SearchPage> {
  if (!query?.trim()) throw new ReasonerError("query: search needs the words to look for.");
  const start = Number(cursor);
  if (!/^\d+$/.test(cursor) || start >= MAX_RESULTS) {
    throw new ReasonerError("cursor: send the one that the last page of this search gave, or none for the first page.");
  }
  const wanted = searchTerms(await maskSecrets(query)).slice(0, MAX_QUERY_TERMS);
  if (wanted.length === 0) return { results: [] };

  const end = start + PAGE_SIZE;
  const hits = await store.search({ index: TEXT_INDEX, terms: wanted, limit: end + 1, logId: chainId });
  const page = await maskSecrets(hits.slice(start, end));
  const deadEnds = await stillStanding(
    store,
    page.filter(({ data }) => isDeadEnd(data as ChainEvent)),
  );
  const results = page.flatMap((hit) => {
    const { logId, version, at } = hit;
    const event = hit.data as ChainEvent;
    const passage = passageOf(event);
    if (!passage) return [];
    return compact<SearchResult>({
      chainId: logId,
      thoughtNumber: passage.number,
      thought: lineOf({ ...passage, text: fromFirstMatch(passage.text, wanted) }),
      date: isoDate(at),
      branchId: passage.branch,
      ...(deadEnds.includes(hit) && { deadEnd: true, id: deadEndId(logId, version) }),
      ...(isDetailed && { thoughtId: event.type === "thought" ? version : undefined, at: isoTime(at) }),
    });
  });
  return hits.length > end && end < MAX_RESULTS ? { results, cursor: String(end) } : { results };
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
