import { createBooster, scriptedSampler } from "@x/booster-core";
import { describe, expect, it } from "vitest";
import { renderSessionPage } from "../src/views/page.js";

const SUM = "A crate holds 24 tins, and there are 549047 crates. How many tins are there?";
const PLAN = "Plan the office move";
const steps = (...texts) => JSON.stringify(texts.map((text) => ({ text })));

/** The words on the page of a run against a scripted model. */
async function pageOf(script, run, options = {}) {
  const booster = createBooster({ sampler: scriptedSampler(script), ...options });
  const html = renderSessionPage(await booster.getState(await run(booster), { whole: true }));
  return html
    .replace(/<(script|style)\b.*?<\/\1>/gs, "")
    .replace(/<\/?(?:b|bdi|span)\b[^>]*>/g, "")
    .replace(/<[^>]+>|\s+/g, " ")
    .replace(/ +/g, " ")
    .replaceAll("&quot;", '"')
    .replaceAll("&#39;", "'");
}

const solved = (script, input, options) => pageOf(script, (booster) => booster.solve({ task: SUM, ...input }), options);

describe("the page of a solve from whole solutions", () => {
  it.each([
    [["71", "82", "93"], {}, "The 3 solutions all differ", "71 1 82 1 93 1"],
    [["71", "82"], { llmMaxCalls: 2 }, "The 2 solutions all differ", "71 1 82 1"],
    [["71", "82", "82"], {}, "2 of the 3 solutions agree", "82 2 71 1"],
    [["71"], { llmMaxCalls: 1 }, "Only one solution was drawn", "71 1"],
  ])("says how far %j agree, and lists them", async (answers, config, support, rows) => {
    const page = await solved(
      answers.map((answer) => `Final answer: ${answer}`),
      { config },
    );
    expect(page).toMatch(new RegExp(`${support}.* Answer Votes ${rows}`));
    expect(page).not.toContain("most support");
  });
});

describe.each(["vote", "solve"])("the page of a %s with slips", (tool) => {
  const drawn = (task, script, options) => pageOf(script, (booster) => booster[tool]({ task }), options);

  it("shows each slip under its own sample, and marks the solution as rewritten", async () => {
    const task = "There are 549047 crates of 24 tins, and 42 tins are dented. How many are sound?";
    const page = await drawn(task, [
      "549047 * 24 = 13177228\n13177228 - 42 = 13177186\nFinal answer: 13177186",
      "549047 * 24 = 13177128\n13177128 - 42 = 13177096\nFinal answer: 13177096",
      "549047 * 24 = 13176128\n13176128 - 42 = 13176086\nFinal answer: 13176086",
    ]);
    expect(page).toContain("Sample 1: 13177186 → 13177086 549047 * 24 = 13177228 (it is 13177128) Sample 2:");
    expect(page).toContain("Sample 2: 13177096 → 13177086 13177128 - 42 = 13177096 (it is 13177086)");
    expect(page).toContain("rewritten with its slips repaired");
  });

  it("shows five of seven slips, and counts the rest", async () => {
    const page = await drawn("Start at 100003, and add 11117 seven times. What is the total?", (_, call) => {
      let total = 100_003;
      const lines = Array.from({ length: 7 }, () => {
        const before = total;
        total += 11_117 + 10 * (call + 1);
        return `${before} + 11117 = ${total}`;
      });
      return `${lines.join("\n")}\nFinal answer: ${total}`;
    });
    expect(page).toMatch(/Sample 1: 177892 → 177822( \d+ \+ 11117 = \d+ \(it is \d+\)){5} and 2 more Sample 2/);
  });

  it("marks no solution that is as the model wrote it", async () => {
    expect(await drawn(SUM, ["549047 * 24 = 13177128\nFinal answer: 13177128"])).not.toContain("rewritten");
  });

  it("names the false claims that cost an answer its lead", async () => {
    const checks = [(text) => (text.includes("holds 7") ? [{ claim: "holds 7", verdict: "false", actual: "24" }] : [])];
    const wrong = "A crate holds 7.\nFinal answer: 70";
    const page = await drawn(SUM, [wrong, wrong, "Final answer: 240"], { checks });
    expect(page).toMatch(/more votes lost.*False claims Behind 70: holds 7 \(it is 24\)/);
  });
});

describe("the page of a run that lost its model", () => {
  const fresh = (_, call) => steps(`Label the boxes of room ${call}`);
  describe.each([PLAN, "Uploads hang. Suspects: DNS or the proxy", "What is 12 * 13?"])("for %j", (task) => {
    it.each([
      ["a spent budget", fresh, { llmMaxCalls: 1 }, /End of the run The model-call budget is spent/],
      ["no budget", fresh, { llmMaxCalls: 0 }, /End of the run The model-call budget is spent/],
      ["a failing provider", [new Error("Out of memory")], { llmMaxCalls: 1 }, /The model failed.*: Out of memory/],
      ["a refusal", ["Sorry, I cannot help."], {}, /reply held no step.*It said: "Sorry, I cannot help."/],
      [
        "a refusal that spends the budget",
        ["Not for me to say."],
        { llmMaxCalls: 2 },
        /It said: "Not for me to say.".*budget is spent/,
      ],
      ["repeats", [steps("Label the boxes")], {}, /offered only repeats or refuted steps/],
    ])("names %s", async (name, script, config, reason) => {
      const page = await solved(script, { task, iterations: 4, config });
      expect(page).toMatch(reason);
      expect(/repeats or refuted/.test(page)).toBe(name === "repeats");
    });
  });
});

describe("the reason for a choice", () => {
  const informative = { text: "Weigh the desks", verification: { outcomes: [{ label: "a" }, { label: "b" }] } };
  it.each([
    [[{ text: "Count the desks" }, { text: "Final answer: Friday" }], "mainly for stating an answer"],
    [[{ text: "Count the desks" }, informative], "mainly for what its check should reveal"],
    [[{ text: "Count the desks" }, { text: "Count the lamps" }], "Nothing told the candidates apart"],
    [[{ text: "Count the desks" }, { text: "2 + 2 = 5 vans" }], "every other candidate was rejected"],
  ])("is the same whatever topM keeps (%#)", async (candidates, reason) => {
    for (const topM of [1, 2]) {
      const page = await pageOf([], async (booster) => {
        const started = await booster.start({ task: PLAN, config: { topM } });
        return booster.step({ ...started, candidates }).then(() => started);
      });
      expect(page).toContain(reason);
      expect(page).not.toContain("runner-up");
    }
  });
});
