import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { VoteResult } from "@x/booster-core";
import { connectStdio, type McpClient } from "@x/server-kit/client";
import { builtServer, say, section } from "./servers.js";

const QUESTION = "Ann fills 549047 boxes with 24 pens each, and loses 42. How many are left?";

/** A sound plan with a wrong product, which is how small models often fail. */
const sampleWith = (product: number) =>
  `549047 * 24 = ${product}\n${product} - 42 = ${product - 42}\nFinal answer: ${product - 42}`;
const SAMPLES = [13_208_968, 13_177_228, 13_167_128].map(sampleWith);

async function showRepair(server: McpClient): Promise<void> {
  section("A repaired answer from `vote`. The three samples are SCRIPTED, and the repair is real");
  say(QUESTION);
  for (const sample of SAMPLES) say(`Sample: ${sample.replaceAll("\n", "; ")}`);
  const { answer, message } = await server.json<VoteResult>("vote", { task: QUESTION });
  say(`   <- ${answer}. ${message}`);
}

const PROBLEMS = [
  { program: "let n = 1n; for (let k = 2n; k <= 25n; k++) n *= k; n" },
  { model: "var 9..17: build; var 9..17: demo;\nconstraint build + 3 <= demo /\\ build >= 12 /\\ demo <= 14;" },
];

async function showCompute(server: McpClient): Promise<void> {
  section("`compute`, with no model: 25! in JavaScript, and why a schedule cannot work in MiniZinc");
  for (const problem of PROBLEMS) {
    say(Object.values(problem).join());
    say(`   <- ${JSON.stringify(await server.json("compute", problem))}`);
  }
}

const HISTORY = { commits: 32, culprit: 21 };
/** From the culprit on, a random token is sometimes too short: its leading zero is dropped. */
const tokenCode = (isBad: boolean) =>
  `const token = Math.floor(Math.random() * 256).toString(${isBad ? "2)" : '2).padStart(8, "0")'};\n` +
  'if (token.length !== 8) { console.error("Bad token:", token); process.exit(1); }\n';

function showBisection(): void {
  const { commits, culprit } = HISTORY;
  section(
    `\`bisect\`, on a new git repository of ${commits} commits. From commit ${culprit} on, half of the runs fail`,
  );
  const cwd = mkdtempSync(join(tmpdir(), "demo-"));
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=demo", "-c", "user.email=demo@example.com", ...args], { cwd });
  try {
    git("init", "--quiet");
    for (let n = 0; n <= commits; n++) {
      writeFileSync(join(cwd, "test.js"), `// Change ${n}\n${tokenCode(n >= culprit)}`);
      git("add", ".");
      git("commit", "--quiet", "--no-gpg-sign", "--no-verify", "-m", `Change ${n}`);
    }
    const range = `HEAD~${commits}..HEAD`;
    say(`booster-server bisect ${range} -- node test.js`);
    const args = [builtServer("booster-server"), "bisect", range, "--", process.execPath, "test.js"];
    // The search keeps its runs under the home folder, which a demo should leave alone.
    const home = join(cwd, ".git", "home");
    const run = spawnSync(process.execPath, args, {
      cwd,
      env: { PATH: process.env.PATH, HOME: home },
      encoding: "utf8",
    });
    for (const line of (run.stdout + run.stderr).trimEnd().split("\n")) say(`   <- ${line}`);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** What needs no key. `--provider mcp` keeps a configured one from being spent. */
export async function showBooster(): Promise<void> {
  let drawn = 0;
  const server = await connectStdio({
    script: builtServer("booster-server"),
    args: ["--provider", "mcp"],
    sample: async () => ({ model: "scripted", text: SAMPLES[drawn++] ?? "" }),
  });
  try {
    await showRepair(server);
    await showCompute(server);
    showBisection();
  } finally {
    await server.close();
  }
}
