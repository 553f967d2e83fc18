import { match } from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { consumer, pack, ROOT, run } from "./sandbox.js";

/** Each server's main job, and a sign that it was done. */
const JOBS = [
  { server: "coconut-server", tool: "CoConuT", argument: "thought", value: "17 * 23 = 381", reply: /391.*chains\.db/s },
  {
    server: "booster-server",
    tool: "solve",
    argument: "task",
    value: "Is it the ORM or the cache?",
    reply: /heuristic/,
  },
];

function checkServer(project: string, tools: string, { server, tool, argument, value, reply }: (typeof JOBS)[number]) {
  const bin = join(project, "node_modules", ".bin", server);
  const inspector = ["mcp-inspector", "--cli", bin, "--method", "tools/call", "--tool-name", tool];
  match(run(tools, "npx", ...inspector, "--tool-arg", `${argument}=${value}`), reply);
  match(
    run(
      tools,
      "tsx",
      join(ROOT, "scripts/check-install/sdk2-client.ts"),
      bin,
      tool,
      JSON.stringify({ [argument]: value }),
    ),
    reply,
  );
}

/** Installs the servers from their tarballs and from git, and calls them with the inspector (SDK 1) and SDK 2. */
export function checkServers(tools: string): void {
  // The servers inherit these through both clients: no real provider is called, and no real project is written to.
  Object.assign(process.env, { BOOSTER_PROVIDER: "mcp", COCONUT_PROJECT_PATH: tools });

  for (const job of JOBS) {
    checkServer(consumer(job.server, pack(`apps/${job.server}`)), tools, job);
    console.log(`ok ${job.server} from its tarball`);
  }
  const fromGit = consumer("git", `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`);
  for (const job of JOBS) checkServer(fromGit, tools, job);
  console.log("ok both servers from git");
}
