import { CursorError } from "./errors.js";
import type { ChainStore, Hit, LogInfo } from "./store.js";

type PageQuery = { limit: number; cursor?: string };
type Ask<Item> = (store: ChainStore, firstPage?: PageQuery) => Promise<Item[]>;

const logOf = (item: Hit | LogInfo) => ("logId" in item ? item.logId : item.id);
const timeOf = (item: Hit | LogInfo) => ("logId" in item ? item.at : item.updatedAt);

/** Several stores, read as one. A log is read and written where it lives, and a new one goes to the first. */
export function joinStores(own: ChainStore, others: ChainStore[]): ChainStore {
  if (others.length === 0) return own;
  const fromEach = <Result>(ask: (store: ChainStore) => Promise<Result>) => Promise.all([own, ...others].map(ask));

  async function homeOf(id: string): Promise<ChainStore> {
    for (const store of [own, ...others]) if (await store.info(id)) return store;
    return own;
  }

  /** Each store's items, less those of a log that an earlier store holds too: a copy may be out of date. */
  const gather = <Item extends Hit | LogInfo>(ask: Ask<Item>, firstPage?: PageQuery) =>
    fromEach(async (store) => {
      const items = await ask(store, firstPage);
      if (store === own) return items;
      const homes = await Promise.all(items.map((item) => homeOf(logOf(item))));
      return items.filter((_, at) => homes[at] === store);
    });

  /** The stores' cursors cannot be merged, so a cursor here counts the items before its page. */
  async function page<Item extends Hit | LogInfo>({ limit, cursor = "0" }: PageQuery, ask: Ask<Item>) {
    if (!/^\d{1,9}$/.test(cursor)) throw new CursorError();
    const end = Number(cursor) + limit;
    const all = (await gather(ask, { limit: end + 1, cursor: undefined })).flat().sort((a, b) => timeOf(b) - timeOf(a));
    return [all.slice(Number(cursor), end), all.length > end ? { cursor: String(end) } : {}] as const;
  }

  return {
    ...own,
    append: async (id, append) => (append.expectedVersion === 0 ? own : await homeOf(id)).append(id, append),
    read: async (id, range) => (await homeOf(id)).read(id, range),
    info: async (id) => (await homeOf(id)).info(id),
    migrate: async (migration) => void (await fromEach((store) => store.migrate(migration))),
    delete: async (id) => (await fromEach((store) => store.delete(id))).includes(true),

    async list(query) {
      const [logs, next] = await page(query, async (store, first) => (await store.list({ ...query, ...first })).logs);
      return { logs, ...next };
    },

    async indexed(query) {
      const [hits, next] = await page(
        query,
        async (store, first) => (await store.indexed({ ...query, ...first })).hits,
      );
      return { hits, ...next };
    },

    /** Scores from different stores do not compare, so their rankings take turns. */
    async search(query) {
      const rankings = await gather((store) => store.search(query));
      const ranked = rankings.flatMap((hits) => hits.map((hit, rank) => ({ hit, rank })));
      ranked.sort((a, b) => a.rank - b.rank);
      return ranked.slice(0, query.limit).map(({ hit }) => hit);
    },

    async frequencies(query) {
      const counts = await fromEach((store) => store.frequencies(query));
      return query.terms.map((_, at) => counts.reduce((sum, each) => sum + (each[at] ?? 0), 0));
    },
  };
}
