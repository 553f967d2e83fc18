import { createMemoryStore } from "@x/chain-store";
import type { Reasoner, ReasonerOptions } from "./api.js";
import { actOnBranches } from "./branching/act.js";
import { listChains } from "./chain/label.js";
import { isChainId } from "./chain/model.js";
import { createRepository } from "./chain/repository.js";
import { viewOf } from "./chain-view.js";
import type { Engine } from "./engine.js";
import { validate } from "./errors.js";
import { digestOf } from "./memory/digest.js";
import { search } from "./memory/search.js";
import { createConnection, noConnection } from "./routing/connection.js";
import { chainToRead, refuseIfMixed, takeUp } from "./routing/for-action.js";
import { branchInput, reasonerSettings, recallInput } from "./schema.js";
import { isoTime } from "./text.js";
import { createThink } from "./thinking/think.js";
import { createTurns } from "./turns.js";

const PAGE_SIZE = 20;
/** A digest names three other open chains, and its own may be among the latest. */
const OPEN_CHAINS = 4;

function createEngine(options: ReasonerOptions): Engine {
  const { store = createMemoryStore(), now = Date.now, requireChainId } = options;
  const turns = createTurns();
  return {
    options,
    settings: validate(reasonerSettings, options),
    store,
    now,
    chains: createRepository(store, now, options),
    connection: requireChainId ? noConnection : createConnection(now),
    inTurn(chainId, work) {
      // On one connection, any call may change which chain the next one means.
      if (!requireChainId) return turns("", work);
      return chainId ? turns(chainId, work) : work();
    },
  };
}

export function createReasoner(options: ReasonerOptions = {}): Reasoner {
  const engine = createEngine(options);
  const { store, chains, connection, inTurn } = engine;
  const lookup = recallInput.pick({ query: true, chainId: true, cursor: true });

  return {
    think: createThink(engine),

    async branch(raw) {
      const input = validate(branchInput, raw);
      return inTurn(input.chainId, () => actOnBranches(engine, input));
    },

    async resume(raw = {}) {
      const { chainId } = validate(lookup, raw);
      return inTurn(chainId, async () => {
        if (!chainId) refuseIfMixed(engine);
        const chain = await chainToRead(engine, chainId);
        await takeUp(engine, chain);
        const open = chainId ? [] : (await listChains(store, { status: "open", limit: OPEN_CHAINS })).chains;
        return digestOf(
          chain,
          open.filter((other) => other.chainId !== chain.id),
        );
      });
    },

    async search(raw) {
      const input = validate(lookup, raw);
      return inTurn(input.chainId, async () => {
        if (input.chainId) await chains.load(input.chainId);
        else refuseIfMixed(engine);
        return search(store, { ...input, chainId: input.chainId || undefined });
      });
    },

    async list(raw = {}) {
      const { cursor } = validate(lookup, raw);
      refuseIfMixed(engine);
      const page = await inTurn(undefined, () => listChains(store, { limit: PAGE_SIZE, cursor }));
      const chains = page.chains.map(({ chainId, goal, status, thoughts, updatedAt }) => ({
        chainId,
        goal,
        status,
        thoughts,
        updatedAt: isoTime(updatedAt),
      }));
      return page.cursor ? { chains, cursor: page.cursor } : { chains };
    },

    async get(id) {
      const { chainId } = validate(lookup, { chainId: id });
      // A copy, so that the caller cannot change what is cached.
      return inTurn(chainId, async () => structuredClone(viewOf(await chainToRead(engine, chainId))));
    },

    async forget(id) {
      const { chainId = "" } = validate(lookup, { chainId: id });
      return inTurn(chainId, async () => {
        if (!isChainId(chainId)) return false;
        connection.drop(chainId);
        await options.files?.remove(chainId);
        return chains.remove(chainId);
      });
    },
  };
}
