import { type ChainStore, createMemoryStore, joinStores } from "@x/chain-store";
import { maskThoughts } from "@x/chain-store/secrets";
import { LRUCache } from "lru-cache";
import type { PageInput, Reasoner, ReasonerOptions } from "./api.js";
import { actOnBranches } from "./branching/act.js";
import { knownDeadEnds } from "./briefing/index.js";
import { listChains, listedChain } from "./chain/label.js";
import { createRepository } from "./chain/repository.js";
import { retractedAmong } from "./chain/standing.js";
import { type ChainView, viewOf } from "./chain/view.js";
import { compact } from "./compact.js";
import { createConnection, noConnection } from "./connection.js";
import type { Engine } from "./engine.js";
import { ReasonerError, validate } from "./errors.js";
import { attentionOf, listNeedingAttention } from "./memory/attention.js";
import { deadEndsAt, placeOf, quoteDeadEnd } from "./memory/dead-end.js";
import { digestOf, MOST_LISTED, type Surroundings } from "./memory/digest.js";
import { forget } from "./memory/forget.js";
import { INDEX_RULES, termsOf } from "./memory/indexes.js";
import { listDeadEnds, listDecisions } from "./memory/lists.js";
import { migrated } from "./memory/migration.js";
import { readNote, setStanding } from "./memory/retract.js";
import { search } from "./memory/search.js";
import { chainToRead, refuseIfMixed, takeUp } from "./routing/for-action.js";
import { branchInput, reasonerSettings, recallInput, thoughtInput } from "./schema.js";
import { isoTime } from "./text.js";
import { createThink } from "./thinking/think.js";
import { createTurns } from "./turns.js";

const PAGE_SIZE = 20;
/** A digest names three other open chains and three decisions, and its own chain may be among the latest. */
const OTHER_CHAINS = 4;
const RESUMED_CHAINS = 1000;

function createEngine(options: ReasonerOptions): Engine {
  const { now = Date.now, requireChainId } = options;
  const store = migrated((options.store ?? createMemoryStore()).withRules(INDEX_RULES));
  const turns = createTurns();
  const memory = joinStores(
    store,
    options.recallFrom?.map((other) => migrated(other.store.withRules(INDEX_RULES))) ?? [],
  );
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
    listDeadEnds(memory, { limit: MOST_LISTED }),
    listDecisions(memory, { limit: OTHER_CHAINS }),
  ]);
  return { openChains: open?.chains ?? [], deadEnds, decisions };
}

/** A reminder is stored with no text, so that deleting a chain leaves none of its words in another. */
async function withQuotes(memory: ChainStore, view: ChainView): Promise<ChainView> {
  const reminders = view.thoughts.flatMap(({ recalled = [] }) => recalled);
  const places = [...new Set(reminders.map(({ id }) => id))].flatMap((id) => placeOf(id) ?? []);
  const deadEnds = new Map((await deadEndsAt(memory, places)).map((deadEnd) => [deadEnd.id, deadEnd]));
  const retracted = await retractedAmong(
    memory,
    places.map(({ chainId, eventId }) => ({ logId: chainId, version: eventId })),
  );
  for (const reminder of reminders) {
    const deadEnd = deadEnds.get(reminder.id);
    if (retracted.has(reminder.id)) reminder.retracted = true;
    if (deadEnd) Object.assign(reminder, { thoughtId: deadEnd.thoughtId, thought: quoteDeadEnd(deadEnd).thought });
  }
  return view;
}

export function createReasoner(options: ReasonerOptions = {}): Reasoner {
  const engine = createEngine(options);
  const { memory, inTurn } = engine;
  const lookup = recallInput.pick({ query: true, chainId: true, cursor: true });

  function pageAskedBy(input: PageInput) {
    const { cursor } = validate(lookup, input);
    const { limit = PAGE_SIZE } = input;
    if (!(limit >= 1)) throw new ReasonerError("limit: must be 1 or more.");
    refuseIfMixed(engine);
    return { limit: Math.floor(limit), cursor };
  }

  return {
    think: createThink(engine),

    async branch(raw) {
      const input = validate(branchInput, raw);
      return inTurn(input.chainId, async () => actOnBranches(engine, await maskThoughts(input)));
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
      if (!input.chainId) refuseIfMixed(engine);
      return search(engine, input, raw.detailed);
    },

    async list(raw = {}) {
      const asked = pageAskedBy({ cursor: raw.cursor });
      const page = await inTurn(undefined, () =>
        raw.needsAttention ? listNeedingAttention(memory) : listChains(memory, asked),
      );
      const chains = page.chains.map((chain) => {
        const { chainId, goal, status, thoughts, updatedAt } = chain;
        const problemStatus = raw.detailed ? chain.problemStatus : undefined;
        return compact({
          chainId,
          goal,
          status,
          thoughts,
          updatedAt: isoTime(updatedAt),
          attention: attentionOf(chain),
          problemStatus,
        });
      });
      return page.cursor ? { chains, cursor: page.cursor } : { chains };
    },

    async deadEnds(input = {}) {
      const asked = pageAskedBy(input);
      const page = await inTurn(undefined, () => listDeadEnds(memory, asked, input.retracted));
      const goals = new Map<string, string | undefined>();
      for (const deadEnd of page.deadEnds) {
        if (!goals.has(deadEnd.chainId)) goals.set(deadEnd.chainId, (await listedChain(memory, deadEnd.chainId))?.goal);
        deadEnd.goal = goals.get(deadEnd.chainId);
      }
      return page;
    },

    async knownDeadEnds(step) {
      const { thought } = validate(thoughtInput, { thought: step });
      if (options.mixedProjects) return [];
      return (await inTurn(undefined, () => knownDeadEnds(memory, thought))).map(quoteDeadEnd);
    },

    note: (id) => readNote(engine, id),
    retract: (id) => setStanding(engine, "retract", id),
    restore: (id) => setStanding(engine, "restore", id),

    async decisions(input = {}) {
      const asked = pageAskedBy(input);
      return inTurn(undefined, () => listDecisions(memory, asked, input.retracted));
    },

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
