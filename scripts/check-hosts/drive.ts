// Runs inside the namespace: sets one host up in a scratch home, and reads what its model is sent.
import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { connectStdio } from "../../packages/server-kit/src/client.js";
import { realHosts } from "./hosts.js";
import { serveModel, type Turn } from "./model.js";

const SERVER = fileURLToPath(new URL("../../apps/coconut-server/dist/main.js", import.meta.url));
const HOST_TIMEOUT_MS = 300_000;
const PROMPT = "The invoice PDFs show the wrong fonts. Would embedding the fonts help?";
const OLD_DEAD_END = "Embedding the fonts in the invoice PDFs tripled their size";
const NEW_DEAD_END = "Raising the connection pool to 50 left the checkout timeouts as they were";
const NEXT_PROMPT = "Carry on with the shop.";
const SUBAGENT_PROMPT = "Look around the shop.";
const REMEDY = "NODE_PATH=lib node test.js";
const ERROR = "RangeError: the pool is exhausted";

const [name = "", program = "", scratch = "", ...setupFlags] = process.argv.slice(2);
const host = realHosts[name];
if (!host || Object.keys(networkInterfaces()).join() !== "lo") throw new Error("Start this through main.ts.");

const home = join(scratch, "a user's home");
const project = join(home, "shop");
const env = { HOME: home, TMPDIR: scratch, PATH: `${dirname(process.execPath)}:/usr/bin:/bin` };

function write(folder: string, files: Record<string, string>): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
}

/** More dead ends than a session's start has room for, so that only the prompt can bring back the oldest. */
async function recordEarlierWork(): Promise<void> {
  const server = await connectStdio({ script: SERVER, args: ["--project-path", project], env });
  const others = Array.from(
    { length: 20 },
    (_, n) => `Moving queue ${n} to worker ${n + 40} made the nightly backlog of orders longer`,
  );
  for (const thought of [OLD_DEAD_END, ...others, NEW_DEAD_END]) {
    await server.json("CoConuT", { thought, thoughtNumber: 1, deadEnd: true, nextThoughtNeeded: true });
  }
  await server.close();
}

write(project, {
  "check.js": `console.error("${ERROR}");\nprocess.exit(1);\n`,
  "silent.js": "process.exit(1);\n",
  "slow.js": "setTimeout(() => process.exit(1), 500);\n",
  "test.js": 'require("prices");\n',
  "lib/prices.js": "",
  "settings.ini": "pool = 10\n",
});
// In the booster's place, a program that only notes what it is given.
const given = join(scratch, "given.txt");
write(scratch, {
  "booster-server/dist/main.js": `require("node:fs").writeFileSync(${JSON.stringify(given)}, [process.env.OPENAI_API_KEY, process.env.OPENAI_BASE_URL].join());`,
});
for (const args of [
  ["init", "--quiet"],
  ["add", "."],
])
  execFileSync("git", args, { cwd: project, env });
await recordEarlierWork();

const settings = join(project, "settings.ini");
// The pipe hides the exit code.
const failing = host.shell("node check.js 2>&1 | tail -n 5");
const beforeCompaction: Turn[] = [
  ...[failing, failing, failing],
  host.shell("node test.js"),
  host.shell(REMEDY),
  host.shell("node silent.js"),
  ...(host.background ? [host.background("node slow.js"), host.shell("sleep 2")] : []),
  ...host.edit(settings, "pool = 10", "pool = 99"),
  ...host.edit(settings, "pool = 99", "pool = 10"),
  ...["one", "two", "three", "four"].flatMap((word) => host.edit(settings, word, "x").slice(-1)),
  host.shell("seq 1 2000"),
  host.shell("seq 2001 4000"),
  "tokens" in host.compaction ? { ...host.shell("echo full"), ...host.compaction } : { say: "So far, so good." },
];
// Copilot CLI compacts while the next call runs.
const turns = [...beforeCompaction, host.shell("sleep 1"), host.shell("echo later")];
const isSubagent = (body: string) => body.includes(SUBAGENT_PROMPT) && !body.includes(NEXT_PROMPT);
const model = await serveModel(turns, (body) => host.isAside(body) || isSubagent(body));
const provider = { OPENAI_API_KEY: "made-up-key", OPENAI_BASE_URL: `${model.url}/v1` };

