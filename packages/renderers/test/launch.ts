import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

const NO_BACKGROUND_TRAFFIC = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

export const executablePath = [
  process.env.CHROMIUM_PATH,
  ...(process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
].find((path) => path && existsSync(path));

export const launchChromium = (): Promise<Browser> => chromium.launch({ executablePath, args: NO_BACKGROUND_TRAFFIC });

export async function loadMermaid(page: Page): Promise<void> {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("mermaid/dist/mermaid.min.js") });
}

/** Replaces the page's contents with the diagram. */
export const drawMermaid = (page: Page, source: string): Promise<unknown> =>
  page.evaluate(
    `mermaid.render("diagram", ${JSON.stringify(source)}).then(({ svg }) => { document.body.innerHTML = svg; })`,
  );
