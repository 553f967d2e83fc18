import { match, ok } from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { consumer, type Place, pack, ROOT, run, SCRATCH } from "./sandbox.js";

const NEWEST_LTS = 26;
const DEAD_END = "Raising the connection pool size to 50 did not help";

const binIn = (install: string, name: string) => join(install, "node_modules", ".bin", name);

/** An empty repository and home, and no variable but the path: nothing reaches a real provider, project or host. */
function newUser(path: string | undefined) {
  const home = mkdtempSync(join(SCRATCH, "home-"));
  const place: Place = { cwd: mkdtempSync(join(SCRATCH, "repository-")), env: { PATH: path, HOME: home } };
  run(place, "git", "init");
  return { home, place };
}

/** Calls a tool with the client of SDK 2. */
const call = (place: Place, bin: string, tool: string, input: object) =>
  run(place, "tsx", join(ROOT, "scripts/check-install/sdk2-client.ts"), bin, tool, JSON.stringify(input));

/** Calls a tool with the inspector, which is on SDK 1. */
function inspect(place: Place, tools: string, bin: string, tool: string, argument: string): string {
  const request = ["--method", "tools/call", "--tool-name", tool, "--tool-arg", argument];
  // The inspector looks for its own manifest from the working directory.
  const env = { ...place.env, COCONUT_PROJECT_PATH: place.cwd };
  return run({ cwd: tools, env }, binIn(tools, "mcp-inspector"), "--cli", bin, ...request);
}

function checkCoconut(install: string, tools: string, path = process.env.PATH): void {
  const bin = binIn(install, "coconut-server");
  const { home, place } = newUser(path);
  match(inspect(place, tools, bin, "CoConuT", "thought=17 * 23 = 381"), /391.*chains\.db/s);
  match(call(place, bin, "CoConuT", { thought: DEAD_END, deadEnd: true }), /chains\.db/);

  run(place, bin, "setup", "claude-code");
  const { hooks } = JSON.parse(readFileSync(join(home, ".claude", "settings.json"), "utf8"));
  const { command } = hooks.SessionStart[0].hooks[0];
  ok(!command.includes(ROOT), `The hook runs from the checkout: ${command}`);
  const input = JSON.stringify({ hook_event_name: "SessionStart", source: "startup", session_id: "1", cwd: place.cwd });
  match(run({ ...place, input }, "sh", "-c", command), new RegExp(`additionalContext.*${DEAD_END}`));
}

function checkBooster(install: string, tools: string, path = process.env.PATH): void {
  const bin = binIn(install, "booster-server");
  const { place } = newUser(path);
  match(inspect(place, tools, bin, "solve", "task=Is it the ORM or the cache?"), /heuristic/);
  match(call(place, bin, "compute", { program: "2n ** 70n" }), /1180591620717411303424/);
  match(call(place, bin, "compute", { model: "var 1..99: x; constraint x * x = 1369;" }), /solved.*37/);
}

const CHECKS = { "coconut-server": checkCoconut, "booster-server": checkBooster };

/** Installs the servers from their tarballs and from git, and uses each. */
export function checkServers(tools: string): void {
  for (const [server, check] of Object.entries(CHECKS)) {
    check(consumer(server, pack(`apps/${server}`)), tools);
    console.log(`ok ${server} from its tarball`);
  }
  const fromGit = consumer("git", `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`);
  for (const check of Object.values(CHECKS)) check(fromGit, tools);
  console.log("ok both servers from git");

  const node = `node-${process.platform}-${process.arch}`;
  const folder = join(consumer("newest-node", `${node}@${NEWEST_LTS}`), "node_modules", node, "bin");
  const path = folder + delimiter + process.env.PATH;
  match(run({ cwd: fromGit, env: { PATH: path } }, "node", "--version"), new RegExp(`^v${NEWEST_LTS}\\.`));
  for (const check of Object.values(CHECKS)) check(fromGit, tools, path);
  console.log(`ok both servers and a hook on Node ${NEWEST_LTS}`);
}
