import type { ChainStore } from "@x/chain-store";
import { terms } from "@x/similarity";
import { compact } from "../compact.js";
import { ReasonerError } from "../errors.js";
import type { SearchPage } from "../replies.js";
import type { RecallInput } from "../schema.js";
import { passagesIn, quoteFound, stillStanding } from "./found.js";
import { TEXT_INDEX } from "./indexes.js";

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
): Promise<SearchPage> {
  if (!query?.trim()) throw new ReasonerError("query: search needs the words to look for.");
  const start = Number(cursor);
  if (!/^\d+$/.test(cursor) || start >= MAX_RESULTS) {
    throw new ReasonerError("cursor: send the one that the last page of this search gave, or none for the first page.");
  }
  const wanted = [...new Set(terms(query))].slice(0, MAX_QUERY_TERMS);
  if (wanted.length === 0) return { results: [] };

  const end = start + PAGE_SIZE;
  const hits = await store.search({ index: TEXT_INDEX, terms: wanted, limit: end + 1, logId: chainId });
  const page = passagesIn(hits.slice(start, end));
  const deadEnds = await stillStanding(
    store,
    page.filter(({ isDeadEnd }) => isDeadEnd),
  );
  const results = page.map((found) =>
    compact({
      ...quoteFound({ ...found, text: fromFirstMatch(found.text, wanted) }),
      branchId: found.branch,
      deadEnd: deadEnds.includes(found) || undefined,
    }),
  );
  return hits.length > end && end < MAX_RESULTS ? { results, cursor: String(end) } : { results };
}

/** Drops the start of a long text, so that a short quote of it shows why it matched. */
function fromFirstMatch(text: string, wanted: string[]): string {
  for (const { 0: word, index } of text.matchAll(/\S{1,60}/gu)) {
    if (!terms(word).some((term) => wanted.includes(term))) continue;
    return index > 2 * LEAD_IN ? `…${text.slice(index - LEAD_IN).replace(/^\S{0,20}\s|^[\uDC00-\uDFFF]/, "")}` : text;
  }
  return text;
}
