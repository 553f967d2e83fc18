import { type RequestOptions, request } from "node:http";
import { createReasoner, type Reasoner } from "@x/coconut-core";
import { openProject } from "@x/coconut-core/project";
import { expect, it, onTestFinished } from "vitest";
import { describeInChromium, HOSTILE } from "../../../packages/renderers/test/chromium.js";
import { serveLiveView } from "../src/live/index.js";
import { connect } from "./support.js";

async function serve(reasoner: Reasoner = createReasoner()) {
  const live = await serveLiveView({ reasoner });
  onTestFinished(() => live.close());
  return { reasoner, ...live };
}

/** Unlike `fetch`, this can set `Host`. */
const statusOf = (url: string, options: RequestOptions = {}) =>
  new Promise((resolve, reject) => {
    request(url, options, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });

it("answers only on loopback, with the token, to a loopback host name, and only to read", async () => {
  const { url } = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  expect(await statusOf(url)).toBe(200);
  expect(await statusOf(new URL("/", url).href)).toBe(403);
  expect(await statusOf(new URL(new URL((await serve()).url).pathname, url).href)).toBe(403);
  expect(await statusOf(url, { headers: { Host: "localhost.example" } })).toBe(403);
  expect(await statusOf(url, { headers: { Origin: "https://site.example" } })).toBe(403);
  expect(await statusOf(url, { method: "POST" })).toBe(405);
  expect(await statusOf(`${url}?chain=../%zz`)).toBe(404);
  const { headers } = await fetch(url);
  expect([headers.get("Referrer-Policy"), headers.get("Access-Control-Allow-Origin")]).toEqual(["no-referrer", null]);
});

it("sends a page again only once it has changed", async () => {
  const { url, reasoner } = await serve();
  const { chainId } = await reasoner.think({ thought: "Why is the build slow?" });
  const page = `${url}?chain=${chainId}`;
  const headers = { "If-None-Match": (await fetch(page)).headers.get("ETag") };
  expect(await statusOf(page, { headers })).toBe(304);
  await reasoner.think({ thought: "Profile it." });
  expect(await statusOf(page, { headers })).toBe(200);
});

it("pages through every chain", async () => {
  const { url, reasoner } = await serve();
  for (let index = 0; index < 60; index++) await reasoner.think({ thought: `Task ${index}`, thoughtNumber: 1 });
  const titles = new Set<string>();
  for (let query: string | undefined = ""; query !== undefined; ) {
    const html = await (await fetch(url + query)).text();
    for (const title of html.match(/Task \d+/g) ?? []) titles.add(title);
    query = /href="\.\/(\?cursor=[^"]*)"/.exec(html)?.[1];
  }
  expect(titles.size).toBe(60);
});

it("reports a port that is taken", async () => {
  const { url, reasoner } = await serve();
  await expect(serveLiveView({ reasoner, port: Number(new URL(url).port) })).rejects.toThrow("EADDRINUSE");
});

describeInChromium("The live view", ({ tab }) => {
  it("follows another process, and keeps the reader's place", async () => {
    const agent = await connect();
    const { store } = openProject(agent.project, { create: false });
    onTestFinished(() => store.close());
    const { url } = await serve(createReasoner({ store }));
    const page = await tab();
    await page.goto(url);
    await agent.think(HOSTILE);
    for (let file = 2; file <= 60; file++) await agent.think(`Move file${file}.ts`);
    await page.getByRole("link", { name: HOSTILE }).click();

    await page.fill("#search", "file30");
    await page.click("#n28 .label");
    const place = () => page.locator("#n28").boundingBox();
    const before = await place();
    // This changes rows above the reader, the summary over them and the width of the graph.
    await agent.think("Undo file30.", {
      revisesThought: 3,
      branchFromThought: 5,
      branchId: "undo",
      nextThoughtNeeded: false,
    });
    await page.waitForSelector("#n61");
    expect(await place()).toEqual(before);
    expect(await page.textContent("#n3 .marks")).toContain("Superseded");
    expect(await page.textContent("#matches")).toBe("1 of 2");
    expect(await page.evaluate(() => document.activeElement.id)).toBe("n28");
    await page.click("#compare");
    expect(await page.textContent("#shared")).toContain("5 in common");
  });

  it("stays at the end for a reader who is there, and says when the chain is gone", async () => {
    const { url, reasoner } = await serve();
    const { chainId } = await reasoner.think({ thought: "Move every file." });
    for (let file = 2; file <= 40; file++) await reasoner.think({ thought: `Move file${file}.ts` });
    const page = await tab();
    await page.goto(`${url}?chain=${chainId}`);
    const gapBelow = () => page.evaluate(() => document.documentElement.scrollHeight - scrollY - innerHeight);
    await page.evaluate(() => scrollTo(0, 1e6));
    for (let file = 41; file <= 55; file++) await reasoner.think({ thought: `Move file${file}.ts` });
    await page.waitForSelector("#n55");
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    expect(await gapBelow()).toBeLessThan(2);

    await reasoner.forget(chainId);
    expect(await page.textContent("#connection[data-lost]")).toContain("deleted");
  });
});
