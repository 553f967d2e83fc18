import { join } from "node:path";
import { connectStdio } from "@x/server-kit/client";
import { onTestFinished } from "vitest";
import { homeAt, script, tempFolder } from "./support.js";

export { git, repository, worktreeOf } from "../../../packages/coconut-core/test/repositories.js";

/** A server that is given no project. */
export async function start({ env = {}, home = tempFolder(), ...options } = {}) {
  const server = await connectStdio({ script, cwd: home, env: { ...homeAt(home), ...env }, ...options });
  onTestFinished(() => server.close());
  return server;
}

export const DEAD_END = "Raising the connection pool size to 50 did not help";

export const fail = (server, more = {}) =>
  server.json("CoConuT", { thought: DEAD_END, thoughtNumber: 1, deadEnd: true, ...more });

/** The chains whose dead ends a retry is reminded of. */
export async function remindedOf(server, more = {}) {
  const thought = "Let's raise the connection pool size to 50";
  const { recalled = [] } = await server.json("CoConuT", { thought, thoughtNumber: 1, ...more });
  return recalled.map(({ chainId }) => chainId);
}

export const databaseOf = (project) => join(project, "coconut-data", "chains.db");
