import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse as parseToml } from "@decimalturn/toml-patch";
import { parse as parseJson } from "jsonc-parser";
import { hostNamed } from "../src/index.js";
import { diagnose, setUp } from "../src/setup/index.js";
import { SETTINGS, tempFolder, world } from "./support.js";

export const FILES = {
  "claude-code": [".claude/settings.json", ".claude.json"],
  codex: [".codex/hooks.json", ".codex/config.toml"],
  gemini: [".gemini/settings.json", ".gemini/settings.json"],
  cursor: [".cursor/hooks.json", ".cursor/mcp.json"],
  copilot: [".copilot/hooks/coconut.json", ".copilot/mcp-config.json"],
};

/** As if some time ago, since setup waits for a file that its host may still be writing. */
export function write(file, content, mode?) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content), {
    mode,
  });
  utimesSync(file, 1e9, 1e9);
  return file;
}

/** A package whose program prints its arguments. */
export function installed(name, folder = join(tempFolder(), name)) {
  write(join(folder, "package.json"), { name });
  return write(join(folder, "dist/main.js"), "console.log(JSON.stringify(process.argv.slice(2)));");
}

/** A Node that says where it is, in a folder of the test's choice. */
export const nodeAt = (path) => write(path, '#!/bin/sh\necho "$0" "$@"\n', 0o755);

export const settingsIn = (file) =>
  (file.endsWith(".toml") ? parseToml : parseJson)(readFileSync(file, "utf8").replace("\ufeff", ""));

export function place(host) {
  const w = world(host);
  const [hooksFile, serversFile] = FILES[host].map((file) => join(w.home, file));
  const [node, script] = [nodeAt(join(tempFolder(), "bin/node")), installed("coconut-server")];
  const environment = { ...w.environment, variables: { PATH: process.env.PATH } };
  const p = {
    ...w,
    ...{ hooksFile, serversFile, node, script, environment },
    setup: async ({ flags = [], ...options } = {}) =>
      (await setUp(hostNamed(host), { server: [p.node, p.script, ...flags], ...options }, environment)).join("\n"),
    async problems(options = {}) {
      const all = { server: [p.node, p.script], settingsIn: () => SETTINGS, ...options };
      return (await diagnose([hostNamed(host)], all, environment)).filter(({ fault }) => fault).map(({ text }) => text);
    },
    texts: () => [hooksFile, serversFile].map((file) => readFileSync(file, "utf8")),
    servers: () => settingsIn(serversFile)[host === "codex" ? "mcp_servers" : "mcpServers"],
    hooks: (file = hooksFile) =>
      Object.values(settingsIn(file).hooks)
        .flat()
        .flatMap((entry) => entry.hooks ?? entry),
    commands: (file = hooksFile) => p.hooks(file).map(({ command }) => command),
    /** Changes the hooks' file as a user would. */
    edit(change) {
      const settings = settingsIn(hooksFile);
      change(settings);
      write(hooksFile, settings);
    },
    rewrite(change) {
      p.edit(({ hooks }) => {
        for (const hook of Object.values(hooks)
          .flat()
          .flatMap((entry) => entry.hooks ?? entry))
          hook.command = change(hook.command);
      });
    },
  };
  return p;
}
