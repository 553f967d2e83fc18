import type { Hit } from "@x/chain-store";
import { maskSecrets } from "@x/chain-store/secrets";
import { languageOf, normalize, searchTerms, terms } from "@x/similarity";
import type { Earlier } from "../chain/attempt.js";
import { type ChainEvent, isDeadEnd } from "../chain/events.js";
import { type Chain, deadEndId, decidingThought, MAIN } from "../chain/model.js";
import { goalToTell, standingIn } from "../chain/standing.js";
import { compact } from "../compact.js";
import type { Engine } from "../engine.js";
import { ReasonerError } from "../errors.js";
import type { SearchPage, SearchResult } from "../replies.js";
import type { RecallInput } from "../schema.js";
import { isoDate, isoTime } from "../text.js";
import { caveatsOn } from "./decisions.js";
import { lineOf, passageOf, TEXT_INDEX, wholeText } from "./passage.js";

const PAGE_SIZE = 10;
/** Each page ranks all that come before it, so paging ends here. */
const MAX_RESULTS = 500;
/** Each term is a lookup. A pasted page still finds its thought by its first words. */
const MAX_QUERY_TERMS = 64;
/** Characters of a snippet that come before the match. */
const LEAD_IN = 60;
const GOAL_WIDTH = 80;
/** What is looked for though it is part of a term: one Chinese character, and the `22.3.1` of `v22.3.1`. */
const PART_OF_TERM = /\p{Script=Han}|(?<!\d)\d+(?:\.\d+)+/gu;

/** The terms that a search finds an event by. A chain's id and a branch's name find where each begins. */
export function searchTermsOf(chainId: string, event: ChainEvent, earlier: Earlier): string[] {
  const passage = passageOf(event);
  if (!passage) return [];
  const thought = event.type === "thought" ? event : undefined;
  const parent = earlier.get(thought?.parents?.[0] ?? 0)?.event;
  const texts = [wholeText(passage), ...(thought?.question?.options ?? [])];
  if (earlier.size === 0) texts.push(chainId);
  if (event.type !== "answer" && passage.branch !== (parent?.branch ?? MAIN)) texts.push(passage.branch);
  return [...new Set(texts.flatMap((text) => [...terms(text), ...(normalize(text).match(PART_OF_TERM) ?? [])]))];
}

async function resultOf(chain: Chain, { version, at, data }: Hit, wanted: string[], isDetailed: boolean) {
  const event = data as ChainEvent;
  const passage = passageOf(event);
  if (!passage) return undefined;
  const standing = standingIn(chain, version);
  const decided = decidingThought(chain);
  const conclusion = decided?.id === version ? decided : undefined;
  return compact<SearchResult>({
    chainId: chain.id,
    goal: goalToTell(chain, GOAL_WIDTH),
    thoughtNumber: passage.number,
    thought: lineOf({ ...passage, text: fromFirstMatch(passage.text, wanted) }),
    date: isoDate(at),
    branchId: passage.branch,
    ...standing,
    ...(!standing.retracted && isDeadEnd(event) && { deadEnd: true }),
    ...(!standing.retracted && conclusion && { decision: true, caveats: await caveatsOn(chain, conclusion) }),
    id: isDeadEnd(event) || conclusion || standing.retracted ? deadEndId(chain.id, version) : undefined,
    ...(isDetailed && { thoughtId: event.type === "thought" ? version : undefined, at: isoTime(at) }),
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
  { query, chainId, cursor = "0" }: Pick<RecallInput, "query" | "chainId" | "cursor">,
  isDetailed = false,
): Promise<SearchPage> {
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
      return chain && resultOf(chain, hit, wanted, isDetailed);
    });
  const found = await Promise.all(page.filter((hit) => !page.some((other) => isQuotedBy(hit, other))).map(read));
  const results = found.filter((result) => result !== undefined);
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
