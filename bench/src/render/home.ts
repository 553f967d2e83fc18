import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../../../packages/renderers/test/launch.js";
import { elapsedMs, medianMs, ms, printTable } from "../benchmark.js";
import { CHAIN_LENGTH, fill } from "../memory/fill.js";
import { COCONUT } from "../servers.js";

export const PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))";

const VIEWS = {
  Chains: "",
  Decisions: "?view=decisions",
  "Dead ends": "?view=dead-ends",
  "Search for three common words": "?q=pool+cache+log",
};

/** Fills a project, starts the built `view` on it, and opens each view of its home page. */
export async function timeHome(thoughts: number): Promise<void> {
  const project = mkdtempSync(join(tmpdir(), "coconut-bench-"));
  await fill(project, Math.ceil(thoughts / CHAIN_LENGTH));
  const browser = await launchChromium();
  const page = await browser.newPage();
  const started = performance.now();
  const server = spawn(process.execPath, [COCONUT, "view", project], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const url = String((await once(server.stdout, "data"))[0]).trim();
    const startUp = ms(performance.now() - started);
    const rows = [];
    for (const [name, query] of Object.entries(VIEWS)) {
      const open = () => page.goto(url + query).then(() => page.evaluate(PAINTED));
      const first = await elapsedMs(open);
      const items = await page.locator(".item").count();
      rows.push({ View: name, Items: items, First: ms(first), "Again (median of 5)": ms(await medianMs(5, open)) });
    }
    const size = thoughts.toLocaleString("en-US");
    printTable(`The home page at ${size} thoughts, until painted. The address is printed after ${startUp}`, rows);
  } finally {
    await browser.close();
    if (server.kill()) await once(server, "exit");
    rmSync(project, { recursive: true });
  }
}
