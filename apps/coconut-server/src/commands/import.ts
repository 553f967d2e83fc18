import { copyLogs } from "@x/chain-store";
import { countOf } from "@x/renderers";
import { defineCommand, print, resolvePath, UsageError } from "@x/server-kit";
import type { Config } from "../config.js";
import { withProject } from "./with-project.js";

export const importChains = defineCommand({
  name: "import",
  operand: "[project]",
  description: "Copy the project's local chains to --database-url; safe to repeat",
  async run(project, _, settings: Config) {
    if (!settings.databaseUrl) throw new UsageError("import needs --database-url.");
    const shared = project ? { ...settings, projectPath: resolvePath(project) } : settings;
    const local = { ...shared, databaseUrl: undefined, projectName: undefined };
    const { copied, unchanged, diverged } = await withProject(local, (from) =>
      withProject(shared, (to) => copyLogs(from.store, to.store)),
    );
    print(`Copied ${countOf(copied, "chain")}; ${unchanged} already there.`);
    if (diverged.length === 0) return 0;
    throw new Error(`These went on differently in the database, and are left as they are: ${diverged.join(", ")}.`);
  },
});
