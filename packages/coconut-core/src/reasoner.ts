import type { ChainStore } from "@x/chain-store";
import { maskThoughts } from "@x/chain-store/secrets";
import type { ReasonerOptions } from "./api.js";
import { knownDeadEnds } from "./briefing/index.js";
import { listChains, listedChain } from "./chain/label.js";
import type { Chain } from "./chain/model.js";
import { retractedAmong } from "./chain/standing.js";
import { type ChainView, viewOf } from "./chain/view.js";
import { createEngine } from "./engine/engine.js";
import { forget } from "./engine/records.js";
import { chainToRead, refuseIfMixed, takeUp } from "./engine/routing.js";
import { ReasonerError, validate } from "./errors.js";
import { compact } from "./format.js";
import { type DeadEnd, deadEndsAt, listDeadEnds, listDecisions, type Page, quoteDeadEnd } from "./memory/notes.js";
import { actOnBranches } from "./operations/branch.js";
import { digestOf } from "./operations/digest.js";
import { chainSummary, listNeedingAttention } from "./operations/list.js";
import { findNote, setStanding } from "./operations/retract.js";
import { type SearchInput, search } from "./operations/search.js";
import { type BranchInput, branchInput, recallInput, thoughtInput } from "./schema.js";
import { createThink } from "./thinking/think.js";

const PAGE_SIZE = 20;

/** A reminder is stored with no text, so that deleting a chain leaves none of its words in another. */
async function quotesFor(memory: ChainStore, chain: Chain) {
  const reminders = [...chain.thoughts.values()].flatMap(({ event }) => event.recalled ?? []);
  const places = reminders.map(({ chainId, id }) => ({ logId: chainId, version: id }));
  const retracted = await retractedAmong(memory, places);
  const quoteOf = (deadEnd: DeadEnd) => ({
    ...(retracted.has(deadEnd.id) && { retracted: true }),
    thoughtId: deadEnd.thoughtId,
    thought: quoteDeadEnd(deadEnd).thought,
  });
  return new Map((await deadEndsAt(memory, places)).map((deadEnd) => [deadEnd.id, quoteOf(deadEnd)]));
}

export type Reasoner = ReturnType<typeof createReasoner>;

type ReplyTo<Method extends keyof Reasoner> = Awaited<ReturnType<Reasoner[Method]>>;
export type BranchReply = ReplyTo<"branch">;
export type Digest = ReplyTo<"resume">;
export type SearchPage = ReplyTo<"search">;
export type ChainPage = ReplyTo<"list">;
export type DeadEndPage = ReplyTo<"deadEnds">;
export type DecisionPage = ReplyTo<"decisions">;
export type Standing = ReplyTo<"retract">;

/** One connection's access to one project's chains. */
export function createReasoner(options: ReasonerOptions = {}) {
  const engine = createEngine(options);
  const { memory, inTurn } = engine;
  const lookup = recallInput.pick({ query: true, chainId: true, cursor: true });

  function pageAskedBy(input: Partial<Page>): Page {
    const { cursor } = validate(lookup, input);
    const { limit = PAGE_SIZE, retracted } = input;
    if (!(limit >= 1)) throw new ReasonerError("limit: must be 1 or more.");
    refuseIfMixed(engine);
    return { limit: Math.floor(limit), cursor, retracted };
  }

  return {
    think: createThink(engine),

    async branch(raw: BranchInput) {
      const input = validate(branchInput, raw);
      return inTurn(input.chainId, async () => actOnBranches(engine, await maskThoughts(input)));
    },

    async resume(raw: { chainId?: string } = {}) {
      const { chainId } = validate(lookup, raw);
      return inTurn(chainId, async () => {
        if (!chainId) refuseIfMixed(engine);
        const chain = await chainToRead(engine, chainId);
        await takeUp(engine, chain);
        engine.resumedAt.set(chain.id, chain.version);
        return digestOf(engine, chain, !chainId);
      });
    },

    async search(raw: SearchInput) {
      const input = validate(lookup, raw);
      if (!input.chainId) refuseIfMixed(engine);
      return search(engine, { ...input, detailed: raw.detailed });
    },

    /** Most recently changed first. With `needsAttention`, all those that are stuck, loop or wait for an answer. */
    async list(input: { cursor?: string; needsAttention?: boolean; detailed?: boolean } = {}) {
      const page = pageAskedBy({ cursor: input.cursor });
      const { chains, cursor } = await inTurn(undefined, () =>
        input.needsAttention ? listNeedingAttention(memory) : listChains(memory, page),
      );
      return { chains: chains.map((chain) => chainSummary(chain, input.detailed)), ...compact({ cursor }) };
    },

    /** Newest first, 20 by default. */
    async deadEnds(input: Partial<Page> = {}) {
      const asked = pageAskedBy(input);
      const page = await inTurn(undefined, () => listDeadEnds(memory, asked));
      const goals = new Map<string, string | undefined>();
      for (const chainId of new Set(page.deadEnds.map((deadEnd) => deadEnd.chainId))) {
        goals.set(chainId, (await listedChain(memory, chainId))?.goal);
      }
      return { ...page, deadEnds: page.deadEnds.map((deadEnd) => ({ ...deadEnd, goal: goals.get(deadEnd.chainId) })) };
    },

    /** The standing dead ends that a step would repeat: up to three, by a heuristic score. It stores nothing. */
    async knownDeadEnds(step: string) {
      const { thought } = validate(thoughtInput, { thought: step });
      if (options.mixedProjects) return [];
      return (await inTurn(undefined, () => knownDeadEnds(memory, thought))).map(quoteDeadEnd);
    },

    /** A dead end or a decision by its id, whether or not it stands. */
    note: async (id: string) => (await findNote(engine, id)).note,
    /** Stops a dead end or a decision from reaching agents. It is safe to repeat. */
    retract: (id: string) => setStanding(engine, "retract", id),
    restore: (id: string) => setStanding(engine, "restore", id),

    /** The conclusions of the project's chains, most recently changed first, 20 by default. */
    async decisions(input: Partial<Page> = {}) {
      const asked = pageAskedBy(input);
      return inTurn(undefined, () => listDecisions(memory, asked));
    },

    /** With no id, the chain that `resume` would pick. */
    async get(id?: string): Promise<ChainView> {
      const { chainId } = validate(lookup, { chainId: id });
      return inTurn(chainId, async () => {
        const chain = await chainToRead(engine, chainId);
        // A copy, so that the caller cannot change what is cached.
        return structuredClone(viewOf(chain, await quotesFor(memory, chain)));
      });
    },

    /** Removes a chain from the log, the index and its files, and tells whether it existed. */
    async forget(id: string) {
      const { chainId = "" } = validate(lookup, { chainId: id });
      return forget(engine, chainId);
    },
  };
}
