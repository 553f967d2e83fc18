import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Benchmark, printTable } from "../benchmark.js";
import { NO_PEER, peerProgram } from "../search/peer.js";
import { BOOSTER } from "../servers.js";

const COMMITS = 64;

/** From the culprit on, results are kept in the order in which Node's thread pool happens to finish them. */
const library = (isRacy: boolean) => `
import { pbkdf2 } from "node:crypto";
import { promisify } from "node:util";
const hash = async (user) => ({ user, key: await promisify(pbkdf2)(user, "salt", 20000, 32, "sha256") });
export async function hashAll(users) {
  const hashes = [];
  ${isRacy ? "await Promise.all(users.map(async (user) => hashes.push(await hash(user))));" : "for (const user of users) hashes.push(await hash(user));"}
  return hashes;
}`;
const TEST = `
import assert from "node:assert";
import { hashAll } from "./hash.mjs";
assert.deepEqual((await hashAll(["a", "b", "c"])).map(({ user }) => user), ["a", "b", "c"]);`;

function repositoryWith(culprit: number) {
  const cwd = mkdtempSync(join(tmpdir(), "race-"));
  const git = (...args: string[]) => execFileSync("git", args, { cwd, encoding: "utf8" }).trim();
  git("init", "--quiet");
  writeFileSync(join(cwd, "test.mjs"), TEST);
  const hashes = Array.from({ length: COMMITS + 1 }, (_, n) => {
    writeFileSync(join(cwd, "hash.mjs"), `// Version ${n}${library(n >= culprit)}`);
    git("add", ".");
    git("-c", "user.name=bench", "-c", "user.email=bench@example.com", "commit", "--quiet", "-m", `Change ${n}`);
    return git("rev-parse", "HEAD");
  });
  return { cwd, good: hashes[0] ?? "", wanted: hashes[culprit] ?? "" };
}

type Repository = ReturnType<typeof repositoryWith>;
const COMMAND = [process.execPath, "test.mjs"];

function byBooster({ cwd, good }: Repository) {
  const args = [BOOSTER, "bisect", `${good}..HEAD`, "--json", "--", ...COMMAND];
  const { culprit, runs } = JSON.parse(spawnSync(process.execPath, args, { cwd, encoding: "utf8" }).stdout);
  return { named: String(culprit?.commit), runs: Number(runs) };
}

const byPeer =
  (program: string) =>
  ({ cwd, good }: Repository) => {
    spawnSync(program, ["start", "--old", good], { cwd });
    const { stdout } = spawnSync(program, ["run", ...COMMAND], { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
    const [, named = "none", runs] = /converged to (\w+) .* after (\d+) observations/.exec(stdout) ?? [];
    return { named, runs: Number(runs) };
  };

export const run: Benchmark = async ({ size = 5 }) => {
  const peer = peerProgram("git-bayesect");
  const tools = [["bisect", byBooster] as const, ...(peer ? [["git-bayesect", byPeer(peer)] as const] : [])];
  const totals = tools.map(([name, search]) => ({ name, search, right: 0, runs: 0, seconds: 0 }));
  for (let trial = 0; trial < size; trial++) {
    const repository = repositoryWith(Math.ceil((COMMITS * (trial + 0.4)) / size));
    // The peer goes last, since it moves the checkout.
    for (const total of totals) {
      const began = performance.now();
      const { named, runs } = total.search(repository);
      total.seconds += (performance.now() - began) / 1000;
      total.right += Number(repository.wanted.startsWith(named));
      total.runs += runs;
    }
    rmSync(repository.cwd, { recursive: true });
  }
  printTable(
    `A race between threads, in a git repository of ${COMMITS} commits`,
    totals.map(({ name, right, runs, seconds }) => ({
      Tool: name,
      Right: `${right} of ${size}`,
      "Mean runs": (runs / size).toFixed(0),
      "Mean time": `${(seconds / size).toFixed(1)} s`,
    })),
  );
  if (!peer) console.log(NO_PEER);
};
