import { defineCommand, print } from "@x/server-kit";
import type { Config } from "../config.js";
import { withProject } from "./with-project.js";

export const deleteChain = defineCommand({
  name: "delete",
  operand: "<chainId>",
  description: "Remove a chain, its search terms and its files in coconut-data",
  run: (chainId, _, config: Config) =>
    withProject(config, async ({ reasoner }, folder) => {
      if (await reasoner.forget(chainId)) return print(`Deleted ${chainId}.`);
      throw new Error(`No chain ${chainId} in ${folder}. The list command shows the ids.`);
    }),
});
