import { expect, test } from "vitest";
import { connect } from "./support.js";

async function computer() {
  const { client } = await connect();
  const compute = async (args) => {
    const { content, isError } = await client.callTool({ name: "compute", arguments: args });
    return isError ? { error: content[0].text } : JSON.parse(content[0].text);
  };
  return { client, compute };
}

test("runs a program, and the example model of its own description", async () => {
  const { client, compute } = await computer();
  expect(await compute({ program: "console.log('hi'); 549047 * 24 - 42" })).toEqual({ result: 13177086, output: "hi" });
  const { inputSchema } = (await client.listTools()).tools.find(({ name }) => name === "compute");
  const [, model] = /E\.g\. (.*) \(or/.exec(inputSchema.properties.model.description);
  expect(await compute({ model })).toMatchObject({ status: "optimal", objective: 6 });
  // As a strict-mode client sends it.
  expect(await compute({ program: "", model: "var 1..3: x;", maxSolutions: 0 })).toMatchObject({ count: 3 });
});

test("says what to send instead, and then works", async () => {
  const { compute } = await computer();
  expect((await compute({})).error).toMatch(/either program .* or model/);
  expect((await compute({ program: "1", model: "var 1..2: x;" })).error).toMatch(/either program/);
  expect((await compute({ program: "1\n2 +* 3" })).error).toMatch(/SyntaxError.*line 2/);
  expect((await compute({ program: "1".repeat(32_001) })).error).toMatch(/32,000 characters/);
  expect((await compute({ program: "new ArrayBuffer(1e9)" })).error).toMatch(/memory limit of 256 MB/);
  expect(await compute({ program: "1" })).toEqual({ result: 1 });
});
