import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { FILES, installed, nodeAt, place, settingsIn, write } from "./setup-support.js";
import { tempFolder } from "./support.js";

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

const AWKWARD = `it's a "$HOME" \`x\``;

describe.each(Object.keys(FILES))("setup %s", (host) => {
  test("says what it adds, can be run twice, and --remove leaves nothing", async () => {
    const p = place(host);
    expect(await p.setup({ dryRun: true })).toContain(`hook ${host}`);
    expect(readdirSync(p.home)).toEqual([]);
    expect(await p.setup({ booster: installed("booster-server") })).toContain(p.hooksFile);
    expect(Object.keys(p.servers())).toEqual(["coconut", "booster"]);
    const first = p.texts();
    expect(await p.setup()).toContain("Nothing to change");
    expect(p.texts()).toEqual(first);
    expect(await p.problems()).toEqual([]);
    await p.setup({ remove: true });
    expect(readdirSync(p.home)).toEqual([]);
  });

  test.each([
    ["as it is", (text) => text],
    ["with a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ])("keeps the user's config %s", async (_, saved) => {
    const p = place(host);
    for (const file of [p.hooksFile, p.serversFile])
      write(file, saved(file.endsWith(".toml") ? USERS_TOML : USERS_JSON));
    const before = p.texts();
    await p.setup({ booster: installed("booster-server") });
    expect(Object.keys(p.servers())).toEqual(["other", "coconut", "booster"]);
    for (const text of p.texts()) {
      expect(text).toMatch(/Mine.*too.*Last/s);
      expect(saved(text.replace(/\ufeff|\r/g, ""))).toBe(text);
    }
    await p.setup({ remove: true });
    expect(p.texts()).toEqual(before);
  });

  test("writes a command that a shell runs from any path, and follows a move", async () => {
    const p = place(host);
    const script = p.script;
    p.script = installed("coconut-server", join(tempFolder(), AWKWARD, "coconut-server"));
    await p.setup();
    expect(await p.setup()).toContain("Nothing to change");
    expect(execFileSync("sh", ["-c", p.commands()[0]]).toString()).toBe(`${p.node} ${p.script} hook ${host}\n`);
    const count = p.commands().length;
    rmSync(p.script);
    p.script = script;
    await p.setup();
    expect(p.commands()).toEqual(Array(count).fill(`${p.node} ${script} hook ${host}`));
  });

  test("--project leaves the user's hooks alone, and can be undone", async () => {
    const p = place(host);
    await p.setup({ project: true });
    expect(readdirSync(p.home)).toEqual(host === "claude-code" ? [".claude.json"] : []);
    expect(await p.problems()).toEqual([]);
    await p.setup({ project: true, remove: true });
    expect([readdirSync(p.home), readdirSync(p.project)]).toEqual([[], [".git"]]);
  });

  test("--project writes to no file that git tracks", async () => {
    const p = place(host);
    const shared = [
      ".claude/settings.json",
      ".mcp.json",
      ".gemini/settings.json",
      ".cursor/mcp.json",
      ".codex/hooks.json",
      ".github/mcp.json",
    ];
    for (const file of shared) write(join(p.project, file), "{}");
    p.git("add", ".");
    p.git("commit", "-m", "Settings");
    const said = await p.setup({ project: true }).catch(({ message }) => message);
    expect(said).toContain(host === "claude-code" ? "settings.local.json" : "is tracked by git");
    expect(p.git("diff").toString()).toBe("");
  });
});

test.each([
  ["hooksFile", '{ "hooks": ', "not valid JSON"],
  ["hooksFile", "{\n  hooks: {} }", "not valid JSON: .* on line 2"],
  ["hooksFile", "[]", "no object"],
  ["hooksFile", '{ "hooks": [] }', '"hooks" that is not an object'],
  ["hooksFile", '{ "hooks": { "SessionStart": {} } }', "not a list"],
  ["hooksFile", '{ "hooks": {}, "hooks": {} }', "a key twice"],
  ["hooksFile", Buffer.from("\ufeff{}", "utf16le"), "not UTF-8"],
  ["serversFile", "model = ", "not valid TOML"],
  ["serversFile", '[mcp_servers.coconut]\nurl = "http://127.0.0.1:1/mcp"', "already has a server"],
  [
    "serversFile",
    '[mcp_servers.coconut]\ncommand = "node"\nargs = ["/opt/coconut/dist/main.js"]',
    "already has a server",
  ],
  ["serversFile", '[mcp_servers.coconut]\ncommand = "node"\nargs = ["tools/main.js"]', "already has a server"],
])("a %s of %s is refused, and nothing is written", async (which, content, cause) => {
  const p = place("codex");
  write(p[which], content);
  await expect(p.setup()).rejects.toThrow(new RegExp(`^${p[which]} .*${cause}`));
  expect(readdirSync(join(p.home, ".codex"))).toHaveLength(1);
  expect(readFileSync(p[which])).toEqual(Buffer.from(content));
});

test("an install in a folder of any name is followed when it moves", async () => {
  const p = place("gemini");
  p.script = installed("coconut-server", join(tempFolder(), "tools"));
  await p.setup();
  const count = p.commands().length;
  rmSync(p.script);
  p.script = installed("coconut-server");
  expect(await p.problems()).toEqual([expect.stringContaining("no longer exists")]);
  await p.setup();
  expect(p.commands()).toEqual(Array(count).fill(`${p.node} ${p.script} hook gemini`));
});

test("another program is not taken for the booster", async () => {
  const p = place("cursor");
  await expect(p.setup({ booster: p.script })).rejects.toThrow("is not the booster's");
});

test("a config keeps its hard links", async () => {
  const p = place("gemini");
  const twin = join(p.home, "dotfiles.json");
  linkSync(write(p.hooksFile, "{}\n"), twin);
  await p.setup();
  expect(readFileSync(twin, "utf8")).toContain("hook gemini");
  await p.setup({ remove: true });
  expect(readFileSync(twin, "utf8")).toBe("{}\n");
});

test("a linked config stays a link, with its mode", async () => {
  const p = place("gemini");
  const real = write(join(p.home, "dotfiles.json"), "{}\n", 0o640);
  mkdirSync(dirname(p.hooksFile));
  symlinkSync(real, p.hooksFile);
  await p.setup();
  expect(readFileSync(real, "utf8")).toContain("hook gemini");
  await p.setup({ remove: true });
  expect(lstatSync(p.hooksFile).isSymbolicLink()).toBe(true);
  expect([statSync(real).mode & 0o777, readFileSync(real, "utf8")]).toEqual([0o640, "{}\n"]);
});

test.each([
  ["claude-code", "CLAUDE_CONFIG_DIR", [".claude.json", "settings.json"]],
  ["codex", "CODEX_HOME", ["config.toml", "hooks.json"]],
  ["gemini", "GEMINI_CLI_HOME", [".gemini"]],
  ["copilot", "COPILOT_HOME", ["hooks", "mcp-config.json"]],
])("%s's config is where %s says", async (host, variable, files) => {
  const [p, folder] = [place(host), tempFolder()];
  p.environment.variables[variable] = folder;
  await p.setup();
  expect(readdirSync(folder).sort()).toEqual(files);
});

test.each(["by renaming", "in place"])("what a host writes %s while setup runs survives", async (how) => {
  const p = place("claude-code");
  const history = Array.from({ length: 20_000 }, (_, n) => ({ display: `Prompt ${n}` }));
  write(p.serversFile, JSON.stringify({ writes: 0, history }, null, 2));
  const host = `
    const [fs, file, draft] = [require("node:fs"), ...process.argv.slice(1)];
    for (let n = 0; n < 20; n++) {
      const state = JSON.parse(fs.readFileSync(file, "utf8"));
      fs.writeFileSync(draft, JSON.stringify({ ...state, writes: state.writes + 1 }, null, 2));
      fs.renameSync(draft, file);
      fs.writeSync(1, ".");
    }`;
  const writer = spawn(process.execPath, [
    "-e",
    host,
    p.serversFile,
    p.serversFile + (how === "in place" ? "" : ".new"),
  ]);
  const ended = once(writer, "exit");
  await once(writer.stdout, "data");
  await p.setup();
  await ended;
  expect(settingsIn(p.serversFile)).toMatchObject({ writes: 20, history: { length: history.length } });
});

describe("what the user made of our entries stays", () => {
  test("a server's settings, of which the hooks get those that bear on them", async () => {
    const p = place("gemini");
    const flags = ["--tools", "CoConuT", "--project-path", p.project];
    const coconut = {
      command: "/old/node",
      args: ["--max-old-space-size=99", "/old/coconut-server/dist/main.js", ...flags],
      env: { A: "b" },
    };
    write(p.serversFile, { mcpServers: { coconut } });
    await p.setup({ flags: ["--loop-warnings=false"] });
    const args = [coconut.args[0], p.script, ...flags, "--loop-warnings=false"];
    expect(p.servers().coconut).toEqual({ ...coconut, command: p.node, args });
    expect(p.commands()[0]).toContain(`hook gemini --project-path ${p.project} --loop-warnings=false`);
  });

  test("a server's wrapper", async () => {
    const p = place("claude-code");
    const coconut = { command: "mise", args: ["exec", "--", "node", p.script] };
    write(p.serversFile, { mcpServers: { coconut } });
    await p.setup();
    expect(p.servers()).toEqual({ coconut });
  });

  test.each([
    ["a condition", (line) => `[ -z "$CI" ] && ${line}`],
    ["a fallback", (line) => `${line} 2>/dev/null || true`],
    ["variables and a flag", (line) => `A='b c' timeout 5 ${line} --loop-warnings false; exit 0`],
    ["a shell", (line) => `sh -c '${line}'`],
    ["$HOME", () => 'node "$HOME/tools/dist/main.js" hook codex'],
    ["~", () => "node ~/tools/dist/main.js hook codex"],
    ["the command on PATH", () => "coconut-server hook codex"],
    ["an import from another host", (line) => line.replace("hook codex", "hook claude-code")],
  ])("a hook with %s, which a new event gets too", async (_, wrap) => {
    const p = place("codex");
    p.script = installed("coconut-server", join(p.home, "tools"));
    await p.setup();
    p.rewrite(wrap);
    const wrapped = p.commands();
    expect(await p.setup()).toContain("Nothing to change");
    expect(await p.problems()).toEqual([]);
    p.edit(({ hooks }) => delete hooks.SubagentStart);
    await p.setup();
    expect(p.commands()).toEqual(wrapped);
    await p.setup({ remove: true });
    expect(existsSync(p.hooksFile)).toBe(false);
  });

  test("a wrapper, when the program moves and gains a flag", async () => {
    const p = place("cursor");
    await p.setup();
    p.rewrite((line) => `[ -z "$CI" ] && ${line} --loop-warnings 2>/dev/null || true`);
    p.script = installed("coconut-server");
    await p.setup({ flags: ["--loop-warnings=false"] });
    expect(p.commands()[0]).toBe(
      `[ -z "$CI" ] && ${p.node} ${p.script} hook cursor --loop-warnings=false 2>/dev/null || true`,
    );
  });

  test("a shell around the hook, when Node moves", async () => {
    const p = place("cursor");
    await p.setup();
    p.rewrite((line) => `bash -lc "[ -z \\"$CI\\" ] && ${line.replace(p.node, "/gone/node")}"`);
    expect(await p.problems()).toEqual([expect.stringContaining("/gone/node no longer exists")]);
    await p.setup();
    expect(p.commands()[0]).toBe(`bash -lc '[ -z "$CI" ] && ${p.node} ${p.script} hook cursor'`);
  });

  test.each([
    ["OURS; notify done", "true; notify done"],
    ["notify 'a; b' && timeout 5 OURS 2>&1", "notify 'a; b' && true"],
    ["if [ -d x ]; then OURS; fi\nnotify", "if [ -d x ]; then true; fi\nnotify"],
    ["sh -c 'OURS | tee log'", "sh -c 'true | tee log'"],
  ])("the user's own command in %j, after --remove", async (line, left) => {
    for (const p of [place("cursor"), place("codex")]) {
      await p.setup();
      p.rewrite((ours) => line.replace("OURS", ours));
      const count = p.commands().length;
      await p.setup({ remove: true });
      expect(p.commands()).toEqual(Array(count).fill(left));
    }
  });

  test("the names that they gave the servers", async () => {
    const p = place("cursor");
    const booster = installed("booster-server");
    const files = { command: "serve-files", args: [dirname(dirname(p.script))] };
    const [think, solve] = [p.script, booster].map((script) => ({ command: p.node, args: [script] }));
    write(p.serversFile, { mcpServers: { files, think, solve } });
    await p.setup({ booster });
    expect(Object.keys(p.servers())).toEqual(["files", "think", "solve"]);
    expect(await p.problems()).toEqual([]);
    await p.setup({ remove: true });
    expect(p.servers()).toEqual({ files });
  });

  test.each(["\n", "\r\n"])("what follows our tables in TOML, with lines that end in %j", async (newline) => {
    const p = place("codex");
    await p.setup({ booster: installed("booster-server") });
    const mine = '# Mine.\n[profiles.fast]\nmodel = "x"\n';
    const env = '[mcp_servers.booster.env]\n# Ours.\nA = "b"\n';
    write(p.serversFile, `${p.texts()[1]}\n${env}\n${mine}`.replaceAll("\n", newline));
    await p.setup({ remove: true });
    expect(readFileSync(p.serversFile, "utf8").trimStart()).toBe(mine.replaceAll("\n", newline));
  });

  test("a hook and a comment beside ours, after --remove", async () => {
    const p = place("gemini");
    await p.setup();
    const [text] = p.texts();
    write(
      p.hooksFile,
      text
        .replace('"hooks": [', '"hooks": [{ "command": "mine" },')
        .replace('"mcpServers": {', '"mcpServers": {\n// Mine.\n'),
    );
    await p.setup({ remove: true });
    expect(p.commands()).toEqual(["mine"]);
    expect(p.texts()[0]).toContain("// Mine.");
  });
});

test.each([
  ["a program", () => ({ command: "mine" })],
  ["a URL", () => ({ url: "http://127.0.0.1:1/mcp" })],
  ["a package on the same Node", (p) => ({ command: p.node, args: [installed("rocket-booster")] })],
  ["a script that is gone", (p) => ({ command: p.node, args: ["/opt/booster/dist/main.js"] })],
])("somebody else's booster, %s, is left alone", async (_, entry) => {
  const p = place("cursor");
  const booster = entry(p);
  write(p.serversFile, { mcpServers: { booster } });
  await p.setup({ booster: installed("booster-server") });
  expect(p.servers()).toEqual({ booster, coconut: expect.anything(), "reasoning-booster": expect.anything() });
  await p.setup({ remove: true });
  expect(p.servers()).toEqual({ booster });
});

test("the booster is passed the provider's variables that its host withholds, and no value is written", async () => {
  const [codex, gemini] = [place("codex"), place("gemini")];
  for (const p of [codex, gemini]) {
    p.environment.variables.OPENAI_API_KEY = "made-up-key";
    await p.setup({ booster: installed("booster-server") });
    expect(p.texts().join()).not.toContain("made-up-key");
  }
  expect(codex.servers().booster.env_vars).toEqual(expect.arrayContaining(["OPENAI_API_KEY", "OPENAI_BASE_URL"]));
  expect(gemini.servers().booster.env).toEqual({
    OPENAI_API_KEY: "$OPENAI_API_KEY",
    CEREBRAS_API_KEY: "$CEREBRAS_API_KEY",
  });
});

test.each([
  ["Homebrew", "Cellar/node/22.1.0_1/bin/node", "Cellar/node/24.0.2/bin/node"],
  ["mise", "mise/installs/node/20.19.0/bin/node", "mise/installs/node/20.20.1/bin/node"],
  ["nvm", `${AWKWARD}/versions/node/v20.19.0/bin/node`, `${AWKWARD}/versions/node/v22.0.0/bin/node`],
  ["Nix, by way of PATH", "store/abc-nodejs-22.1.0/bin/node", "profile/node"],
])("the hooks and both servers outlast an upgrade of Node by %s", async (_, before, after) => {
  const [p, root] = [place("claude-code"), tempFolder()];
  p.node = nodeAt(join(root, before));
  nodeAt(p.node.replace(/\d+\.\d+\.\d+/, "18.0.0"));
  await p.setup({ booster: installed("booster-server") });
  const options = { env: { PATH: join(root, "profile") }, encoding: "utf8" };
  const started = () => [
    spawnSync("/bin/sh", ["-c", p.commands()[0]], options).stdout,
    ...Object.values(p.servers()).map(({ command, args }) => spawnSync(command, args, options).stdout),
  ];
  const upgraded = nodeAt(join(root, after));
  expect(started()).toEqual(Array(3).fill(expect.stringContaining(p.node)));
  rmSync(p.node);
  expect(started()).toEqual(Array(3).fill(expect.stringContaining(upgraded)));
});

describe("on Windows", () => {
  const hasPowerShell = spawnSync("sh", ["-c", "command -v pwsh"]).status === 0;

  async function linesFor(folder, { onPath = false, node = nodeAt(join(tempFolder(), "Program Files/node")) } = {}) {
    const script = installed("coconut-server", join(tempFolder(), folder));
    const lines = Object.keys(FILES).map(async (host) => {
      const p = Object.assign(place(host), { node, script });
      Object.assign(p.environment, { platform: "win32", variables: { Path: onPath ? `C:\\x;${dirname(node)}` : "" } });
      await p.setup({ flags: ["--project-path=/a b.c"] });
      expect(await p.setup()).toContain("Nothing to change");
      return { ...p.hooks()[0], node, said: `${node} ${script} hook ${host} --project-path=/a b.c` };
    });
    return Promise.all(lines);
  }

  test("a line for Claude Code or Codex suits Git Bash too, or else names its shell", async () => {
    const [claude, codex] = await linesFor("a b", { onPath: true });
    for (const { command, node, said } of [claude, codex]) {
      expect(
        execFileSync("/bin/sh", ["-c", command], { env: { PATH: dirname(node) } })
          .toString()
          .trim(),
      ).toBe(said);
    }
    expect((await linesFor("a b"))[0]).toMatchObject({ command: expect.stringMatching(/^& "/), shell: "powershell" });
  });

  test.runIf(hasPowerShell)("PowerShell runs every line", async () => {
    const node = nodeAt(join(tempFolder(), "Program Files/node"));
    const lines = [];
    for (const folder of ["plain", "it's (x86)", "it’s $5 `x` & 'y'"]) {
      for (const onPath of [true, false]) lines.push(...(await linesFor(folder, { onPath, node })));
    }
    const file = write(join(tempFolder(), "lines.ps1"), lines.map(({ command }) => command).join("\n"));
    const env = {
      HOME: tempFolder(),
      PATH: `${dirname(node)}:${process.env.PATH}`,
      DOTNET_ROOT: process.env.DOTNET_ROOT,
      POWERSHELL_TELEMETRY_OPTOUT: "1",
    };
    expect(execFileSync("pwsh", ["-NoProfile", "-File", file], { env }).toString().trim().split("\n")).toEqual(
      lines.map(({ said }) => said),
    );
  });
});
