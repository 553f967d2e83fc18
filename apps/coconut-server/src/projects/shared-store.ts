import { type ChainStore, VersionConflictError } from "@x/chain-store";
import type { Spaces } from "@x/server-kit/spaces";

/** One log a chain, whose label names the chain's project. */
const directoryOf = (spaces: Spaces, scope: string) => spaces.space(JSON.stringify(["coconut", scope]));

export async function projectOfChain(spaces: Spaces, scope: string, chainId: string): Promise<string | undefined> {
  const listing = await directoryOf(spaces, scope).info(chainId);
  return listing && String(listing.summary);
}

/** A named project's chains. Each is entered in its scope's directory before it is first written. */
export function sharedStore(spaces: Spaces, scope: string, project: string): ChainStore {
  const store = spaces.space(JSON.stringify(["coconut", scope, project]));
  const directory = directoryOf(spaces, scope);
  const label = { kind: "directory", status: "listed", summary: project };
  return {
    ...store,
    async append(id, append) {
      if (append.expectedVersion === 0) {
        await directory.append(id, { expectedVersion: 0, entries: [{ data: project }], label }).catch((error) => {
          if (!(error instanceof VersionConflictError)) throw error;
        });
      }
      return store.append(id, append);
    },
    async delete(id) {
      const existed = await store.delete(id);
      if ((await projectOfChain(spaces, scope, id)) === project) await directory.delete(id);
      return existed;
    },
  };
}
