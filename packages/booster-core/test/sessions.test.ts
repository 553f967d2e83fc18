import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createMemoryStore } from "@x/chain-store";
import { openSqliteStore } from "@x/chain-store/sqlite";
import { describe, expect, it, onTestFinished } from "vitest";
import { sqliteToFormat1 } from "../../chain-store/test/old-formats.js";
import { BoosterError, createBooster } from "../src/index.js";
import { inventive, LATENCY, sources, TASK, texts } from "./fixtures.js";

async function storeWith(events) {
  const store = createMemoryStore();
  const label = { kind: "booster-session", status: "steps", summary: "" };
  await store.append("old", { expectedVersion: 0, entries: events.map((data) => ({ data })), label });
  return store;
}

const fixture = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
const formatOne = fixture("format-1.json");
const formatTwo = fixture("format-2.json");
const formatThree = fixture("format-3.json");

describe("a session", () => {
  it("survives a restart on a durable store", async () => {
    const folder = mkdtempSync(join(tmpdir(), "booster-"));
    const stores = [1, 2].map(() => openSqliteStore(join(folder, "sessions.db")));
    onTestFinished(() => stores[1].close().then(() => rmSync(folder, { recursive: true })));
    const before = createBooster({ store: stores[0], sampler: inventive() });
    const { sessionId } = await before.solve({ task: LATENCY, iterations: 2, config: { llmMaxCalls: 2 } });
    const view = await before.getState({ sessionId });
    await stores[0].close();

    const after = createBooster({ store: stores[1], sampler: inventive() });
    expect(await after.getState({ sessionId })).toEqual(view);
    expect(sources((await after.step({ sessionId })).state.steps)).toEqual(["model", "model", "heuristic"]);
  });

  it("loses no step and keeps to its budget under parallel calls on two replicas", async () => {
    const [store, sampler] = [createMemoryStore(), inventive()];
    const replicas = [1, 2].map(() => createBooster({ store, sampler }));
    const { sessionId } = await replicas[0].start({ task: TASK, config: { llmMaxCalls: 7 } });
    const results = await Promise.all(Array.from({ length: 12 }, (_, n) => replicas[n % 2].step({ sessionId })));
    const { state } = await replicas[1].getState({ sessionId });
    expect(texts(results.flatMap(({ chosen }) => chosen ?? [])).sort()).toEqual(texts(state.steps).sort());
    expect(new Set(texts(state.steps)).size).toBe(state.steps.length);
    expect(sampler.requests).toHaveLength(7);
    expect(sources(state.steps).filter((source) => source === "model")).toHaveLength(7);
  });

  it("is continued by solve up to its iterations, and only for the same task", async () => {
    const booster = createBooster({ sampler: inventive() });
    const { sessionId } = await booster.solve({ task: TASK, iterations: 2 });
    const again = { task: TASK, sessionId, iterations: 3, config: { topM: 4 } };
    const [one] = await Promise.all([booster.solve(again), booster.solve(again)]);
    expect(one.config.topM).toBe(4);
    expect((await booster.solve(again)).steps).toHaveLength(3);
    await expect(booster.solve({ ...again, task: "Another" })).rejects.toThrow(/different task/);
  });

  it("is a vote's or a step search's, never both", async () => {
    const booster = createBooster({ sampler: async () => ({ text: "Final answer: 4" }) });
    const voted = await booster.vote({ task: TASK });
    expect((await booster.summarize(voted)).summary).toContain("Answer: 4");
    await expect(booster.step(voted)).rejects.toThrow(/only be continued with vote/);
  });

  it("gets a clear error once it is evicted, as an unknown id does", async () => {
    const booster = createBooster({ store: createMemoryStore({ maxLogs: 1 }) });
    const { sessionId } = await booster.start({ task: TASK });
    await booster.start({ task: TASK });
    for (const id of [sessionId, "constructor"]) {
      const failure = await booster.step({ sessionId: id }).catch((error) => error);
      expect(failure).toBeInstanceOf(BoosterError);
      expect(failure.message).toMatch(/no session.*evicted.*begin again/);
    }
  });

  it("is held in bounded memory by default", async () => {
    const booster = createBooster();
    const first = await booster.start({ task: "x" });
    for (let n = 0; n < 1000; n++) await booster.start({ task: "x" });
    await expect(booster.getState(first)).rejects.toThrow(/evicted/);
  });

  it("opens from format 1", async () => {
    const booster = createBooster({ store: await storeWith(formatOne) });
    const { state, config, diagnostics, history } = await booster.getState({ sessionId: "old" });
    expect(history[0].wonBy).toBe("unrecorded");
    expect(state).toMatchObject({ task: LATENCY, hints: ["Check the dashboards"], uncertainty: { entropy: 1 } });
    expect([sources(state.steps), config.llmMaxCalls, diagnostics.totalCalls]).toEqual([["model"], 9, 1]);
    expect((await booster.step({ sessionId: "old", observation: "ruled out: cache" })).stoppedBecause).toBe(
      "final-step",
    );
  });

  it("has the secrets that an earlier format stored masked, and nothing else changed", async () => {
    const folder = mkdtempSync(join(tmpdir(), "booster-"));
    const file = join(folder, "sessions.db");
    const store = openSqliteStore(file);
    onTestFinished(() => store.close().then(() => rmSync(folder, { recursive: true })));
    const task = (password) => `Why is postgres://app:${password}@db slow? password=[REDACTED-abcdefgh]`;
    const sessions = (password) => [
      [{ ...formatOne[0], task: task(password) }],
      formatOne,
      ...Object.values(formatTwo),
    ];
    for (const [id, events] of sessions("hunter2Xq").entries()) {
      const label = { kind: "booster-session", status: "steps", summary: events[0].task };
      await store.append(`s${id}`, { expectedVersion: 0, entries: events.map((data) => ({ data })), label });
    }
    await store.close();
    sqliteToFormat1(file);
    await createBooster({ store }).getState({ sessionId: "s1" });
    for (const [id, events] of sessions("[REDACTED]").entries()) {
      expect((await store.read(`s${id}`)).map(({ data }) => data)).toEqual(events);
    }
    expect(readFileSync(file, "latin1")).not.toContain("hunter2Xq");
  });

  it("opens a search and a derivation from format 2", async () => {
    const search = createBooster({ store: await storeWith(formatTwo.search) });
    const { state, probe } = await search.getState({ sessionId: "old" });
    const [first, second, third, fourth, fifth, last] = state.uncertainty.hypotheses.map(({ prob }) => prob);
    expect([first, last, second, fourth]).toEqual([0, 0, third, fifth]);
    expect(fourth / second).toBeCloseTo(3.2, 0);
    expect([state.uncertainty.observations.length, probe.test === "3"]).toEqual([5, false]);
    const derivation = createBooster({ store: await storeWith(formatTwo.derivation) });
    const { arbiterPicks, steps } = await derivation.solve({ task: formatTwo.derivation[0].task, sessionId: "old" });
    expect([arbiterPicks, steps.at(-1).repairs.length]).toEqual([["13177128"], 1]);
  });

  it("opens a search, a run of methods, a derivation and a vote from format 3", async () => {
    const open = async (events) => createBooster({ store: await storeWith(events) }).getState({ sessionId: "old" });
    const [search, methods, derivation, voted] = await Promise.all(Object.values(formatThree).map(open));
    const { observations, hypotheses } = search.state.uncertainty;
    expect([observations.length, hypotheses[4].prob + hypotheses[5].prob > 0.8]).toEqual([6, true]);
    expect(methods.state.steps.map(({ method }) => method)).toEqual(["measure", "baseline", undefined]);
    expect(methods.history.at(-1)).toMatchObject({ wonBy: "score", wonOn: "final" });
    for (const { tally, repairs } of [derivation.solutions, voted.vote]) {
      expect([tally[0].answer, repairs.map(({ sample }) => sample)]).toEqual(["13177128", [1, 2]]);
    }
  });

  it.each([[[{ ...formatOne[0], format: 4 }]], [[formatOne[0], { type: "from-the-future" }]]])(
    "is refused when a newer release wrote it (%#)",
    async (events) => {
      const booster = createBooster({ store: await storeWith(events) });
      await expect(booster.step({ sessionId: "old" })).rejects.toThrow(/newer release/);
    },
  );
});
