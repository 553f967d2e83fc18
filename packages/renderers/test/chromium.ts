import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { executablePath, launchChromium } from "./launch.js";

/** Markup of every kind that is rendered, any of which would show if it ran. */
export const HOSTILE = `</script></style></title><img src=x onerror=alert(1)>" onfocus="alert(2)' \`a\` |b| "] &amp; **c** <!--`;

/** A live page asks for changes once a second, which no test need wait for. */
const QUICK_POLLS = "{ const wait = setTimeout; window.setTimeout = (run, ms) => wait(run, ms === 1000 ? 60 : ms); }";

export interface Chromium {
  /** A blank tab. */
  tab(options?: BrowserContextOptions): Promise<Page>;
  /** A tab that shows this file. */
  show(html: string, options?: BrowserContextOptions): Promise<Page>;
}

/** A suite in a real browser. A test fails if its page throws, breaks its policy, opens an alert or leaves loopback. */
export function describeInChromium(name: string, suite: (chromium: Chromium) => void): void {
  if (!executablePath) {
    const problem = `"${name}" needs Chromium: put it on PATH or set CHROMIUM_PATH`;
    if (process.env.REQUIRE_CHROMIUM === "1") it(name, () => expect.fail(problem));
    else {
      process.stderr.write(`Skipped: ${problem}.\n`);
      it.skip(name);
    }
    return;
  }

  describe(name, () => {
    let browser: Browser;
    const faults: string[] = [];

    /** Starting a tab is most of a test's time, so the tests that need no options take turns with one. */
    let spare: Page | undefined;
    let borrowed: Page | undefined;

    async function tab(options?: BrowserContextOptions) {
      if (options || borrowed) return newTab(options);
      spare ??= await newTab();
      borrowed = spare;
      return spare;
    }

    async function newTab(options?: BrowserContextOptions) {
      const page = await (await browser.newContext(options)).newPage();
      await page.addInitScript(QUICK_POLLS);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("dialog", (dialog) => faults.push(`alert ${dialog.message()}`));
      page.on("console", (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
      page.on("request", (request) => new URL(request.url()).hostname !== "127.0.0.1" && faults.push(request.url()));
      return page;
    }

    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterEach(async () => {
      const others = browser.contexts().filter((context) => context !== spare?.context());
      await Promise.all([borrowed?.goto("about:blank"), ...others.map((context) => context.close())]);
      await borrowed?.mouse.move(0, 0);
      await borrowed?.setViewportSize({ width: 1280, height: 720 });
      borrowed = undefined;
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(() => browser.close());

    suite({
      tab,
      async show(html, options) {
        const page = await tab(options);
        await page.setContent(html);
        return page;
      },
    });
  });
}
