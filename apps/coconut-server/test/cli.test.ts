import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connectStdio } from "@x/server-kit/client";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { cli, script, sharedServer, tempFolder } from "./support.js";

const inNewProject = sharedServer();

async function projectWithChain() {
  const { think, projectPath: project } = inNewProject();
  const { chainId } = await think("Why\u001b[31m is checkout slow?");
  await think("The cart queries run one by one", { nextThoughtNeeded: false });
  return { chainId, project, run: (...args) => cli(args, { cwd: project }) };
}

test("list, show, search and export read the project at hand", async () => {
  const { chainId, project, run } = await projectWithChain();
  const outputs = [run("list"), run("show", chainId), run("search", "checkout")].map(({ stdout }) => stdout);
  for (const output of outputs) {
    expect(output).toContain("checkout slow");
    expect(output).not.toContain("\u001b");
  }
  expect(JSON.parse(run("search", "cart", "query", "--json").stdout).results).toMatchObject([
    { chainId, thoughtNumber: 2 },
  ]);
  expect(run("search", "zebra").status).toBe(1);
  expect(JSON.parse(run("export", "--format", "JSON").stdout).chainId).toBe(chainId);
  run("export", chainId, "--format=html", "--output", "chain.html");
  expect(readFileSync(join(project, "chain.html"), "utf8")).toMatch(/^<!doctype html/i);
});

test("delete removes the chain and its record", async () => {
  const { chainId, project, run } = await projectWithChain();
  expect(run("delete", chainId).status).toBe(0);
  expect(readdirSync(join(project, "coconut-data")).join()).not.toContain(chainId);
  expect(run("search", "checkout").status).toBe(1);
  expect(run("delete", chainId)).toMatchObject({ status: 1, stderr: expect.stringContaining(`No chain ${chainId}`) });
});

test("view shows a chain that another process starts later", async () => {
  const project = tempFolder();
  const view = spawn(process.execPath, [script, "view", project]);
  onTestFinished(() => view.kill());
  const url = String(await once(view.stdout, "data")).trim();
  await inNewProject().think("Why is login slow?", { projectPath: project });
  expect(await (await fetch(url)).text()).toContain("Why is login slow?");
});

test.each([
  [["--nope"], {}, /--nope/],
  [["frobnicate"], {}, /list, show/],
  [["delete"], {}, /delete <chainId>/],
  [["import"], {}, /--database-url/],
  [["--similarity-algorithm", "soundex"], {}, /--similarity-algorithm.*jaccard/],
  [[], { COCONUT_REFLECTION_INTERVAL: "often" }, /COCONUT_REFLECTION_INTERVAL/],
])("wrong usage %j %j exits with 2 and names the cause", (args, env, cause) => {
  expect(cli(args, { env })).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(cause) });
});

test("--help, --version and a --print-config that works", async () => {
  expect(cli(["--help"]).stdout).toMatch(/--reflection-interval N.*default 3/);
  expect(cli(["--version"]).stdout.trim()).toBe(manifest.version);
  const { stdout } = cli(["--print-config", "--tools", "CoConuT", "--auth-token", "hunter2"]);
  expect(stdout).not.toContain("hunter2");
  const [entry, ...args] = JSON.parse(stdout).mcpServers.coconut.args;
  const server = await connectStdio({ script: entry, args });
  onTestFinished(() => server.close());
  expect((await server.client.listTools()).tools).toHaveLength(1);
});

test("piped calls are answered, on a stdout of JSON-RPC alone, before the server exits", () => {
  const call = {
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name: "CoConuT", arguments: { thought: "x" } },
  };
  const input = `not json\n${JSON.stringify(call)}\n`;
  const { status, stdout } = cli(["--project-path", tempFolder(), "--log-level", "debug"], { input });
  expect(status).toBe(0);
  expect(JSON.parse(JSON.parse(stdout).result.content[0].text).thoughtNumber).toBe(1);
});
