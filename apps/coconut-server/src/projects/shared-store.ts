import { type ChainStore, VersionConflictError } from "@x/chain-store";
import type { Identity } from "@x/coconut-core/project";
import { lazy } from "@x/server-kit";
import type { Spaces } from "@x/server-kit/spaces";

/** The names under which a project's chains are stored. New chains go to the first. */
export type Names = [string, ...string[]];

export interface SharedScope {
  namesOf(identity: Identity): Promise<Names>;
  /** Those of the project in which the chain began. */
  namesOfChain(chainId: string): Promise<Names | undefined>;
  storesOf(names: Names, identity?: Identity): [ChainStore, ...ChainStore[]];
}

/** One scope's projects, and the directory that leads to them from a chain's id, a folder's name or a folder's id. */
export function sharedScope(spaces: Spaces, scope: string): SharedScope {
  const space = (...project: string[]) => spaces.space(JSON.stringify(["coconut", scope, ...project]));
  const directory = space();
  const listed = async (key: string) => (await directory.read(key)).flatMap(({ data }) => data as string | string[]);

  /** Of two processes that enter a key at once, either will do. */
  async function enter(key: string, names: string[], expectedVersion = 0): Promise<void> {
    const label = { kind: "directory", status: "listed", summary: names[0] };
    await directory.append(key, { expectedVersion, entries: [{ data: names }], label }).catch((error) => {
      if (!(error instanceof VersionConflictError)) throw error;
    });
  }

  async function register(names: Names, { name, folderName, folderId }: Identity): Promise<void> {
    if (folderName) await enter(`name:${folderName}`, [name]);
    if (!folderId) return;
    const key = `folder:${folderId}`;
    const known = await listed(key);
    const fresh = names.filter((other) => !known.includes(other));
    if (fresh.length > 0) await enter(key, fresh, (await directory.info(key))?.version);
  }

  /** Each chain is entered in the directory before it is first written. */
  function storeOf(name: string, names: Names, onFirstChain?: () => Promise<void>): ChainStore {
    const wrap = (store: ChainStore): ChainStore => ({
      ...store,
      async append(id, append) {
        if (append.expectedVersion === 0) await Promise.all([enter(id, names), onFirstChain?.()]);
        return store.append(id, append);
      },
      async delete(id) {
        const existed = await store.delete(id);
        if ((await listed(id))[0] === name) await directory.delete(id);
        return existed;
      },
      withRules: (rules) => wrap(store.withRules(rules)),
    });
    return wrap(space(name));
  }

  return {
    async namesOf({ name, folderName, otherNames = [], folderId }) {
      // A bare folder name also reaches the first repository that had such a folder.
      if (folderName === undefined) return [name, ...(await listed(`name:${name}`))];
      const others = [...new Set(otherNames)].filter((other) => other !== folderName);
      const pages = await Promise.all(others.map((other) => space(other).list({ limit: 1 })));
      const inUse = others.filter((_, index) => pages[index]?.logs.length);
      const earlier = folderId ? await listed(`folder:${folderId}`) : [];
      return [name, ...new Set([...earlier, folderName, ...inUse].filter((other) => other !== name))];
    },

    async namesOfChain(chainId) {
      const [name, ...others] = await listed(chainId);
      return name === undefined ? undefined : [name, ...others];
    },

    storesOf(names, identity) {
      const [name, ...others] = names;
      const own = storeOf(name, names, identity && lazy(() => register(names, identity)));
      return [own, ...others.map((other) => storeOf(other, [other]))];
    },
  };
}