let printed = "";
async function runHost(args: string[]): Promise<void> {
  const options = { cwd: project, env: { ...env, ...provider, ...host?.env(model.url) }, timeout: HOST_TIMEOUT_MS };
  const run = promisify(execFile)(process.execPath, [program, ...args], options);
  run.child.stdin?.end();
  const { stdout, stderr } = await run;
  printed += stdout + stderr;
}

write(home, host.files(model.url, project));
const setup = [SERVER, "setup", name, "--booster", join(scratch, "booster-server"), ...setupFlags];
execFileSync(process.execPath, setup, { cwd: project, env });
let firstSession = 0;
try {
  await runHost(host.args(PROMPT));
  if ("resume" in host.compaction) await runHost([...host.compaction.resume, ...host.args("Go on.")]);
  firstSession = model.requests.length;
  if (host.subagent)
    Object.assign(turns, { [firstSession]: host.subagent(SUBAGENT_PROMPT), [firstSession + 1]: host.shell("sleep 3") });
  await runHost(host.args(NEXT_PROMPT));
} finally {
  model.close();
  writeFileSync(join(scratch, "requests.jsonl"), model.requests.join("\n"));
  writeFileSync(join(scratch, "asides.jsonl"), model.asides.join("\n"));
}

const [first = "", , second = "", third = ""] = model.requests;
const full = model.requests[beforeCompaction.length - 1] ?? "";
const [last = "", next = ""] = model.requests.slice(firstSession - 1);
const stillFails = last.slice(last.indexOf("Failed when last run"));
const warns = (request: string, error: string) => new RegExp(`loop guard[^"]*"${error}`).test(request);
const boosterGot = existsSync(given) ? readFileSync(given, "utf8") : undefined;
const checks = {
  "offers CoConuT's tools": model.requests.some((request) => request.includes("Recall")),
  "starts the booster": boosterGot !== undefined,
  ...(!host.keepsKeys && { "gives it the provider's variables": boosterGot === Object.values(provider).join() }),
  "briefs at the start": first.includes(NEW_DEAD_END),
  "brings back an older dead end on the prompt, once":
    full.split(OLD_DEAD_END).length === 2 && first.includes(OLD_DEAD_END),
  "warns at the third failure, not the second": warns(third, ERROR) && !warns(second, ERROR),
  "warns of edits that keep failing": warns(full, host.editError),
  compacts: !last.includes("node check.js 2>&1 | tail"),
  "says nothing of a compaction before one": !full.includes("Failed when last run"),
  "after compaction, gives what still fails, once":
    last.split("Failed when last run").length === 2 && stillFails.includes(ERROR),
  "after compaction, gives a command that failed in silence": stillFails.includes("`node silent.js`"),
  ...(host.background && {
    "after compaction, gives one that failed in the background": stillFails.includes("`node slow.js`"),
  }),
  "after compaction, gives the undone edit and the dead ends":
    /undone:[^"]*pool = 99/.test(last) && last.includes(NEW_DEAD_END),
  "tells the next session what got past an error": next.includes(REMEDY) && !first.includes(REMEDY),
  ...(host.subagent && {
    "tells a subagent too": model.asides.some((body) => isSubagent(body) && body.includes(REMEDY)),
  }),
};
for (const [check, passed] of Object.entries(checks))
  console.log(`${passed ? "ok    " : "FAILED"} ${name} ${host.version} ${check}`);
if (!Object.values(checks).every(Boolean)) {
  console.error(`${model.requests.length} requests. The host printed:\n${printed.slice(-4000)}`);
  process.exitCode = 1;
}
