import { spawnSync } from "node:child_process";
import {
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { parse as parseToml } from "@decimalturn/toml-patch";
import { parse as parseJson } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { world } from "../../../packages/coconut-hooks/test/support.js";
import { script, tempFolder } from "./support.js";

const FILES = {
  "claude-code": [".claude/settings.json", ".claude.json"],
  codex: [".codex/hooks.json", ".codex/config.toml"],
  gemini: [".gemini/settings.json", ".gemini/settings.json"],
  cursor: [".cursor/hooks.json", ".cursor/mcp.json"],
};

const USERS_JSON = `{
\t// Mine.
\t"version": 1, /* too */
\t"big": 9007199254740993,
\t"cut": "\\ud83d",
\t"hooks": {
\t\t"SessionStart": [
\t\t\t{ "hooks": [{ "type": "command", "command": "node other/main.js hook codex" }] } // Another tool's.
\t\t]
\t},
\t"mcpServers": {
\t\t"other": { "command": "x" } // Last.
\t}
}
`;
const USERS_TOML = `# Mine.\nmodel = 'x'   # too\n\n[mcp_servers.other]\ncommand = "x"\n\n# Last.\n[projects."/a b"]\ntrust_level = "trusted"\n`;

function place(host, program = script) {
  const w = world(host);
  const [hooksFile, serversFile] = FILES[host].map((file) => join(w.home, file));
  const run = (args, env = {}) =>
    spawnSync(process.execPath, [program, ...args], { cwd: w.project, env: { ...w.env, ...env }, encoding: "utf8" });
  const settingsIn = (file) =>
    (file.endsWith(".toml") ? parseToml : parseJson)(readFileSync(file, "utf8").replace("\ufeff", ""));
  return {
    ...w,
    ...{ hooksFile, serversFile, run },
    setup: (...args) => run(["setup", host, ...args]),
    write(file, content) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    },
    texts: () => [hooksFile, serversFile].map((file) => readFileSync(file, "utf8")),
    servers: () => settingsIn(serversFile)[host === "codex" ? "mcp_servers" : "mcpServers"],
    commands: () =>
      Object.values(settingsIn(hooksFile).hooks)
        .flat()
        .flatMap((entry) => entry.hooks ?? entry)
        .map(({ command }) => command),
  };
}

