import { createReasoner } from "@x/coconut-core";
import { expect, it } from "vitest";
import { describeInChromium, HOSTILE } from "../../renderers/test/chromium.js";
import { debugCheckout } from "./debugging-chain.js";
import { fail, serve } from "./support.js";

const titles = (page) => page.locator(".item .content > a").allTextContents();

describeInChromium("The home page", ({ tab }) => {
  it("names the project, and lists its chains, decisions and dead ends in local time", async () => {
    const { url, reasoner } = await serve(createReasoner({ now: () => Date.UTC(2026, 2, 1, 23, 30) }));
    const { goal, conclusion } = await debugCheckout(reasoner);
    await reasoner.think({ thought: "Which queue do we use?", thoughtNumber: 1 });
    const page = await tab({ timezoneId: "Asia/Tokyo", locale: "en-GB" });
    await page.goto(url);
    expect([await page.textContent("h1"), (await titles(page)).length]).toEqual(["shop", 2]);
    expect(await page.textContent(".item time")).toBe("2 Mar 2026, 08:30");

    await page.getByRole("link", { name: "Decisions" }).click();
    await page.getByText(goal).waitFor();
    expect(await titles(page)).toEqual([conclusion.text]);

    await page.getByRole("link", { name: "Dead ends" }).click();
    await page.getByText("Agents are reminded").waitFor();
    const listed = await page.textContent(".links");
    for (const part of ["from 20 to 50", "abandoned branch cache-ttl", "Misses cost 15 ms", goal]) {
      expect(listed).toContain(part);
    }
  });

  it("searches every chain with accents folded, and opens one at the match", async () => {
    const { url, reasoner } = await serve();
    await reasoner.think({ thought: "Pourquoi est-ce lent ?" });
    await reasoner.think({ thought: `${"Rien à signaler.\n".repeat(200)}Le délai expire trop tôt.` });
    await reasoner.think({ thought: "Which queue do we use?", thoughtNumber: 1 });
    const page = await tab();
    await page.goto(url);
    await page.fill("#search", "DELAI");
    await page.keyboard.press("Enter");
    await page.getByRole("link", { name: "délai" }).click();
    await page.waitForSelector("#n2[aria-current]");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(3000);
    expect(await page.textContent("#matches")).toBe("1 of 1");

    await debugCheckout(reasoner);
    await page.goto(`${url}?q=peak+hour`);
    await page.getByRole("link", { name: "at peak" }).click();
    expect(await page.textContent(".row[aria-current] .ending")).toContain("at peak");
  });

  it("retracts with one click, keeps the item in its place, and restores with another", async () => {
    const { url, reasoner, close } = await serve();
    await fail(reasoner, "Raising the pool size did not help.");
    const { id } = await fail(reasoner, "Turning the cache off did not help.");
    const standing = async () => (await reasoner.deadEnds()).deadEnds.map((deadEnd) => deadEnd.id);
    const page = await tab();
    await page.goto(`${url}?view=dead-ends`);
    const item = page.locator(`#item-${id}`);
    await item.getByRole("button", { name: "Retract" }).dblclick({ delay: 60 });
    await page.waitForSelector("[data-struck]");
    expect(await standing()).not.toContain(id);

    await page.mouse.move(5, 5);
    await fail(reasoner, "Pinning the ORM did not help.");
    await page.getByText("Pinning the ORM").waitFor();
    await item.getByRole("button", { name: "Restore" }).click();
    await item.getByRole("button", { name: "Retract" }).waitFor();
    expect(await standing()).toContain(id);

    await close();
    await item.getByRole("button", { name: "Retract" }).click();
    expect(await page.locator("#problem:not(:empty)").textContent()).toBe("The server did not answer.");
    expect(await page.locator("[data-struck]").count()).toBe(0);
  });

  it("opens on the chains that are stuck, loop or wait for an answer, and finds them", async () => {
    const { url, reasoner } = await serve();
    const start = (thought, more = {}) => reasoner.think({ thought, thoughtNumber: 1, ...more });
    await start("Rotate the keys", { problemStatus: "Stuck: no access to the vault" });
    await start("Pick a queue");
    await reasoner.think({ thought: "May we pay for one?", inputType: "boolean" });
    await start("Fix the cache");
    for (let again = 0; again < 3; again++) await reasoner.think({ thought: "Check whether the cache is configured." });
    for (let task = 0; task < 25; task++) await start(`Task ${task}`, { problemStatus: "on track" });
    const page = await tab();
    await page.goto(url);
    expect((await titles(page)).slice(0, 4)).toEqual(["Fix the cache", "Pick a queue", "Rotate the keys", "Task 24"]);
    expect(await page.locator(".urgent .document").allTextContents()).toEqual([
      "Going in circles: Check whether the cache is configured.",
      "Waits for your answer: May we pay for one?",
      "Stuck: no access to the vault",
    ]);
    await page.keyboard.type("/vault\n");
    await page.getByText("Best matches").waitFor();
    expect(await titles(page)).toEqual(["Rotate the keys — Status: Stuck: no access to the vault"]);
  });

  it("keeps the theme and the search from page to page, and leads home from a chain that is gone", async () => {
    const { url, reasoner } = await serve();
    await fail(reasoner, "Raising the pool size did not help.");
    const page = await tab({ colorScheme: "light" });
    const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
    await page.goto(`${url}?q=pool`);
    await page.click("#theme");
    await page.click(".item .content > a");
    await page.waitForSelector("#n2[aria-current]");
    expect([await scheme(), await page.inputValue("#search")]).toEqual(["dark", "pool"]);
    await page.fill("#search", "checkout");
    await page.getByRole("link", { name: "shop" }).click();
    await page.waitForSelector(".item");
    expect(await page.inputValue("#search")).toBe("pool");
    await page.goBack();
    expect(await page.inputValue("#search")).toBe("checkout");

    await page.goto(`${url}?chain=abcdefghjkmn`);
    expect([await page.textContent("h1"), await scheme()]).toEqual(["shop", "dark"]);
  });

  it("shows a decision's caveat, retracts it, and settles on what is stored while the pointer rests there", async () => {
    const { url, reasoner } = await serve();
    await reasoner.think({ thought: "We need 17 * 23 = 381 cores." });
    const { chainId } = await reasoner.think({ thought: "Order six servers.", nextThoughtNeeded: false });
    const page = await tab();
    for (const query of ["?view=decisions", "?q=servers"]) {
      await page.goto(url + query);
      expect(await page.textContent(".item")).toMatch(/Caveat:.*391/);
      await page.getByRole("button", { name: "Retract" }).click();
      await page.waitForSelector("[data-struck]");
      expect((await reasoner.decisions()).decisions).toEqual([]);
      await reasoner.restore(`${chainId}-2`);
      await page.waitForSelector(".item:not([data-struck])");
      await reasoner.retract(`${chainId}-2`);
      await page.getByRole("button", { name: "Restore" }).click();
      await page.waitForSelector(".item:not([data-struck])");
    }
  });

  it("marks a search result that was retracted or superseded, once", async () => {
    const { url, reasoner } = await serve();
    await fail(reasoner, "Raising the pool size did not help.");
    await reasoner.think({ thought: "The pool is idle." });
    await reasoner.think({ thought: "It helps now.", revisesThought: 2 });
    await reasoner.think({ thought: "It is busy.", revisesThought: 3 });
    const page = await tab();
    await page.goto(`${url}?q=pool`);
    expect((await page.innerText(".links")).match(/Retracted|Superseded|Dead end/g).sort()).toEqual([
      "Retracted",
      "Superseded",
    ]);
  });

  it("lists lessons, and retracts and restores them", async () => {
    const lesson = {
      id: "4f9a1c",
      text: "Run the tests with PYTHONPATH=src",
      times: 3,
      lastSeen: "2026-03-01T12:00:00Z",
    };
    const set = (retracted) => () => Object.assign(lesson, { retracted });
    const { url } = await serve(createReasoner(), {
      lessons: { list: () => [lesson], retract: set(true), restore: set(false) },
    });
    const page = await tab();
    await page.goto(`${url}?view=lessons`);
    expect(await page.textContent(".item")).toContain("seen 3 times");
    await page.getByRole("button", { name: "Retract" }).click();
    await page.waitForSelector("[data-struck]");
    await page.goto(`${url}?view=retracted`);
    await page.getByRole("button", { name: "Restore" }).click();
    await page.waitForSelector(".item:not([data-struck])");
  });

  it("restores a dead end that was retracted elsewhere", async () => {
    const { url, reasoner } = await serve();
    await reasoner.retract((await fail(reasoner, "Raising the pool size did not help.")).id);
    const page = await tab();
    await page.goto(`${url}?view=retracted`);
    await page.getByRole("button", { name: "Restore" }).click();
    await expect.poll(async () => (await reasoner.deadEnds()).deadEnds).toHaveLength(1);
  });

  it("leads to a chain whose new lanes do not push aside the text under the pointer", async () => {
    const { url, reasoner } = await serve(createReasoner());
    await reasoner.think({ thought: "Which queue do we use?", thoughtNumber: 1 });
    await reasoner.think({ thought: "List what we need." });
    const page = await tab();
    await page.goto(url);
    await page.click(".item .content > a");
    const text = page.getByText("List what we need.").last();
    await text.hover();
    const { x } = await text.boundingBox();
    await reasoner.think({ thought: "Kafka keeps the order.", branchId: "kafka", branchFromThought: 1 });
    await page.getByText("Kafka keeps the order.").first().waitFor({ state: "attached" });
    expect((await text.boundingBox()).x).toBe(x);
    await page.mouse.move(1, 1);
    await expect.poll(async () => (await text.boundingBox()).x).toBeGreaterThan(x);
  });

  it("moves nothing under the pointer, and catches up when it leaves, keeping what is typed", async () => {
    const reasoner = createReasoner();
    const briefing = async () => ({ text: `${(await reasoner.deadEnds()).deadEnds.length} failed` });
    const { url } = await serve(reasoner, { hooks: { briefing, warnings: () => [] } });
    const { id } = await fail(reasoner, "Raising the pool size did not help.");
    const page = await tab();
    await page.goto(`${url}?view=dead-ends`);
    await page.fill("#search", "half a wo");
    const button = page.locator(`#item-${id} .action`);
    await button.hover();
    const before = await button.boundingBox();
    await fail(reasoner, "Turning the cache off did not help.");
    await page.getByText("2 failed").waitFor();
    expect(await button.boundingBox()).toEqual(before);
    await page.mouse.move(5, 5);
    await expect.poll(async () => (await titles(page))[0]).toContain("cache");
    expect(await page.evaluate(() => document.activeElement.value)).toBe("half a wo");
  });

  it("shows what the hooks would say, and hostile text as typed, on a phone", async () => {
    const hooks = {
      briefing: async () => ({ text: HOSTILE }),
      warnings: () => [{ at: "2026-03-01T23:30:00.000Z", host: "codex", message: HOSTILE }],
    };
    const { url, reasoner } = await serve(createReasoner(), { name: HOSTILE, folder: HOSTILE, hooks });
    await fail(reasoner, HOSTILE);
    const page = await tab({ viewport: { width: 360, height: 700 } });
    await page.goto(`${url}?view=dead-ends`);
    for (const part of ["h1", "header .facts", ".item a", "aside blockquote", "aside li"]) {
      expect(await page.textContent(part)).toContain(HOSTILE);
    }
    await page.goto(`${url}?${new URLSearchParams({ q: HOSTILE })}`);
    expect(await page.inputValue("#search")).toBe(HOSTILE);
    expect(await page.locator("img, [onfocus]").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
