import { type ChainView, createReasoner } from "@x/coconut-core";
import { renderChain } from "@x/coconut-viewer";
import { drawMermaid, executablePath, launchChromium, loadMermaid } from "../../../packages/renderers/test/launch.js";
import { type Benchmark, elapsedMs, medianMs, ms, printTable, seededRandom } from "../benchmark.js";
import { PAINTED, timeHome } from "../render/home.js";

const WORDS = "the cache pool query index lock retry worker deploy trace is slow after before misses holds".split(" ");
/** Small enough that Mermaid draws every thought. */
const MERMAID_SIZE = 150;

/** Thoughts of about 330 characters. Every 25th opens a branch, which is merged or abandoned ten thoughts later. */
async function generateChain(size: number): Promise<ChainView> {
  const random = seededRandom(1);
  const word = () => WORDS[Math.floor(random() * WORDS.length)];
  const reasoner = createReasoner({ maxHistorySize: 1 });
  for (let index = 1; index <= size; index++) {
    const branchId = `option-${Math.floor(index / 25)}`;
    const thought = `Look at file${index}.ts: ${Array.from({ length: 54 }, word).join(" ")}`;
    if (index % 50 === 20) await reasoner.branch({ action: "merge", branchId, otherBranchId: "main" });
    else await reasoner.think({ thought, ...(index % 25 === 10 && { branchId }), score: index % 10 });
    // With a reason it would be a dead end, and in so few words every later thought would be weighed against it.
    if (index % 50 === 45) await reasoner.branch({ action: "abandon", branchId });
  }
  return reasoner.get();
}

const sizeOf = (chain: ChainView): string => chain.thoughts.length.toLocaleString("en-US");

async function timeExports(chains: ChainView[]): Promise<void> {
  const rows = [];
  for (const chain of chains) {
    const row: Record<string, string> = { Thoughts: sizeOf(chain) };
    for (const format of ["html", "markdown", "mermaid"] as const) {
      const kilobytes = Math.round(Buffer.byteLength(await renderChain(chain, format)) / 1000);
      row[format] =
        `${ms(await medianMs(3, () => renderChain(chain, format)))}, ${kilobytes.toLocaleString("en-US")} KB`;
    }
    rows.push(row);
  }
  printTable("Writing an export (median of 3)", rows);
}

async function timeBrowser(chains: ChainView[]): Promise<void> {
  const browser = await launchChromium();
  const rows = [];
  for (const chain of chains) {
    const page = await browser.newPage();
    const untilPainted = (act: () => Promise<unknown>) => elapsedMs(() => act().then(() => page.evaluate(PAINTED)));
    const html = await renderChain(chain, "html");
    const open = await untilPainted(() => page.setContent(html));
    const move = await untilPainted(() => page.keyboard.press("j"));
    await page.keyboard.press("/");
    const search = await untilPainted(() => page.keyboard.insertText(`file${chain.thoughts.length - 1}.ts`));
    await page.keyboard.press("Escape");
    const compare = await untilPainted(() => page.keyboard.press("c"));
    await page.close();
    rows.push({
      Thoughts: sizeOf(chain),
      Open: ms(open),
      "Next thought": ms(move),
      Search: ms(search),
      Compare: ms(compare),
      "Drawn by Mermaid": chain.thoughts.length > MERMAID_SIZE ? "over its limits" : ms(await timeMermaid(chain)),
    });
  }
  await browser.close();
  printTable("The page in Chromium, until the next paint", rows);

  async function timeMermaid(chain: ChainView): Promise<number> {
    const page = await browser.newPage();
    await loadMermaid(page);
    const source = await renderChain(chain, "mermaid");
    return elapsedMs(() => drawMermaid(page, source).then(() => page.evaluate(PAINTED)));
  }
}

export const run: Benchmark = async ({ size = 2000 }) => {
  const chains = [await generateChain(MERMAID_SIZE), await generateChain(size), await generateChain(10 * size)];
  await timeExports(chains);
  if (!executablePath) return console.log("\nSkipped the browser: put Chromium on PATH or set CHROMIUM_PATH.");
  await timeBrowser(chains);
  await timeHome(50 * size);
};
