import { type ChainStore, VersionConflictError } from "@x/chain-store";
import type { Identity } from "./identity.js";

/** The names under which a project's chains are stored. New chains go to the first. */
export type Names = [string, ...string[]];

/** A repository's name is a URL or a path. */
const isBare = (name: string) => !/[\\/]/.test(name);

/** One scope's projects, and the directory that leads to them from a chain's id, a folder's name or a folder's id. */
export function sharedScope(spaces: { space(name: string): ChainStore }, scope: string) {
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
   * The names of a repository: `own`, and those of `others` that are its too. A bare name counts if it holds chains. It
   * belongs to the first repository that wrote from such a folder or found chains under it, so two called `api` never
   * share them.
   */
  async function namesFrom(own: string, others: string[], folderNames: string[] = []): Promise<Names> {
    const distinct = (names: string[]) => [...new Set(names)].filter((name) => name !== own);
    const names: Names = [own, ...distinct(others).filter((name) => !isBare(name))];
    const owned = distinct([...folderNames, ...others.filter(isBare)]).map(async (name) => {
      if ((await space(name).list({ limit: 1 })).logs.length === 0) return [];
      await enter(`name:${name}`, [own]);
      const [owner = ""] = await listed(`name:${name}`);
      return names.includes(owner) ? [name] : [];
    });
    return [...names, ...(await Promise.all(owned)).flat()];
  }

  /** Each chain is entered in the directory before it is first written. */
  function storeOf(names: Names, identity?: Identity): ChainStore {
    let unregistered = identity;
    const store = space(names[0]);
    return {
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
        if ((await listed(id))[0] === names[0]) await directory.delete(id);
        return existed;
      },
    };
  }

  return {
    async namesOf({ name, folderName, otherNames = [], folderId }: Identity): Promise<Names> {
      // A bare folder name also reaches the first repository that had such a folder.
      if (folderName === undefined) return [name, ...(await listed(`name:${name}`))];
      const earlier = folderId ? await listed(`folder:${folderId}`) : [];
      const names = await namesFrom(name, earlier, [folderName, ...otherNames]);
      // A bare name that it has just been given must stay its own when its remote or its path changes.
      if (names.slice(1).some(isBare) && !names.every((one) => earlier.includes(one)))
        await register(names, { name, folderId });
      return names;
    },

    /** Those of the project in which the chain began. */
    async namesOfChain(chainId: string): Promise<Names | undefined> {
      const [name, ...others] = await listed(chainId);
      return name === undefined ? undefined : namesFrom(name, others);
    },

    storesOf(names: Names, identity?: Identity): [ChainStore, ...ChainStore[]] {
      return [storeOf(names, identity), ...names.slice(1).map((other) => storeOf([other]))];
    },
  };
}
