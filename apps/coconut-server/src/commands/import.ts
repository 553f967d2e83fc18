import { copyChains } from "@x/coconut-core/project";
import { countOf } from "@x/renderers";
import { defineCommand, print, resolvePath, UsageError } from "@x/server-kit";
import type { Config } from "../config.js";
import { localOnly, withProject } from "./shared.js";

export const importChains = defineCommand({
  name: "import",
  operand: "[project]",
  description: "Copy the project's local chains to --database-url; safe to repeat",
  async run(project, _, settings: Config) {
    if (!settings.databaseUrl) throw new UsageError("import needs --database-url.");
    const shared = project ? { ...settings, projectPath: resolvePath(project) } : settings;
    const { copied, unchanged, diverged } = await withProject(localOnly(shared), (from) =>
      withProject(shared, (to) => copyChains(from.stores[0], to.stores)),
    );
    print(`Copied ${countOf(copied, "chain")}; ${unchanged} already there.`);
    if (diverged.length === 0) return 0;
    throw new Error(`These went on differently in the database, and are left as they are: ${diverged.join(", ")}.`);
  },
});
