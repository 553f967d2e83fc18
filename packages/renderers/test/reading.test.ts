import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { type Graph, quote } from "../src/index.js";
import { renderPage } from "../src/page/index.js";
import { describeInChromium } from "./chromium.js";
import { node, straight } from "./graphs.js";

const pageOf = (graph: Graph, more = {}) => renderPage({ kind: "Test", title: "Title", graph, ...more });

const PHONE = { viewport: { width: 360, height: 700 } };

const directions = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((all) => all.map((element) => getComputedStyle(element).direction));

/** The text under the middle of the first highlight, if that is what the reader sees there. */
const seenMatch = (page: Page) =>
  page.evaluate(() => {
    const [{ startContainer, startOffset, endOffset }] = CSS.highlights.get("found");
    const range = new Range();
    range.setStart(startContainer, startOffset);
    range.setEnd(startContainer, endOffset);
    const { x, y, width, height } = range.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === startContainer.parentElement && `${range}`;
  });

describeInChromium("Reading a page", ({ show }) => {
  it("keeps a table's columns in line on a phone, without widening the page", async () => {
    const text = `Results:\n| iiii | ${"i".repeat(80)} |\n| WWWW | ${"W".repeat(80)} |`;
    const page = await show(pageOf(straight(1, () => ({ text }))), PHONE);
    const lineWidths = await page.locator(".text pre").evaluate((pre) => {
      const range = new Range();
      range.selectNodeContents(pre);
      return [...range.getClientRects()].map(({ width }) => Math.round(width)).filter(Boolean);
    });
    expect(lineWidths).toEqual([lineWidths[0], lineWidths[0]]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await page.textContent(".text")).toBe(text);
  });

  it("sets the direction of each paragraph, wherever it stands, and never of code", async () => {
    const text = "נסה `f(x)` שוב\nThen this one.\n```\nשלום = 1;\n```";
    const graph = {
      nodes: [node(1, "main", [], { text }), node(2, "side", [1])],
      branches: [{ name: "side", status: "abandoned", note: text }],
    };
    const page = await show(pageOf(graph, { summary: [quote(text)] }));
    for (const place of [".summary", "#n1 .text", "aside .reason", ".ending"]) {
      expect(await directions(page, `${place} :is(p, code, pre)`)).toEqual(["rtl", "ltr", "ltr", "ltr"]);
    }
  });

  it("keeps sums, flags and paths in their own order inside a right-to-left sentence", async () => {
    const runs = ["100 - 30 = 70", "--force", "/etc/app/config.yml", "./src/a.ts", "(1 + 2) * 3", "C++", "-5"];
    const page = await show(
      pageOf(straight(1, () => ({ text: `${runs.map((run) => `נסה שוב ${run}`).join(", ")}.` }))),
    );
    const seen = await page.locator(".text p").evaluate((paragraph) => {
      paragraph.style.whiteSpace = "pre";
      const characters = [];
      const walker = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        for (const [at, character] of [...walker.currentNode.textContent].entries()) {
          const range = new Range();
          range.setStart(walker.currentNode, at);
          range.setEnd(walker.currentNode, at + 1);
          characters.push({ character, place: range.getBoundingClientRect().x });
        }
      }
      return characters
        .sort((a, b) => a.place - b.place)
        .map(({ character }) => character)
        .join("");
    });
    for (const run of runs) expect(seen).toContain(run);
    expect(seen).toContain(".-5");
  });

  it("finds full-width letters and pointed Hebrew by their plain forms", async () => {
    const page = await show(pageOf(straight(1, () => ({ text: "ＡＰＩ הַשָּׁרָת" }))));
    await page.fill("#search", "api השרת");
    expect([await page.textContent("#matches"), await seenMatch(page)]).toEqual(["1 of 1", "ＡＰＩ"]);
  });

  it("shows a reason whole, finds it, and gives it in the comparison", async () => {
    const note = `${"It was slow. ".repeat(200)}Stale prices.`;
    const graph = {
      nodes: [node(1, "main", []), node(2, "cache", [1]), node(3, "main", [1])],
      branches: [{ name: "cache", status: "abandoned", note, dropped: true }],
    };
    const page = await show(pageOf(graph));
    expect(await page.textContent("aside .reason")).toBe(note);
    await page.fill("#search", "stale");
    expect([await page.textContent("#matches"), await seenMatch(page)]).toEqual(["1 of 1", "Stale"]);
    await page.click("#compare");
    expect((await page.innerText("dialog")).split(note)).toHaveLength(2);
  });

  it.each([
    ["deep in a long text", `${"A line.\n".repeat(400)}The Straße is here.${"\nA line.".repeat(400)}`, "Straße"],
    ["far along a line of code", `\`\`\`\n${"x = 1; ".repeat(200)}strasse\n\`\`\``, "strasse"],
    ["after decomposed accents", `${"e\u0301 ".repeat(3000)}STRA\u0301SSE`, "STRA\u0301SSE"],
  ])("scrolls to a match %s", async (_, text, found) => {
    const page = await show(pageOf(straight(300, (id) => (id === 150 ? { text } : {}))));
    await page.fill("#search", "strasse");
    await expect.poll(() => seenMatch(page)).toBe(found);
  });

  it("draws ten branches on a phone, each in its own lane and clear of the text", async () => {
    const branches = Array.from({ length: 10 }, (_, index) => node(index + 2, `option-${index}`, [1]));
    const page = await show(pageOf({ nodes: [node(1, "main", []), ...branches, node(12, "main", [1])] }), PHONE);
    const boxes = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
    const [dots, [entry]] = [await boxes(".rail use"), await boxes(".entry")];
    expect(new Set(dots.map(({ left }) => Math.round(left))).size).toBe(11);
    expect(Math.max(...dots.map(({ right }) => right))).toBeLessThan(entry.left + 1);
    expect(entry.width).toBeGreaterThan(200);
  });

  it("shows times in the reader's zone", async () => {
    const html = pageOf(straight(1), { facts: [{ time: "2026-03-01T23:30:00.000Z" }] });
    expect(html).toContain("2026-03-01 23:30 UTC");
    const page = await show(html, { timezoneId: "Asia/Tokyo", locale: "en-GB" });
    expect(await page.textContent("time")).toBe("2 Mar 2026, 08:30");
  });
});
