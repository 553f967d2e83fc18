import { defineCommand, print } from "@x/server-kit";
import type { Config } from "../config.js";
import { localOnly, withProject } from "./shared.js";

/** `import` leaves the chains that it copies, and would bring a deleted one back. */
const localCopy = (chainId: string, config: Config) =>
  withProject(localOnly(config), async ({ stores: [store], files }) =>
    (await store.info(chainId.trim().toLowerCase()))
      ? ` A local copy stays in ${files?.storePath}, and import would bring it back. ` +
        "To remove it, run delete again with no database URL or project name set."
      : "",
  );

export const deleteChain = defineCommand({
  name: "delete",
  operand: "<chainId>",
  description: "Remove a chain, its search terms and its files in coconut-data",
  run: (chainId, _, config: Config) =>
    withProject(config, async ({ reasoner }, folder) => {
      const copy = config.databaseUrl || config.projectName ? await localCopy(chainId, config) : "";
      if (await reasoner.forget(chainId)) return print(`Deleted ${chainId}.${copy}`);
      throw new Error(
        `No chain ${chainId} in ${copy ? "the database" : folder}.${copy || " The list command shows the ids."}`,
      );
    }),
});
