// A hook loads this on every prompt, so nothing here may import zod, the claim checks or the loop detector.
import { type ChainStore, joinStores } from "@x/chain-store";
import { maskThoughts } from "@x/chain-store/secrets";
import { migrated } from "../memory/migration.js";
import { type DeadEnd, listDeadEnds, listDecisions, withoutCopies } from "../memory/notes.js";
import { type Briefing, compose, deadEndNote, decisionNote, openChainNotes } from "./notes.js";

export { quoteDeadEnd } from "../memory/notes.js";
export { withoutMarkup } from "./markup.js";
export { type Briefing, deadEndNote, type Note } from "./notes.js";

const START_BUDGET = 1500;
const PROMPT_BUDGET = 1000;
/** More than the budget has room for, so that the briefing knows when some are left out. */
const DEAD_ENDS = 22;
const DECISIONS = 3;
/** A prompt is briefed every time, so it gets the few best. */
const NOTES_ON_A_PROMPT = 5;
const DEAD_ENDS_ON_A_STEP = 3;

/** A project's store, or several that it recalls from. */
type Stores = ChainStore | ChainStore[];

function joined(stores: Stores): ChainStore | undefined {
  const [own, ...others] = [stores].flat().map(migrated);
  return own && joinStores(own, others);
}

/** The standing dead ends, newest first. */
export async function latestDeadEnds(stores: Stores, limit: number): Promise<DeadEnd[]> {
  const store = joined(stores);
  return store ? (await listDeadEnds(store, { limit })).deadEnds : [];
}

/** The standing dead ends that a step would repeat, best match first. */
export async function knownDeadEnds(stores: Stores, step: string): Promise<DeadEnd[]> {
  const store = joined(stores);
  const { findDeadEnds } = await import("../memory/recall.js");
  return withoutCopies(store ? await findDeadEnds(store, await maskThoughts(step)) : []).slice(0, DEAD_ENDS_ON_A_STEP);
}

/** For an agent with an empty context: the open chain, and the latest dead ends and decisions. */
export async function startBriefing(stores: Stores, { budget = START_BUDGET } = {}): Promise<Briefing | undefined> {
  const store = joined(stores);
  if (!store) return undefined;
  const [[goal, ...state], { deadEnds }, { decisions }] = await Promise.all([
    openChainNotes(store),
    listDeadEnds(store, { limit: DEAD_ENDS }),
    listDecisions(store, { limit: DECISIONS }),
  ]);
  const [failed, decided] = [withoutCopies(deadEnds).map(deadEndNote), decisions.map(decisionNote)];
  // One of each kind comes first, so that a small budget still shows them all.
  return compose([goal, failed[0], ...state, decided[0], ...failed.slice(1), ...decided.slice(1)], budget);
}

/** The dead ends and decisions that bear on a prompt, less those whose ids an earlier briefing gave. */
export async function promptBriefing(
  stores: Stores,
  prompt: string,
  { shown = [], budget = PROMPT_BUDGET }: { shown?: Iterable<string>; budget?: number } = {},
): Promise<Briefing | undefined> {
  const store = joined(stores);
  // The stemmers take a few milliseconds to load, which the briefing at the start need not pay.
  const { relatedTo } = await import("../memory/related.js");
  const known = new Set(shown);
  const notes = (store ? await relatedTo(store, prompt) : [])
    .map((found) => ("conclusion" in found ? decisionNote(found) : deadEndNote(found)))
    .filter(({ id = "" }) => !known.has(id));
  return compose(notes.slice(0, NOTES_ON_A_PROMPT), budget);
}
