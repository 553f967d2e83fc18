import { type ChainStore, VersionConflictError } from "@x/chain-store";
import type { Identity } from "./identity.js";

/** The names under which a project's chains are stored. New chains go to the first. */
export type Names = [string, ...string[]];

export interface SharedScope {
  namesOf(identity: Identity): Promise<Names>;
  /** Those of the project in which the chain began. */
  namesOfChain(chainId: string): Promise<Names | undefined>;
  storesOf(names: Names, identity?: Identity): [ChainStore, ...ChainStore[]];
}

/** A repository's name is a URL or a path. */
const isBare = (name: string) => !/[\\/]/.test(name);

/** One scope's projects, and the directory that leads to them from a chain's id, a folder's name or a folder's id. */
export function sharedScope(spaces: { space(name: string): ChainStore }, scope: string): SharedScope {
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

  /**
   * Of the `bare` names, those that hold chains and belong to the repository that has these `names`. A name belongs to
   * the first repository that wrote from such a folder or found chains under it, so two called `api` never share them.
   */
  async function owned(bare: string[], names: Names): Promise<string[]> {
    const kept = await Promise.all(
      [...new Set(bare)].map(async (name) => {
        if ((await space(name).list({ limit: 1 })).logs.length === 0) return [];
        await enter(`name:${name}`, [names[0]]);
        const [owner = ""] = await listed(`name:${name}`);
        return names.includes(owner) ? [name] : [];
      }),
    );
    return kept.flat();
  }

  /** Each chain is entered in the directory before it is first written. */
  function storeOf(name: string, names: Names, identity?: Identity): ChainStore {
    let unregistered = identity;
    const wrap = (store: ChainStore): ChainStore => ({
      ...store,
      async append(id, append) {
        if (append.expectedVersion === 0) {
          await Promise.all([enter(id, names), unregistered && register(names, unregistered)]);
          unregistered = undefined;
        }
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
      const earlier = (folderId ? await listed(`folder:${folderId}`) : []).filter((other) => other !== name);
      const names: Names = [name, ...new Set(earlier.filter((other) => !isBare(other)))];
      const bare = [folderName, ...otherNames, ...earlier.filter(isBare)].filter((other) => other !== name);
      return [...names, ...(await owned(bare, names))];
    },

    async namesOfChain(chainId) {
      const [name, ...others] = await listed(chainId);
      if (name === undefined) return undefined;
      const names: Names = [name, ...others.filter((other) => !isBare(other))];
      return [...names, ...(await owned(others.filter(isBare), names))];
    },

    storesOf(names, identity) {
      const [name, ...others] = names;
      const own = storeOf(name, names, identity);
      return [own, ...others.map((other) => storeOf(other, [other]))];
    },
  };
}
