import { type ChainStore, createMemoryStore, joinStores } from "@x/chain-store";
import { maskSecrets } from "@x/chain-store/secrets";
import { LRUCache } from "lru-cache";
import type { PageInput, Reasoner, ReasonerOptions } from "./api.js";
import { actOnBranches } from "./branching/act.js";
import { listChains } from "./chain/label.js";
import { createRepository } from "./chain/repository.js";
import { type ChainView, viewOf } from "./chain/view.js";
import { createConnection, noConnection } from "./connection.js";
import type { Engine } from "./engine.js";
import { ReasonerError, validate } from "./errors.js";
import { deadEndsAt, placeOf, quoteDeadEnd } from "./memory/dead-end.js";
import { digestOf, MOST_LISTED, type Surroundings } from "./memory/digest.js";
import { forget } from "./memory/forget.js";
import { INDEX_RULES, termsOf } from "./memory/indexes.js";
import { listDecisions, listRetracted, listStanding } from "./memory/lists.js";
import { setStanding } from "./memory/retract.js";
import { search } from "./memory/search.js";
import { chainToRead, refuseIfMixed, takeUp } from "./routing/for-action.js";
import { branchInput, reasonerSettings, recallInput } from "./schema.js";
import { isoTime } from "./text.js";
import { createThink } from "./thinking/think.js";
import { createTurns } from "./turns.js";

const PAGE_SIZE = 20;
/** A digest names three other open chains and three decisions, and its own chain may be among the latest. */
const OTHER_CHAINS = 4;
const RESUMED_CHAINS = 1000;

function createEngine(options: ReasonerOptions): Engine {
  const { now = Date.now, requireChainId } = options;
  const store = (options.store ?? createMemoryStore()).withRules(INDEX_RULES);
  const turns = createTurns();
  const memory = joinStores(store, options.recallFrom?.map((other) => other.store.withRules(INDEX_RULES)) ?? []);
  return {
    options,
    settings: validate(reasonerSettings, options),
    store,
    memory,
    now,
    resumedAt: new LRUCache({ max: RESUMED_CHAINS }),
    chains: createRepository(memory, { now, termsOf, writerId: options.writer?.id, requireChainId }),
    connection: requireChainId ? noConnection : createConnection(now),
    inTurn(chainId, work) {
      // On one connection, any call may change which chain the next one means.
      if (!requireChainId) return turns("", work);
      return chainId ? turns(chainId, work) : work();
    },
  };
}

async function surroundings({ memory, options }: Engine, withOpenChains: boolean): Promise<Surroundings> {
  if (options.mixedProjects) return { openChains: [], deadEnds: [], decisions: [] };
  const [open, { deadEnds }, { decisions }] = await Promise.all([
    withOpenChains ? listChains(memory, { status: "open", limit: OTHER_CHAINS }) : undefined,
    listStanding(memory, { limit: MOST_LISTED }),
    listDecisions(memory, { limit: OTHER_CHAINS }),
  ]);
  return { openChains: open?.chains ?? [], deadEnds, decisions };
}

/** A reminder is stored with no text, so that deleting a chain leaves none of its words in another. */
async function withQuotes(memory: ChainStore, view: ChainView): Promise<ChainView> {
  const reminders = view.thoughts.flatMap(({ recalled = [] }) => recalled);
  const places = [...new Set(reminders.map(({ id }) => id))].flatMap((id) => placeOf(id) ?? []);
  const deadEnds = new Map((await deadEndsAt(memory, places)).map((deadEnd) => [deadEnd.id, deadEnd]));
  for (const reminder of reminders) {
    const deadEnd = deadEnds.get(reminder.id);
    if (deadEnd) Object.assign(reminder, { thoughtId: deadEnd.thoughtId, thought: quoteDeadEnd(deadEnd).thought });
  }
  return view;
}

export function createReasoner(options: ReasonerOptions = {}): Reasoner {
  const engine = createEngine(options);
  const { memory, chains, inTurn } = engine;
  const lookup = recallInput.pick({ query: true, chainId: true, cursor: true });

  function paged<Page>(
    input: PageInput,
    list: (store: ChainStore, page: { limit: number; cursor?: string }) => Promise<Page>,
  ) {
    const { cursor } = validate(lookup, input);
    const { limit = PAGE_SIZE } = input;
    if (!(limit >= 1)) throw new ReasonerError("limit: must be 1 or more.");
    refuseIfMixed(engine);
    return inTurn(undefined, () => list(memory, { limit: Math.floor(limit), cursor }));
  }

  return {
    think: createThink(engine),

    async branch(raw) {
      const input = validate(branchInput, raw);
      return inTurn(input.chainId, async () => actOnBranches(engine, await maskSecrets(input)));
    },

    async resume(raw = {}) {
      const { chainId } = validate(lookup, raw);
      return inTurn(chainId, async () => {
        if (!chainId) refuseIfMixed(engine);
        const chain = await chainToRead(engine, chainId);
        await takeUp(engine, chain);
        engine.resumedAt.set(chain.id, chain.version);
        return digestOf(chain, await surroundings(engine, !chainId));
      });
    },

    async search(raw) {
      const input = validate(lookup, raw);
      return inTurn(input.chainId, async () => {
        if (input.chainId) await chains.load(input.chainId);
        else refuseIfMixed(engine);
        return search(memory, { ...input, chainId: input.chainId || undefined }, raw.detailed);
      });
    },

    async list(raw = {}) {
      const { cursor } = validate(lookup, raw);
      refuseIfMixed(engine);
      const page = await inTurn(undefined, () => listChains(memory, { limit: PAGE_SIZE, cursor }));
      const chains = page.chains.map(({ chainId, goal, status, thoughts, updatedAt }) => ({
        chainId,
        goal,
        status,
        thoughts,
        updatedAt: isoTime(updatedAt),
      }));
      return page.cursor ? { chains, cursor: page.cursor } : { chains };
    },

    deadEnds: async (input = {}) => paged(input, input.retracted ? listRetracted : listStanding),
    retract: (id) => setStanding(engine, "retract", id),
    restore: (id) => setStanding(engine, "restore", id),
    decisions: async (input = {}) => paged(input, listDecisions),

    async get(id) {
      const { chainId } = validate(lookup, { chainId: id });
      // A copy, so that the caller cannot change what is cached.
      return inTurn(chainId, async () =>
        withQuotes(memory, structuredClone(viewOf(await chainToRead(engine, chainId)))),
      );
    },

    async forget(id) {
      const { chainId = "" } = validate(lookup, { chainId: id });
      return forget(engine, chainId);
    },
  };
}
