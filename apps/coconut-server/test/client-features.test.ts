import { expect, test } from "vitest";
import { connect } from "./support.js";

const question = ["Which region?", { inputType: "options", options: ["eu", "us"] }];

test("the listing is plain and within its budget", async () => {
  const { tools } = await (await connect()).client.listTools();
  expect(tools.map(({ name }) => name).join()).toBe("CoConuT,CoConuT-MD,CoConuT-HTML,CoConuT-Branch,CoConuT-Recall");
  expect(JSON.stringify(tools).length).toBeLessThanOrEqual(6_000);
  expect(JSON.stringify(tools)).not.toMatch(/\$schema|anyOf|oneOf|allOf/);
  const shownAtOnce = tools.filter(({ _meta }) => _meta?.["anthropic/alwaysLoad"] === true);
  expect(shownAtOnce.map(({ name }) => name)).toEqual(["CoConuT", "CoConuT-Recall"]);

  const { client } = await connect({ args: ["--tools", "coconut"] });
  expect(JSON.stringify(await client.listTools()).length).toBeLessThanOrEqual(2_300);
  expect(client.getInstructions()).not.toContain("CoConuT-Recall");
  // Codex shows a model no more.
  expect((await connect()).client.getInstructions().length).toBeLessThanOrEqual(250);
});

test("settings reach the engine from flags and variables", async () => {
  const { think } = await connect({ args: ["--reflection-interval", "2"], env: { COCONUT_MAX_BRANCHES: "1" } });
  await think("Pick a queue");
  expect(await think("Try Redis", { branchId: "redis" })).toMatchObject({ action: "REFLECTION" });
  await expect(think("Try Kafka", { branchId: "kafka" })).rejects.toThrow(/maxBranches/);
});

test.each([
  ["options", "us", "us"],
  ["boolean", false, false],
  ["text", "Oslo", "Oslo"],
  ["number_array", "1, 2.5", [1, 2.5]],
])("the person answers a question of type %s through elicitation", async (inputType, typed, answer) => {
  const { think } = await connect({ elicit: async () => ({ action: "accept", content: { answer: typed } }) });
  const reply = await think("Which?", { inputType, options: inputType === "options" ? ["eu", "us"] : undefined });
  expect(reply.answer).toEqual(answer);
  expect(reply.action).toBeUndefined();
});

test.each([
  ["cannot ask", undefined],
  ["is declined", async () => ({ action: "decline" })],
  ["gets no answer", () => new Promise(() => {})],
  ["gets an answer that does not fit", async () => ({ action: "accept", content: { answer: "mars" } })],
])("when the client %s, the model is told to ask", async (_, elicit) => {
  const { think } = await connect({ elicit, args: ["--elicitation-timeout-ms", "300"] });
  expect(await think(...question)).toMatchObject({ action: "REQUEST_INPUT", options: ["eu", "us"] });
  expect(await think("They chose", { answer: "EU" })).toMatchObject({ answer: "eu" });
});

test("chains are resources", async () => {
  const { think, client } = await connect();
  const { chainId } = await think("Why is login slow?");
  const { resources } = await client.listResources();
  expect(resources).toMatchObject([{ uri: `coconut://chains/${chainId}.md`, title: "Why is login slow?" }]);
  const { contents } = await client.readResource({ uri: `coconut://chains/${chainId}.json` });
  expect(JSON.parse(contents[0].text).chainId).toBe(chainId);
  await expect(client.readResource({ uri: "coconut://chains/../x" })).rejects.toThrow(/URI/);
});

test("prompts carry the person's problem", async () => {
  const { client } = await connect();
  expect((await client.listPrompts()).prompts.map(({ name }) => name)).toEqual(["think-through", "resume"]);
  const { messages } = await client.getPrompt({ name: "think-through", arguments: { problem: "Flaky test" } });
  expect(messages[0].content.text).toMatch(/CoConuT.*Flaky test$/s);
  await expect(client.getPrompt({ name: "think-through" })).rejects.toThrow(/needs problem/);
});
