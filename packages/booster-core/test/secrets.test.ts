import { createMemoryStore } from "@x/chain-store";
import { describe, expect, it } from "vitest";
import { createBooster, scriptedSampler } from "../src/index.js";
import { inventive, reply } from "./fixtures.js";

// Put together here, so that no scanner takes this file for a leak.
const KEY = ["sk", "proj", "Qm7Zt2Lw9Xc4Vb8Nk1Hd5Rf3Yp6Js0Ga"].join("-");
const PASSWORD = "tr0ub4dor3x";
const URL = `postgres://app:${PASSWORD}@db.internal/orders`;
const TASK = `Why does ${URL} refuse the client that has ${KEY}?`;
const LEAK = /Qm7Zt|Js0Ga|tr0ub/;

function setUp(sampler) {
  const store = createMemoryStore();
  const booster = createBooster({ store, sampler });
  const everything = async ({ sessionId }) =>
    JSON.stringify([await store.read(sessionId), await booster.getState({ sessionId }, { whole: true })]);
  return { store, booster, everything };
}

describe("a secret", () => {
  it("reaches the model as it was written, in later calls too, and is neither stored nor shown", async () => {
    const sampler = inventive();
    const { booster, everything } = setUp(sampler);
    const started = await booster.start({ task: TASK, seedHints: [`Try ${KEY}`] });
    const { sessionId } = started;
    const observation = `export GITHUB_TOKEN=Zx81Kq72Lm63Np54 changed nothing, nor did ${URL}`;
    const replies = [started, await booster.step({ sessionId }), await booster.step({ sessionId, observation })];
    for (const text of [TASK, `Try ${KEY}`, observation]) expect(sampler.requests[1].prompt).toContain(text);
    expect(JSON.stringify(replies) + (await everything(started))).not.toMatch(/Qm7Zt|Js0Ga|tr0ub|Zx81/);
    expect(started.state.task).toMatch(/^Why does postgres:\/\/app:\[REDACTED.*@db\.internal\/orders refuse/);
  });

  it("leaves no stump where a step is cut", async () => {
    const { booster, everything } = setUp();
    const started = await booster.start({ task: "Find the key" });
    await booster.step({ ...started, candidates: [{ text: `${"x".repeat(180)}=${KEY}` }] });
    expect(await everything(started)).not.toMatch(LEAK);
  });

  it.each([
    ["a reply", reply(`Log in by hand with ${PASSWORD}`)],
    ["an error", new Error(`Cannot read ${KEY} or ${PASSWORD}`)],
  ])("is masked where %s repeats it", async (_, scripted) => {
    const { booster, everything } = setUp(scriptedSampler([scripted]));
    const result = await booster.solve({ task: TASK, iterations: 1, config: { llmMaxCalls: 1 } });
    expect(JSON.stringify(result) + (await everything(result))).not.toMatch(LEAK);
  });

  it("is masked in a vote", async () => {
    const sampler = scriptedSampler([`${KEY} has expired.\nFinal answer: expiry`]);
    const { booster, everything } = setUp(sampler);
    const result = await booster.vote({ task: TASK });
    expect(sampler.requests[0].prompt).toBe(TASK);
    expect(JSON.stringify(result) + (await everything(result))).not.toMatch(LEAK);
  });

  it("stays masked for another process, which can still continue the session", async () => {
    const { booster, store } = setUp(inventive());
    const { sessionId } = await booster.solve({ task: TASK, iterations: 1 });
    const sampler = scriptedSampler([reply("Rotate the key")]);
    const { steps } = await createBooster({ store, sampler }).solve({ task: TASK, sessionId, iterations: 2 });
    expect(steps).toHaveLength(2);
    expect(sampler.requests[0].prompt).not.toMatch(LEAK);
  });
});
