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
    expect([await page.textContent(".item blockquote"), await titles(page)]).toEqual([conclusion.text, [goal]]);

    await page.getByRole("link", { name: "Dead ends" }).click();
    await page.waitForSelector(".action");
    const listed = await page.textContent(".links");
    for (const part of ["from 20 to 50", "abandoned branch cache-ttl", "Misses cost 15 ms"]) {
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
    await expect.poll(standing).toContain(id);

    await close();
    await item.getByRole("button", { name: "Retract" }).click();
    expect(await item.locator(".problem:not(:empty)").textContent()).toBe("The server did not answer.");
    expect(await page.locator("[data-struck]").count()).toBe(0);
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
