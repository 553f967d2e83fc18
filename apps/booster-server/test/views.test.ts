import { createBooster, scriptedSampler } from "@x/booster-core";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { describeInChromium, HOSTILE } from "../../../packages/renderers/test/chromium.js";
import { renderSessionPage } from "../src/views/page.js";
import { beamRun, flakySearch, splitVote } from "./scripted-sessions.js";
import { cli, connect, tempFolder } from "./support.js";

const cellsOf = (page: Page, table: string) =>
  page
    .locator(`${table} tbody tr`)
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent.trim())));

describeInChromium("A session's page", ({ show }) => {
  it("says why each step won, with totals that equal their parts and every figure explained", async () => {
    const session = await beamRun();
    const page = await show(renderSessionPage(session));
    expect(await page.locator(".text").allTextContents()).toEqual(session.state.steps.map((step) => step.text));
    expect(await page.textContent("#n1 .document p")).toBe(
      "Chosen because it scored best together with the steps that could follow it.",
    );
    expect(await page.textContent(".summary")).toContain("Stopped because a step stated the answer.");

    const rows = await cellsOf(page, ".row table:first-of-type");
    expect(rows).toHaveLength(6);
    const terms = new Set(["Total:", "Value:"]);
    for (const [candidate, total] of rows) {
      const parts = [...candidate.matchAll(/([A-Z][a-z]+)\u00a0([−\d.]+)/g)];
      const sum = parts.reduce((sum, [, , part]) => sum + Number(part.replace("−", "-")), 0);
      expect(sum).toBeCloseTo(Number(total), 6);
      for (const [, name] of parts) terms.add(`${name}:`);
    }
    expect(new Set(await page.locator("footer b").allTextContents())).toEqual(terms);
  });

  it("keeps every cell of a run's and a vote's tables in view on a phone", async () => {
    const vote = await splitVote();
    vote.vote.tally.push({ answer: "9".repeat(60), votes: 1, refuted: 1 });
    for (const session of [await beamRun(), vote]) {
      const page = await show(renderSessionPage(session), { viewport: { width: 360, height: 700 } });
      const hidden = await page
        .locator("th, td")
        .evaluateAll((cells) =>
          cells
            .filter(
              (cell) =>
                cell.getBoundingClientRect().right > cell.closest(".document").getBoundingClientRect().right + 1,
            )
            .map((cell) => cell.textContent),
        );
      expect(hidden).toEqual([]);
    }
  });

  it("keeps a rejected candidate out of the chosen step's marks and table", async () => {
    const page = await show(renderSessionPage(await beamRun()));
    expect(await page.textContent("#n1 .document li")).toContain("Refuted: Capacity is 4 × 35 = 160");
    expect((await page.locator("#n1 :is(.marks, table)").allTextContents()).join()).not.toMatch(/160|refuted/i);
  });

  it("admits it when nothing told the candidates apart", async () => {
    const booster = createBooster();
    const { sessionId } = await booster.start({ task: "Find the odd one of twelve coins." });
    await booster.step({ sessionId, candidates: [6, 4, 1].map((n) => ({ text: `Weigh ${n} coins against ${n}.` })) });
    const page = await show(renderSessionPage(await booster.getState({ sessionId }, { whole: true })));
    expect(await page.textContent("#n1 .document p")).toContain("Nothing told the candidates apart");
  });

  it("shows a long search narrowing to its culprit", async () => {
    const session = await flakySearch();
    const page = await show(renderSessionPage(session));
    const rows = await cellsOf(page, ".summary");
    expect(await page.locator(".summary .bars").count()).toBe(session.state.uncertainty.observations.length + 1);
    expect([rows[0].at(-1), rows.at(-1).at(-1)]).toEqual(["1 (<1%)", expect.stringMatching(/^137 /)]);
    expect(await page.textContent(".summary")).toContain("The culprit is 137");
  });

  it("names the likeliest of many suspects while the search is open", async () => {
    const booster = createBooster();
    const { sessionId } = await booster.start({ task: "Which commit broke it?", count: 8, ordered: true });
    const page = await show(renderSessionPage(await booster.getState({ sessionId }, { whole: true })));
    expect(await page.textContent(".summary")).toMatch(/Still in question: 1 \(1\d%\).*6 \(1\d%\), and 2 others/);
  });

  it("draws a search that an agent ran, from the server's data", async () => {
    const args = ["--data-dir", tempFolder()];
    const { json } = await connect({ args });
    const hypotheses = ["pool", "cache", "disk"].map((name) => ({ name }));
    const { sessionId } = await json("start", { task: "Why is it slow?", hypotheses });
    await json("step", { sessionId, observation: "The cache is ruled out." });
    const page = await show((await cli(["export", sessionId, ...args])).stdout);
    expect((await cellsOf(page, ".summary")).map((row) => row.slice(1, 4))).toEqual([
      ["33%", "33%", "33%"],
      ["50%", "ruled out", "50%"],
    ]);
    expect((await cli(["export", sessionId])).stderr).toContain("--data-dir");
  });

  it("draws a withdrawn step off the path", async () => {
    const booster = createBooster({
      sampler: scriptedSampler([
        '["Profile the 3 slowest queries.", "Read the logs."]',
        '["Profile the 3 slowest queries."]',
      ]),
    });
    const { sessionId } = await booster.solve({ task: "Why is it slow?", iterations: 2 });
    const page = await show(renderSessionPage(await booster.getState({ sessionId }, { whole: true })));
    expect(await page.locator(".row.dropped .text").allTextContents()).toEqual(["Profile the 3 slowest queries."]);
    expect(await page.textContent("#n2 .text")).toBe("Read the logs.");
  });

  it("shows a vote's tally and its repairs", async () => {
    const session = await splitVote();
    const page = await show(renderSessionPage(session));
    const rows = await cellsOf(page, ".summary");
    expect(rows.map(([, votes]) => Number(votes))).toEqual(session.vote.tally.map(({ votes }) => votes));
    expect(rows.at(-1)).toEqual(["13", "1", "0"]);
    const { votes, repaired } = session.vote.tally[0];
    expect(rows[0]).toEqual(["✓ 15", String(votes), String(repaired)]);
    expect(await page.textContent(".summary li")).toMatch(/: 12 → 15.*4 × 35 = 170.*140/);
  });

  it("shows hostile text as typed in every field, and labels heuristic steps", async () => {
    const booster = createBooster();
    const { sessionId } = await booster.start({
      task: HOSTILE,
      seedHints: [HOSTILE],
      hypotheses: [{ name: HOSTILE }, { name: "disk" }, { name: "network" }],
    });
    await booster.step({ sessionId, candidates: [{ text: HOSTILE, rationale: HOSTILE, howToVerify: HOSTILE }] });
    await booster.step({ sessionId });
    const page = await show(renderSessionPage(await booster.getState({ sessionId }, { whole: true })));
    for (const part of ["h1", ".summary th + th", "footer li", "#n1 .text", "#n1 .document p + p"]) {
      expect(await page.locator(part).first().textContent()).toContain(HOSTILE);
    }
    expect(await page.textContent("#n2 .marks")).toContain("Heuristic");
    expect(await page.locator("img, [onfocus]").count()).toBe(0);
  });
});
