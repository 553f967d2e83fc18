import { StoreError } from "./errors.js";
import type { ChainStore, Hit } from "./store.js";

const logOfHit = ({ logId }: Hit) => logId;

/** The stores' cursors cannot be merged, so a cursor here counts the items before its page. */
function windowOf({ limit, cursor = "0" }: { limit: number; cursor?: string }) {
  if (!/^\d{1,9}$/.test(cursor)) {
    throw new StoreError("This cursor is not from a listing. Send the last page's cursor, or none.");
  }
  const [start, end] = [Number(cursor), Number(cursor) + limit];
  return {
    wanted: { limit: end + 1, cursor: undefined },
    cut: <Item>(items: Item[]) => [items.slice(start, end), items.length > end ? { cursor: String(end) } : {}] as const,
  };
}

/** Several stores, read as one. A log is read and written where it lives, and a new one goes to the first. */
export function joinStores(own: ChainStore, others: ChainStore[]): ChainStore {
  if (others.length === 0) return own;
  const fromEach = <Result>(ask: (store: ChainStore) => Promise<Result>) => Promise.all([own, ...others].map(ask));

  async function homeOf(id: string): Promise<ChainStore> {
    for (const store of [own, ...others]) if (await store.info(id)) return store;
    return own;
  }

  /** Each store's items, less those of a log that an earlier store holds too: a copy may be out of date. */
  async function gather<Item>(ask: (store: ChainStore) => Promise<Item[]>, logOf: (item: Item) => string) {
    return fromEach(async (store) => {
      const items = await ask(store);
      const homes = store === own ? [] : await Promise.all(items.map((item) => homeOf(logOf(item))));
      return items.filter((_, at) => store === own || homes[at] === store);
    });
  }

  return {
    ...own,
    append: async (id, append) => (append.expectedVersion === 0 ? own : await homeOf(id)).append(id, append),
    read: async (id, range) => (await homeOf(id)).read(id, range),
    info: async (id) => (await homeOf(id)).info(id),
    migrate: async (migration) => void (await fromEach((store) => store.migrate(migration))),
    delete: async (id) => (await fromEach((store) => store.delete(id))).includes(true),

    async list(query) {
      const { wanted, cut } = windowOf(query);
      const all = await gather(
        async (store) => (await store.list({ ...query, ...wanted })).logs,
        ({ id }) => id,
      );
      const [logs, next] = cut(all.flat().sort((a, b) => b.updatedAt - a.updatedAt));
      return { logs, ...next };
    },

    async indexed(query) {
      const { wanted, cut } = windowOf(query);
      const all = await gather(async (store) => (await store.indexed({ ...query, ...wanted })).hits, logOfHit);
      const [hits, next] = cut(all.flat().sort((a, b) => b.at - a.at));
      return { hits, ...next };
    },

    /** Scores from different stores do not compare, so their rankings take turns. */
    async search(query) {
      const rankings = await gather((store) => store.search(query), logOfHit);
      const ranked = rankings.flatMap((hits) => hits.map((hit, rank) => ({ hit, rank })));
      return ranked
        .sort((a, b) => a.rank - b.rank)
        .map(({ hit }) => hit)
        .slice(0, query.limit);
    },

    async frequencies(query) {
      const counts = await fromEach((store) => store.frequencies(query));
      return query.terms.map((_, at) => counts.reduce((sum, each) => sum + (each[at] ?? 0), 0));
    },
  };
}
