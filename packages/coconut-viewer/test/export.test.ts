import { createReasoner } from "@x/coconut-core";
import { expect, it } from "vitest";
import { describeInChromium, HOSTILE } from "../../renderers/test/chromium.js";
import { renderChain } from "../src/index.js";
import { debugCheckout } from "./debugging-chain.js";

async function hostileChain() {
  const reasoner = createReasoner();
  await reasoner.think({ thought: HOSTILE, problemStatus: HOSTILE });
  await reasoner.think({ thought: HOSTILE, branchId: HOSTILE, deadEnd: true });
  await reasoner.branch({ action: "abandon", branchId: HOSTILE, reason: HOSTILE });
  await reasoner.think({ thought: HOSTILE, inputType: "options", options: [HOSTILE, "other"] });
  await reasoner.think({ thought: HOSTILE, answer: HOSTILE, nextThoughtNeeded: false });
  return reasoner.get();
}

it("exports JSON that is the chain, and Mermaid with its forks and merge", async () => {
  const chain = await debugCheckout(createReasoner());
  expect(JSON.parse(await renderChain(chain, "json"))).toEqual(chain);
  const mermaid = await renderChain(chain, "mermaid");
  for (const edge of ['n2 -->|"pool-size"| n3', "n2 --> n12", "n11 --> n12", 'n8 -.->|"Revision"| n5']) {
    expect(mermaid).toContain(edge);
  }
});

it("exports a page that can send nothing", async () => {
  const html = await renderChain(await debugCheckout(createReasoner()), "html");
  expect(html).not.toMatch(/POST|fetch\(|connect-src|Retract|href="\.\//);
});

describeInChromium("A chain's page", ({ show }) => {
  it("marks each kind of thought, and links numbers within the right branch", async () => {
    const page = await show(await renderChain(await debugCheckout(createReasoner()), "html"));
    const shapes = await page.locator(".rail use").evaluateAll((uses) => uses.map((use) => use.getAttribute("class")));
    expect(shapes.join(" ")).toBe("dot dot dot cross slash dashed warning diamond dot loop dot merge check");
    // Three branches have a thought 3.
    await page.click('[data-mark="Cycle"] a');
    expect(await page.getAttribute(".row[aria-current]", "data-branch")).toBe("orm-upgrade");
    expect(await page.locator(".branches .dropped a").allTextContents()).toEqual(["pool-size", "cache-ttl"]);
  });

  it("shows hostile text as typed in every field", async () => {
    const page = await show(await renderChain(await hostileChain(), "html"));
    for (const part of [
      "h1",
      "blockquote",
      ".text",
      ".dropped > a",
      ".branches .reason",
      '[data-mark="Status:"]',
      '[data-mark="Question"]',
      '[data-mark="Answer:"]',
    ]) {
      expect(await page.locator(part).first().textContent()).toContain(HOSTILE);
    }
    expect(await page.locator("img, [onfocus]").count()).toBe(0);
  });
});
