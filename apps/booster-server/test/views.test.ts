import { createBooster, scriptedSampler } from "@x/booster-core";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { describeInChromium, HOSTILE } from "../../../packages/renderers/test/chromium.js";
import { renderSessionPage } from "../src/views/page.js";
import { beamRun, splitVote } from "./scripted-sessions.js";

const cellsOf = (page: Page, table: string) =>
  page
    .locator(`${table} tbody tr`)
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent.trim())));

describeInChromium("A session's page", ({ show }) => {
  it("shows each iteration's candidates, their score parts and the beam's choice", async () => {
    const session = await beamRun();
    const page = await show(renderSessionPage(session));
    expect(await page.locator(".text").allTextContents()).toEqual(session.state.steps.map((step) => step.text));

    const [{ candidates, beam }] = session.history;
    const { proposal, score } = candidates[1];
    const rows = await cellsOf(page, "#n1 table:first-of-type");
    const parts = [score.totalScore, score.rulesScore, score.redundancyScore, score.consistencyScore];
    expect(rows[1].slice(0, 5)).toEqual([proposal.text, ...parts.map((part) => part.toFixed(2))]);
    expect(rows[2].slice(0, 2)).toEqual(["✕ Capacity is 4 × 35 = 160 jobs a minute.", "refuted"]);
    expect((await cellsOf(page, "#n1 table:last-of-type"))[0]).toEqual([
      `✓ This step → ${beam[0].steps[1]}`,
      beam[0].value.toFixed(2),
    ]);
  });

  it("draws a withdrawn step off the path", async () => {
    const booster = createBooster({
      sampler: scriptedSampler([
        '["Profile the 3 slowest queries.", "Read the logs."]',
        '["Profile the 3 slowest queries."]',
      ]),
    });
    const { sessionId } = await booster.solve({ task: "Why is it slow?", iterations: 2 });
    const page = await show(renderSessionPage(await booster.getState({ sessionId })));
    expect(await page.locator(".row.dropped .text").allTextContents()).toEqual(["Profile the 3 slowest queries."]);
    expect(await page.textContent("#n2 .text")).toBe("Read the logs.");
  });

  it("shows a vote's tally", async () => {
    const session = await splitVote();
    const page = await show(renderSessionPage(session));
    const rows = await cellsOf(page, ".summary");
    expect(rows.map(([, votes]) => Number(votes))).toEqual(session.vote.tally.map(({ votes }) => votes));
    expect(rows[0][0]).toBe("✓ 15");
    const [, votes, refuted] = rows.find(([answer]) => answer === "13");
    expect(refuted).toBe(votes);
  });

  it("shows hostile text as typed in every field, and labels heuristic steps", async () => {
    const booster = createBooster();
    const { sessionId } = await booster.start({
      task: HOSTILE,
      seedHints: [HOSTILE],
      hypotheses: [{ name: HOSTILE }, { name: "disk" }],
    });
    await booster.step({ sessionId, candidates: [{ text: HOSTILE, rationale: HOSTILE, howToVerify: HOSTILE }] });
    await booster.step({ sessionId });
    const page = await show(renderSessionPage(await booster.getState({ sessionId })));
    for (const part of ["h1", ".summary td", "footer li", "#n1 .text", "#n1 .document p"]) {
      expect(await page.locator(part).first().textContent()).toContain(HOSTILE);
    }
    expect(await page.textContent("#n2 .marks")).toContain("Heuristic");
    expect(await page.locator("img, [onfocus]").count()).toBe(0);
  });
});
