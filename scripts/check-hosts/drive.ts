// Runs inside the namespace: sets one host up in a scratch home, and reads what its model is sent.
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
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
const ERROR = "RangeError: the pool is exhausted";

const [name = "", program = "", scratch = ""] = process.argv.slice(2);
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

write(project, { "check.js": `console.error("${ERROR}");\nprocess.exit(1);\n`, "settings.ini": "pool = 10\n" });
execFileSync("git", ["init", "--quiet"], { cwd: project, env });
await recordEarlierWork();

const settings = join(project, "settings.ini");
// The pipe hides the exit code.
const failing = host.shell("node check.js 2>&1 | tail -n 5");
const rejected = host.rejected?.(project);
const beforeCompaction: Turn[] = [
  ...[failing, failing, failing],
  ...host.edit(settings, "pool = 10", "pool = 99"),
  ...host.edit(settings, "pool = 99", "pool = 10"),
  ...(rejected?.turns ?? []),
  host.shell("seq 1 2000"),
  host.shell("seq 2001 4000"),
  "tokens" in host.compaction ? { ...host.shell("echo full"), ...host.compaction } : { say: "So far, so good." },
];
const model = await serveModel(
  [...beforeCompaction, host.shell("echo compacted"), host.shell("echo later")],
  host.isAside,
);

write(home, host.files(model.url));
execFileSync(process.execPath, [SERVER, "setup", name], { cwd: project, env });
const prompts = [
  host.args(PROMPT),
  ...("resume" in host.compaction ? [[...host.compaction.resume, ...host.args("Go on.")]] : []),
];
let printed = "";
try {
  for (const args of prompts) {
    const options = { cwd: project, env: { ...env, ...host.env(model.url) }, timeout: HOST_TIMEOUT_MS };
    const run = promisify(execFile)(process.execPath, [program, ...args], options);
    run.child.stdin?.end();
    const { stdout, stderr } = await run;
    printed += stdout + stderr;
  }
} finally {
  model.close();
  writeFileSync(join(scratch, "requests.jsonl"), model.requests.join("\n"));
}

const [first = "", , second = "", third = ""] = model.requests;
const full = model.requests[beforeCompaction.length - 1] ?? "";
const last = model.requests.at(-1) ?? "";
const warns = (request: string, error: string) => new RegExp(`loop guard[^"]*"${error}`).test(request);
const checks = {
  "lists CoConuT's tools": model.requests.some((request) => request.includes("Recall")),
  "briefs at the start": first.includes(NEW_DEAD_END),
  "brings back an older dead end on the prompt, once":
    full.split(OLD_DEAD_END).length === 2 && first.includes(OLD_DEAD_END),
  "warns at the third failure, not the second": warns(third, ERROR) && !warns(second, ERROR),
  ...(rejected && { "warns of calls that the host rejects": warns(full, rejected.error) }),
  compacts: !last.includes("node check.js 2>&1"),
  "says nothing of a compaction before one": !full.includes("Failed when last run"),
  "after compaction, gives what still fails, once":
    last.split("Failed when last run").length === 2 && last.includes(ERROR),
  "after compaction, gives the undone edit and the dead ends":
    /undone:[^"]*pool = 99/.test(last) && last.includes(NEW_DEAD_END),
};
for (const [check, passed] of Object.entries(checks))
  console.log(`${passed ? "ok    " : "FAILED"} ${name} ${host.version} ${check}`);
if (!Object.values(checks).every(Boolean)) {
  console.error(`${model.requests.length} requests. The host printed:\n${printed.slice(-4000)}`);
  process.exitCode = 1;
}
