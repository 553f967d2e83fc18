import { expect, it } from "vitest";
import { describeInChromium } from "../../../packages/renderers/test/chromium.js";
import { cli, connect } from "./support.js";

describeInChromium("A chain's page", ({ show }) => {
  it("works as the built server writes it", async () => {
    const { think, project } = await connect();
    await think("Find the needle.");
    const page = await show(cli(["export", "--format", "html", "--project-path", project]).stdout);
    await page.keyboard.type("/needle");
    expect(await page.textContent("#matches")).toBe("1 of 1");
  });
});
