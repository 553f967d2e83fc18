import { type RequestOptions, request } from "node:http";
import { createReasoner } from "@x/coconut-core";
import { openProject } from "@x/coconut-core/project";
import { expect, it, onTestFinished } from "vitest";
import { describeInChromium, HOSTILE } from "../../renderers/test/chromium.js";
import { serveLiveView } from "../src/live/index.js";
import { debugCheckout } from "./debugging-chain.js";
import { fail, serve, tempFolder } from "./support.js";

/** Unlike `fetch`, this can set `Host`. */
const statusOf = (url: string, options: RequestOptions = {}) =>
  new Promise((resolve, reject) => {
    request(url, options, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });

it("answers only on loopback, with the token and to a loopback host name", async () => {
  const { url } = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  expect(await statusOf(url)).toBe(200);
  expect(await statusOf(new URL("/", url).href)).toBe(403);
  expect(await statusOf(new URL(new URL((await serve()).url).pathname, url).href)).toBe(403);
  expect(await statusOf(url, { headers: { Host: "localhost.example" } })).toBe(403);
  expect(await statusOf(url, { headers: { Origin: "https://site.example" } })).toBe(403);
  expect(await statusOf(url, { method: "POST" })).toBe(405);
  expect(await statusOf(`${url}?chain=../%zz`)).toBe(303);
  const { headers } = await fetch(url);
  expect([headers.get("Referrer-Policy"), headers.get("Access-Control-Allow-Origin")]).toEqual(["no-referrer", null]);
});

it("changes a dead end only on a POST with the token and the page's own origin", async () => {
  const { url, reasoner } = await serve();
  const { id } = await fail(reasoner, "Raising the pool size did not help.");
  const standing = async () => (await reasoner.deadEnds()).deadEnds.length;
  const post = { method: "POST", headers: { Origin: new URL(url).origin } };
  const retract = `${url}?retract=${id}`;
  expect(await statusOf(retract, { ...post, method: "GET" })).toBe(405);
  expect(await statusOf(retract, { method: "POST" })).toBe(403);
  for (const Origin of ["null", "", "http://127.0.0.1:1", "https://site.example"]) {
    expect(await statusOf(retract, { ...post, headers: { Origin } })).toBe(403);
  }
  expect(await statusOf(new URL(`/?retract=${id}`, url).href, post)).toBe(403);
  expect(await statusOf(`${url}?retract=nonsense`, post)).toBe(404);
  expect(await standing()).toBe(1);
  expect([await statusOf(retract, post), await standing()]).toEqual([204, 0]);
  expect([await statusOf(`${url}?restore=${id}`, post), await standing()]).toEqual([204, 1]);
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
  await expect(serveLiveView({ reasoner, name: "shop", port: Number(new URL(url).port) })).rejects.toThrow(
    "EADDRINUSE",
  );
});

describeInChromium("The live view", ({ tab }) => {
  it("follows another connection, and keeps the reader's place", async () => {
    const folder = tempFolder();
    const [{ store }, other] = [openProject(folder, { create: false }), openProject(folder)];
    onTestFinished(() => Promise.all([store.close(), other.store.close()]));
    const writer = createReasoner(other);
    const agent = { think: (thought, more = {}) => writer.think({ thought, ...more }) };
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

  it("stays at the end for a reader who is there, and leads home when the chain is gone", async () => {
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
    expect(await page.textContent(".caption")).toContain("deleted");
  });

  it("keeps an open comparison and the branch list right, and lets go of a filter with its last mark", async () => {
    const { url, reasoner } = await serve(createReasoner({ maxBranches: 24 }));
    const { id, chainId } = await fail(reasoner, "Raising the pool size did not help.");
    for (let index = 1; index <= 24; index++) {
      await reasoner.think({ thought: `Suspect service${index}.`, branchFromThought: 1, branchId: `b${index}` });
    }
    const page = await tab();
    await page.goto(`${url}?chain=${chainId}`);
    await page.click('.legend [value="Dead end"]');
    await page.locator(".branches").evaluate((list) => list.scrollTo(0, 90));
    await page.click("#compare");
    await page.selectOption(".sides select >> nth=1", "b7");

    await reasoner.think({ thought: "Its logs are clean.", branchId: "b7" });
    await reasoner.branch({ action: "abandon", branchId: "b7", reason: "It is idle at peak." });
    await reasoner.retract(id);
    await page.waitForSelector('.legend [value="Retracted"]');
    const side = page.locator(".sides section").last();
    expect(await side.locator("option:checked").textContent()).toBe("b7 · abandoned");
    expect(await side.locator(".reason, .text").allTextContents()).toEqual([
      "It is idle at peak.",
      "Suspect service7.",
      "Its logs are clean.",
    ]);
    expect(await page.locator(".branches").evaluate((list) => list.scrollTop)).toBe(90);
    expect([await page.locator("[data-dimmed]").count(), await page.textContent("#matches")]).toEqual([0, ""]);
  });

  it("says in sight that it is disconnected, from a silent server too, and takes that back", async () => {
    const reasoner = createReasoner();
    let answering = Promise.resolve();
    const { url, close } = await serve({ ...reasoner, get: (id) => answering.then(() => reasoner.get(id)) });
    const { chainId } = await reasoner.think({ thought: "Move every file." });
    for (let file = 2; file <= 60; file++) await reasoner.think({ thought: `Move file${file}.ts` });
    const page = await tab({});
    await page.clock.install();
    await page.goto(`${url}?chain=${chainId}#n40`);

    let resume;
    answering = new Promise((resolve) => {
      resume = resolve;
    });
    await page.clock.runFor(6000);
    const { y } = await page.locator("#connection[data-lost]").boundingBox();
    expect(y > 0 && y < page.viewportSize().height).toBe(true);
    resume();
    await page.waitForSelector("#connection:not([data-lost])");
    await close();
    expect(await page.textContent("#connection[data-lost]")).toBe("Disconnected");
  });

  it("quotes the dead end that a thought was reminded of, and leads to it", async () => {
    const { url, reasoner } = await serve();
    const failure = "Raising the connection pool from 20 to 50 did not help.";
    await fail(reasoner, failure);
    const { chainId } = await reasoner.think({ thought: "Make the basket faster.", thoughtNumber: 1 });
    await reasoner.think({ chainId, thought: "Raise the connection pool from 20 to 50." });
    const page = await tab();
    await page.goto(`${url}?chain=${chainId}`);
    expect(await page.textContent('#n2 [data-mark="Reminded"] blockquote')).toBe(failure);
    await page.click('#n2 [data-mark="Reminded"] a');
    expect(await page.textContent(".row[aria-current] .text")).toBe(failure);
  });

  it("retracts and restores every note that a chain's page shows, and follows changes made elsewhere", async () => {
    const { url, reasoner } = await serve();
    const { id } = await fail(reasoner, "Raising the connection pool from 20 to 50 did not help.");
    const { chainId } = await debugCheckout(reasoner);
    await reasoner.think({ chainId, thought: "Raise the connection pool from 20 to 50.", nextThoughtNeeded: false });
    const page = await tab();
    await page.goto(`${url}?chain=${chainId}`);
    for (const place of [".summary", '[data-mark="Reminded"] >> nth=-1', ".ending >> nth=1"]) {
      const button = page.locator(place).getByRole("button");
      const note = (await button.getAttribute("data-path")).split("=")[1];
      await button.click();
      await button.getByText("Restore").waitFor();
      expect((await reasoner.note(note)).retracted).toBe(true);
      await reasoner.restore(note);
      await button.getByText("Retract").waitFor();
    }
    await page.locator('[data-mark="Dead end"] button').click();
    await page.locator('[data-mark="Retracted"] button').waitFor();
    expect((await reasoner.note(id)).retracted).toBe(false);
  });
});
