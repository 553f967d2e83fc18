import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { BUNDLES_FILE, bundlesModule } from "../scripts/bundle-browser.js";
import { type Graph, heading, list, paragraph, quote, table } from "../src/index.js";
import { renderListPage, renderPage } from "../src/page/index.js";
import { describeInChromium, HOSTILE } from "./chromium.js";
import { filledWith, node, SHAPES, straight } from "./graphs.js";

const pageOf = (graph: Graph) => renderPage({ kind: "Test", title: "Title", graph });

const FORKED: Graph = {
  nodes: [
    node(1, "main", []),
    node(2, "main", [1]),
    node(3, "cache", [2], { text: `Needle (a+b)${"\nline".repeat(30)}` }),
    node(4, "pool", [2], { marks: [{ label: "Dead end", shape: "cross" }] }),
    node(5, "cache", [3], { marks: [{ label: "Revises", shape: "diamond", targets: ["3"] }] }),
    node(6, "main", [2, 5], { text: "Another needle" }),
  ],
};

const chosen = (page: Page) => page.locator(".row[aria-current]").getAttribute("id");

/** A trunk, and then a branch off each of its nodes: every fork wants a lane of its own at once. */
function comb(size: number): Graph {
  const trunk = straight(size / 2).nodes;
  return { nodes: [...trunk, ...trunk.map((_, index) => node(size + index, `b${index}`, [index + 1]))] };
}

it("ships the browser's code as it is written (npm run build refreshes it)", () => {
  expect(readFileSync(BUNDLES_FILE, "utf8").replaceAll("\r\n", "\n") === bundlesModule()).toBe(true);
});

it("grows in step with the graph, however many branches overlap", () => {
  expect(pageOf(comb(5000)).length).toBeLessThan(11 * pageOf(comb(500)).length);
});

describeInChromium("The page", ({ show }) => {
  it("shows hostile text as typed in every field", async () => {
    const text = HOSTILE;
    const summary = [
      heading(2, text),
      paragraph({ strong: text }, { code: text }, { meter: 1, label: text }),
      quote(text),
      list([text]),
      table([text], [[text]]),
    ];
    const page = await show(renderPage({ kind: text, title: text, facts: [text], summary, graph: filledWith(text) }));
    await page.click(".legend button");
    expect(await page.textContent("#matches")).toBe("1 of 1");
    await page.click("#compare");
    for (const part of [
      "h1",
      "blockquote",
      "td",
      "#n1 .text",
      "#n1 .label",
      ".marks b",
      ".branches .reason",
      ".sides .text",
    ]) {
      expect(await page.locator(part).first().textContent()).toBe(text);
    }
    expect(await page.locator("img, [onfocus]").count()).toBe(0);

    const index = await show(
      renderListPage({ kind: text, title: text, links: [{ path: text, title: text, facts: [text] }] }),
    );
    expect(await index.textContent(".links b")).toBe(text);
    expect(await index.locator("img, [onfocus]").count()).toBe(0);
  });

  it("gives each branch a lane, and each mark a drawing of its own", async () => {
    const page = await show(pageOf(FORKED));
    const lanes = await page.locator(".rail use").evaluateAll((uses) => uses.map((use) => use.getAttribute("x")));
    expect(lanes.map((x) => [...new Set(lanes)].indexOf(x))).toEqual([0, 0, 1, 2, 1, 0]);
    expect(await page.locator("#n2 .rail path").count()).toBe(2);
    expect(await page.locator("#n6 .rail path").count()).toBe(1);
    const drawings = await Promise.all(SHAPES.map((shape) => page.innerHTML(`defs #${shape}`)));
    expect(new Set(drawings).size).toBe(SHAPES.length);
  });

  it("unfolds a node's text on a click, and follows references", async () => {
    const page = await show(pageOf(FORKED));
    const isFolded = () => page.locator("#n3 .text").evaluate((text) => text.scrollHeight > text.clientHeight);
    expect(await isFolded()).toBe(true);
    await page.click("#n3 .rail use");
    expect([await chosen(page), await isFolded()]).toEqual(["n3", false]);
    await page.click("#n3 .fold");
    expect(await isFolded()).toBe(true);
    await page.click("#n4 .origin .reference");
    expect(await chosen(page)).toBe("n2");
  });

  it("searches, moves and compares from the keyboard", async () => {
    const page = await show(pageOf(FORKED));
    await page.keyboard.type("/NEEDLE");
    expect([await page.textContent("#matches"), await chosen(page)]).toEqual(["1 of 2", "n3"]);
    expect(await page.evaluate(() => CSS.highlights.get("found").size)).toBe(2);
    await page.keyboard.press("Enter");
    expect(await chosen(page)).toBe("n6");
    await page.keyboard.type(" (a+");
    expect(await page.locator(".row:not([data-dimmed])").count()).toBe(1);
    await page.keyboard.press("Escape");
    expect(await page.locator("[data-dimmed]").count()).toBe(0);

    await page.keyboard.type("jjk");
    expect(await chosen(page)).toBe("n4");
    await page.keyboard.press("c");
    await page.selectOption(".sides select >> nth=0", "cache");
    expect(await page.textContent("#shared")).toMatch(/^2 in common.*Text 2 of main/);
    const side = (index: number) => page.locator(".sides section").nth(index).locator(".label").allTextContents();
    expect([await side(0), await side(1)]).toEqual([["3", "5"], ["4"]]);
  });

  it("follows the system's scheme, switches it, and fits a phone", async () => {
    const graph = { nodes: [...comb(60).nodes, node(999, "b".repeat(200), [1], { text: "x".repeat(500) })] };
    const page = await show(pageOf(graph), { colorScheme: "dark", viewport: { width: 360, height: 700 } });
    const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    expect(await background()).toBe("rgb(15, 17, 21)");
    await page.click("#theme");
    expect(await background()).toBe("rgb(246, 246, 243)");
    await page.locator(".row").last().scrollIntoViewIfNeeded();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  it("shows all the text without scripts", async () => {
    const page = await show(pageOf(FORKED), { javaScriptEnabled: false });
    expect((await page.locator("#n3 .text").boundingBox()).height).toBeGreaterThan(600);
  });

  it("brings a match among 2,000 nodes into view", async () => {
    const page = await show(pageOf(straight(2000)));
    await page.fill("#search", "text 1777");
    await expect
      .poll(() =>
        page
          .locator("#n1777")
          .evaluate((row) => row.getBoundingClientRect().bottom <= innerHeight && row.getBoundingClientRect().top > 0),
      )
      .toBe(true);
  });

  const entry = `import { renderPage } from "./src/page/index.ts";
    console.log(renderPage({ kind: "", title: "", graph: ${JSON.stringify(FORKED)} }));`;
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  const minified = () =>
    buildSync({
      stdin: { contents: entry, resolveDir: cwd },
      bundle: true,
      minify: true,
      keepNames: true,
      write: false,
      platform: "node",
      format: "esm",
    }).outputFiles[0].text;

  it.each([
    ["tsx", ["--import=tsx"], () => entry],
    ["a minified bundle", [], minified],
  ])("works when rendered by %s", async (_, flags, input) => {
    const html = execFileSync(process.execPath, [...flags, "--input-type=module"], { cwd, input: input() });
    const page = await show(html.toString());
    await page.keyboard.type("jjc");
    expect(await page.textContent("#shared")).toContain("2 in common");
    await page.keyboard.press("Escape");
    await page.keyboard.type("/needle");
    expect(await page.textContent("#matches")).toBe("1 of 2");
  });
});
