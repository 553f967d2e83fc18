import { describe, expect, it } from "vitest";
import { limitConcurrency, scriptedSampler, shareConcurrency } from "../src/index.js";

const request = (prompt = "", signal = new AbortController().signal) => ({
  system: "",
  prompt,
  maxTokens: 10,
  temperature: 0,
  signal,
});
const tick = () => new Promise((resolve) => setImmediate(resolve));

describe("scriptedSampler", () => {
  it("plays its list in order, throws its errors and starts again", async () => {
    const sampler = scriptedSampler(["one", new Error("two"), { text: "three", truncated: true }]);
    expect(await sampler(request("first"))).toEqual({ text: "one" });
    await expect(sampler(request())).rejects.toThrow("two");
    expect(await sampler(request())).toEqual({ text: "three", truncated: true });
    expect(await sampler(request())).toEqual({ text: "one" });
    expect(sampler.requests[0]?.prompt).toBe("first");
  });
});

describe("limitConcurrency", () => {
  it("runs no more than the limit at once, in order, and frees the place of a call that fails", async () => {
    let running = 0;
    let most = 0;
    const inner = scriptedSampler(async (_, call) => {
      most = Math.max(most, ++running);
      await tick();
      running--;
      return call % 2 ? new Error("down") : "ok";
    });
    const limited = limitConcurrency(inner, 2);
    await Promise.allSettled([..."abcdefg"].map((prompt) => limited(request(prompt))));
    expect(most).toBe(2);
    expect(inner.requests.map(({ prompt }) => prompt).join("")).toBe("abcdefg");
  });

  it("lets an aborted call leave the queue without reaching the model", async () => {
    const inner = scriptedSampler(() => tick().then(() => "ok"));
    const limited = limitConcurrency(inner, 1);
    const controller = new AbortController();
    const [first, second, third] = [request("a"), request("b", controller.signal), request("c")].map(limited);
    controller.abort(new Error("cancelled"));
    await expect(second).rejects.toThrow("cancelled");
    await Promise.all([first, third]);
    expect(inner.requests.map(({ prompt }) => prompt)).toEqual(["a", "c"]);
  });

  it("refuses a limit under which nothing could run", () => {
    expect(() => limitConcurrency(scriptedSampler([]), 0)).toThrow("at least 1");
  });
});

describe("shareConcurrency", () => {
  function shared(limit) {
    const held: (() => void)[] = [];
    const inner = scriptedSampler(() => new Promise((resolve) => held.push(() => resolve("ok"))));
    const samplerFor = shareConcurrency(inner, limit);
    const callers = { a: samplerFor(), b: samplerFor(), c: samplerFor() };
    return {
      send: (name, calls) => Array.from({ length: calls }, () => callers[name](request(name))),
      started: () => tick().then(() => inner.requests.map(({ prompt }) => prompt).join("")),
      async finish(calls) {
        for (let call = 0; call < calls; call++) await tick().then(() => held.shift()?.());
      },
    };
  }

  it("starts a newcomer's calls at once, however many another caller has waiting", async () => {
    const { send, started } = shared(16);
    for (const name of "abc") send(name, 60);
    expect(await started()).toBe(`${"a".repeat(12)}bbbc`);
  });

  it("evens the shares out as calls end", async () => {
    const { send, started, finish } = shared(16);
    for (const name of "ab") send(name, 60);
    await finish(15);
    const running = (await started()).slice(15);
    expect([...running].sort().join("")).toBe("aaaaaaabbbbbbb");
  });

  it("takes turns with a single place", async () => {
    const { send, started, finish } = shared(1);
    const calls = [...send("a", 4), ...send("b", 2)];
    await finish(6);
    await Promise.all(calls);
    expect(await started()).toBe("aababa");
  });
});
