import { scriptedSampler } from "@x/booster-core";
import { lazy } from "@x/server-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { createMemoryStore } from "../../../packages/chain-store/src/index.js";
import { configSchema } from "../src/config.js";
import { compose, composeService, SAMPLER, SOLVER, STORE } from "../src/container.js";

/** The service with one part replaced. `mcp` keeps it from reading any secrets. */
function serviceWith(token, part) {
  const app = compose(configSchema.parse({ provider: "mcp" })).register(token, { useValue: lazy(async () => part) });
  const service = composeService({ name: "booster", version: "0" }, app);
  onTestFinished(() => service.close());
  const dependencies = service.connect({ peer: { canSample: false } });
  const context = { signal: new AbortController().signal, onProgress() {} };
  async function call(name, args) {
    const { content } = await service.tools.find((tool) => tool.name === name).call(args, dependencies, context);
    return JSON.parse(content[0].text);
  }
  return { call, close: service.close };
}

test("the sampler can be substituted", async () => {
  const { call } = serviceWith(SAMPLER, { provider: "script", sampler: scriptedSampler(["Final answer: 7"]) });
  expect(await call("vote", { task: "3 + 4?" })).toMatchObject({ answer: "7", diagnostics: { provider: "script" } });
});

test("the store can be substituted", async () => {
  const store = createMemoryStore();
  const spaces = { space: () => store, ping: async () => {}, close: async () => {} };
  const { sessionId } = await serviceWith(STORE, spaces).call("start", { task: "Why is it slow?" });
  expect((await serviceWith(STORE, spaces).call("get-state", { sessionId })).state.task).toBe("Why is it slow?");
  await expect(serviceWith(STORE, undefined).call("get-state", { sessionId })).rejects.toThrow("--data-dir");
});

test("the solver can be substituted, and is closed with the service", async () => {
  const solvers = { solverFor: () => ({ runProgram: async (program) => ({ result: program }) }), close: vi.fn() };
  const { call, close } = serviceWith(SOLVER, solvers);
  expect(await call("compute", { program: "1 + 1" })).toEqual({ result: "1 + 1" });
  await close();
  expect(solvers.close).toHaveBeenCalled();
});