describe.each(Object.keys(FILES))("setup %s", (host) => {
  test("says what it adds, can be run twice, and --remove leaves nothing", () => {
    const p = place(host);
    const dry = p.setup("--dry-run");
    expect(dry.stdout).toContain(`hook ${host}`);
    expect(readdirSync(p.home)).toEqual([]);
    expect(p.setup("--booster", script).stdout).toContain(p.hooksFile);
    expect(Object.keys(p.servers())).toEqual(["coconut", "booster"]);
    const first = p.texts();
    expect(p.setup().stdout).toContain("Nothing to change");
    expect(p.texts()).toEqual(first);
    expect(p.run(["doctor"])).toMatchObject({ status: 0, stdout: expect.stringContaining("no hook has run") });
    expect(p.setup("--remove").status).toBe(0);
    expect(readdirSync(p.home)).toEqual([]);
  });

  test.each([
    ["as it is", (text) => text],
    ["with a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ])("keeps the user's config %s", (_, saved) => {
    const p = place(host);
    for (const file of [p.hooksFile, p.serversFile])
      p.write(file, saved(file.endsWith(".toml") ? USERS_TOML : USERS_JSON));
    const before = p.texts();
    expect(p.setup().status).toBe(0);
    expect(Object.keys(p.servers())).toEqual(["other", "coconut"]);
    for (const text of p.texts()) {
      expect(text).toMatch(/Mine.*too.*Last/s);
      expect(saved(text.replace(/\ufeff|\r/g, ""))).toBe(text);
    }
    p.setup("--remove");
    expect(p.texts()).toEqual(before);
  });

  test("writes a command that a shell runs from any path, and follows a move", async () => {
    const folder = join(tempFolder(), `it's a "$HOME" \`x\``, "coconut-server");
    cpSync(dirname(script), join(folder, "dist"), { recursive: true });
    symlinkSync(join(script, "../../node_modules"), join(folder, "node_modules"));
    const p = place(host, join(folder, "dist/main.js"));
    await p.deadEnds("Raising the pool did not help");
    p.setup();
    const input = JSON.stringify({ ...p.common("s", p.project), ...p.start() });
    expect(spawnSync("sh", ["-c", p.commands()[0]], { input, env: p.env, encoding: "utf8" }).stdout).toContain(
      "Raising the pool",
    );

    const count = p.commands().length;
    rmSync(folder, { recursive: true });
    const moved = (...args) =>
      spawnSync(process.execPath, [script, ...args], { cwd: p.project, env: p.env, encoding: "utf8" });
    expect(moved("doctor")).toMatchObject({ status: 1, stdout: expect.stringContaining("no longer exists") });
    moved("setup", host);
    expect(p.commands()).toEqual(Array(count).fill(expect.stringContaining(script)));
  });

  test("--project changes the project alone", () => {
    const p = place(host);
    p.setup("--project");
    expect(readdirSync(p.home)).toEqual([]);
    expect(p.run(["doctor", host]).stdout).toContain(`set up in ${p.project}`);
    p.setup("--project", "--remove");
    expect(readdirSync(p.project)).toEqual([".git"]);
  });
});

test.each([
  ["hooksFile", '{ "hooks": ', "not valid JSON"],
  ["hooksFile", "{ hooks: {} }", "not valid JSON"],
  ["hooksFile", "[]", "no object"],
  ["hooksFile", '{ "hooks": [] }', '"hooks" that is not an object'],
  ["hooksFile", '{ "hooks": { "SessionStart": {} } }', "not a list"],
  ["hooksFile", '{ "hooks": {}, "hooks": {} }', "a key twice"],
  ["hooksFile", Buffer.from("\ufeff{}", "utf16le"), "not UTF-8"],
  ["serversFile", "model = ", "not valid TOML"],
  ["serversFile", '[mcp_servers.coconut]\nurl = "http://127.0.0.1:1/mcp"', "already has a server"],
])("a %s of %s is refused, and nothing is written", (which, content, cause) => {
  const p = place("codex");
  p.write(p[which], content);
  const { status, stderr } = p.setup();
  expect(status).toBe(1);
  expect(stderr).toContain(p[which]);
  expect(stderr).toContain(cause);
  expect(readdirSync(join(p.home, ".codex"))).toHaveLength(1);
  expect(readFileSync(p[which])).toEqual(Buffer.from(content));
});

test("a linked config stays a link, with its mode", () => {
  const p = place("gemini");
  const real = join(p.home, "dotfiles.json");
  writeFileSync(real, "{}\n", { mode: 0o640 });
  mkdirSync(dirname(p.hooksFile));
  symlinkSync(real, p.hooksFile);
  p.setup();
  expect(readFileSync(real, "utf8")).toContain("hook gemini");
  p.setup("--remove");
  expect([lstatSync(p.hooksFile).isSymbolicLink(), statSync(real).mode & 0o777, readFileSync(real, "utf8")]).toEqual([
    true,
    0o640,
    "{}\n",
  ]);
});

test("an entry's own settings stay, and the hooks get those that bear on them", () => {
  const p = place("gemini");
  const coconut = {
    command: "node",
    args: ["/old/dist/main.js", "--tools", "CoConuT", "--project-path", p.project],
    env: { A: "b" },
  };
  p.write(p.serversFile, JSON.stringify({ mcpServers: { coconut, booster: { command: "mine" } } }));
  p.setup("--loop-warnings=false");
  expect(p.servers().coconut).toEqual({
    ...coconut,
    command: process.execPath,
    args: [script, ...coconut.args.slice(1), "--loop-warnings=false"],
  });
  expect(p.commands()[0]).toContain(`hook gemini --project-path ${p.project} --loop-warnings=false`);
  p.setup("--remove");
  expect(Object.keys(p.servers())).toEqual(["booster"]);
});

test("--remove keeps a hook and a comment that the user put beside ours", () => {
  const p = place("gemini");
  p.setup();
  p.write(
    p.hooksFile,
    p
      .texts()[0]
      .replace('"hooks": [', '"hooks": [{ "command": "mine" },')
      .replace('"mcpServers": {', '"mcpServers": {\n// Mine.\n'),
  );
  p.setup("--remove");
  expect(p.commands()).toEqual(["mine"]);
  expect(p.texts()[0]).toContain("// Mine.");
});

test.each([
  ["claude-code", "CLAUDE_CONFIG_DIR", [".claude.json", "settings.json"]],
  ["codex", "CODEX_HOME", ["config.toml", "hooks.json"]],
  ["gemini", "GEMINI_CLI_HOME", [".gemini"]],
])("%s's config is where %s says", (host, variable, files) => {
  const folder = tempFolder();
  place(host).run(["setup", host], { [variable]: folder });
  expect(readdirSync(folder).sort()).toEqual(files);
});

test("a wrong host or booster is a usage error", () => {
  const p = place("codex");
  expect(p.run(["setup", "vim"])).toMatchObject({ status: 2, stderr: expect.stringContaining("claude-code, codex") });
  expect(p.setup("--booster", p.home)).toMatchObject({ status: 2, stderr: expect.stringContaining("--booster") });
});

test("doctor names hooks that are missing or turned off", () => {
  const p = place("claude-code");
  expect(p.run(["doctor"])).toMatchObject({ status: 1, stdout: expect.stringContaining("not set up") });
  p.write(p.hooksFile, '{ "disableAllHooks": true }');
  p.setup();
  expect(p.run(["doctor"])).toMatchObject({ status: 1, stdout: expect.stringContaining("disableAllHooks") });
});
