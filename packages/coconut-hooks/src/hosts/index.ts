import { join } from "node:path";
import type { Environment } from "../environment.js";
import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { copilot } from "./copilot.js";
import { cursor } from "./cursor.js";
import { gemini } from "./gemini.js";
import type { Host } from "./host.js";

/** In the order in which an event is tried on them: the signs of Copilot CLI are the weakest. */
export const hosts = [claudeCode, codex, gemini, cursor, copilot];

export const hostNames = hosts.map(({ name }) => name).join(", ");

/** By its name, its title or its program: `claude-code`, `Claude Code`, `claude`, `gemini-cli`. */
export function hostNamed(typed: string) {
  const word = typed.toLowerCase().replace(/^github[ _-]|[ _-](code|cli)$/g, "");
  return hosts.find(({ name }) => name.replace("-code", "") === word);
}

/** Where a host keeps its hooks and its servers: for the user, and then for the project in a folder. */
export function scopesOf(host: Host, folder: string, { home, variables, platform }: Environment) {
  const { userFiles, movedBy, projectFiles = [userFiles], serversKey = "mcpServers" } = host;
  const moved = movedBy && variables[movedBy.variable];
  const inHome = (path: string) => (moved ? join(moved, path.replace(movedBy.folder, "")) : join(home, path));
  const user = { hooks: inHome(userFiles.hooks), servers: inHome(userFiles.servers), serversAt: [serversKey] };
  const projectKey = platform === "win32" ? folder.replaceAll("\\", "/") : folder;
  const others = projectFiles.map(({ hooks, servers }) => ({
    hooks: join(folder, hooks),
    servers: servers ? join(folder, servers) : user.servers,
    /** The keys that lead to the table of servers. */
    serversAt: servers ? [serversKey] : ["projects", projectKey, serversKey],
    project: true,
    /** The servers' file is not the project's, so no clone can have brought it. */
    hasOwnServers: !servers,
  }));
  return [{ ...user, project: false, hasOwnServers: true }, ...others.filter(({ hooks }) => hooks !== user.hooks)];
}
