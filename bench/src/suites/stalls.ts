import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connectHttp, type McpClient, startHttp } from "@x/server-kit/client";
import { type Benchmark, elapsedMs, ms, printTable, seededRandom } from "../benchmark.js";
import { BOOSTER, COCONUT } from "../servers.js";

const TOKEN = "only-for-this-benchmark";
const random = seededRandom(1);
const below = (limit: number) => Math.floor(random() * limit);
const word = () => Array.from({ length: 3 + below(6) }, () => String.fromCharCode(97 + below(26))).join("");

/** Each gives one more piece of a long text. */
export const PIECES: Record<string, () => string> = {
  "Han characters": () => String.fromCharCode(0x4e00 + below(20_000)),
  "Distinct words": () => `${word()} `,
  "Short sentences": () => `Try ${word()} ${word()}. `,
  "One word": () => word(),
  Identifiers: () => `${word()}_${below(99)}.${word()}(/${word()}) `,
  "False sums": () => `${below(9_999)} * ${below(9_999)} = ${below(99_999)}. `,
  Algebra: () => `(x+y+z+${below(9)})^${8 + below(20)} = (x+y+${below(9)})^${8 + below(20)}. `,
  Powers: () => `${2 + below(97)}^${below(9_999)} > ${below(999)}!. `,
  "One long sum": () => `${below(999)}/${1 + below(999)} + `,
  Markup: () => ["(", "[", "*", "_", "`", "$", "|", "<a", "\\boxed{", "\n> ", " "][below(11)] ?? "",
};

export function textOf(piece: () => string, length: number): string {
  let text = "";
  while (text.length < length) text += piece();
  return text.slice(0, length);
}

/** A text, then nearly the same one, then everything that reads them back. */
export async function think(client: McpClient, text: string): Promise<void> {
  const projectPath = word();
  const { chainId } = await client.json("CoConuT", { thought: text, deadEnd: true, projectPath });
  await client.json("CoConuT", { thought: `Now ${text.slice(9)}`, chainId });
  await client.json("CoConuT", { thought: `Try ${text.slice(7)}`, projectPath });
  await client.json("CoConuT-Recall", { action: "search", query: text, projectPath });
  await client.json("CoConuT-Recall", { action: "resume", chainId });
  await client.client.readResource({ uri: `coconut://chains/${chainId}.html` });
}

export async function step(client: McpClient, text: string): Promise<void> {
  const { sessionId } = await client.json("start", { task: text });
  for (const prefix of ["Try", "Now"]) {
    await client.call("step", { sessionId, candidates: [{ text: `${prefix} ${text.slice(9)}` }, { text }] });
  }
  await client.json("get-state", { sessionId });
}

async function longestWait(url: string, work: Promise<void>): Promise<number> {
  let isDone = false;
  let longest = 0;
  const done = work.finally(() => {
    isDone = true;
  });
  const check = async () => (await fetch(new URL("/health", url))).text();
  while (!isDone) longest = Math.max(longest, await elapsedMs(check));
  await done;
  return longest;
}

/** How long `/health` waits while one caller sends the longest texts allowed. */
export const run: Benchmark = async ({ size = 32_000 }) => {
  const folder = mkdtempSync(join(tmpdir(), "stalls-"));
  const rows = Object.keys(PIECES).map((Text): Record<string, string> => ({ Text }));
  const servers = [
    { name: "CoConuT", script: COCONUT, args: ["--project-path", folder], use: think },
    { name: "Booster", script: BOOSTER, args: ["--data-dir", join(folder, "booster")], use: step },
  ];
  for (const { name, script, args, use } of servers) {
    const server = await startHttp({ script, args: [...args, "--auth-token", TOKEN], env: { HOME: folder } });
    try {
      const client = await connectHttp(server.url, TOKEN);
      await use(client, "Load everything first: 2 + 2 = 4");
      for (const [i, piece] of Object.values(PIECES).entries()) {
        Object.assign(rows[i] ?? {}, { [name]: ms(await longestWait(server.url, use(client, textOf(piece, size)))) });
      }
    } finally {
      server.process.kill("SIGKILL");
    }
  }
  printTable(`Longest wait for /health beside calls of ${size.toLocaleString("en")} characters`, rows);
  rmSync(folder, { recursive: true, force: true });
};
