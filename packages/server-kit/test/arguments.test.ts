import { expect, test } from "vitest";
import * as z from "zod";
import { defineTool, isUnexpanded, jsonResult, textResult, validate } from "../src/index.js";

const schema = z.object({
  text: z.string(),
  query: z.string().optional(),
  parentId: z.int().min(1).optional(),
  score: z.number().optional(),
  isDone: z.boolean().optional(),
  deadEnd: z.boolean().optional(),
  format: z.enum(["json", "number_array"]).optional(),
  config: z.object({ maxCalls: z.int() }).optional(),
  hints: z.array(z.string()).optional(),
  items: z.array(z.object({ name: z.string(), howTo: z.string().optional() })).optional(),
});
const read = (fields) => validate(schema, { text: "x", ...fields }, { references: ["parentId"] });

test.each([
  [
    { parent_id: "3", IsDone: "False" },
    { parentId: 3, isDone: false },
  ],
  [
    { done: "true", is_dead_end: true },
    { isDone: true, deadEnd: true },
  ],
  [{ parent_id: 1, parentId: 2 }, { parentId: 2 }],
  [{ parentId: 0, score: "null", query: "", isDone: null }, {}],
  [
    { score: 0, query: "null" },
    { score: 0, query: "null" },
  ],
  [
    { text: '{"a":1}', query: 404 },
    { text: '{"a":1}', query: "404" },
  ],
  [{ format: "numberArray" }, { format: "number_array" }],
  [{ hints: '["a","b"]' }, { hints: ["a", "b"] }],
  [{ hints: "a, b" }, { hints: ["a, b"] }],
  [{ items: ["a", '{"name":"b","how_to":"c"}'] }, { items: [{ name: "a" }, { name: "b", howTo: "c" }] }],
  [JSON.parse('{"__proto__":{"score":1}}'), {}],
])("%j is read as %j", (given, expected) => {
  expect(read(given)).toEqual({ text: "x", ...expected });
});

test.each([
  [{ text: null }, /^text: .*expected string/],
  [{ text: undefined }, /^text: is required/],
  [{ max_calls: 2 }, /^maxCalls: send it inside config/],
  [{ markDeadEnd: true }, /^markDeadEnd: no such argument. Send deadEnd/],
  [{ parntId: 2 }, /^parntId: .*parentId/],
  [{ scores: 2 }, /^scores: .*score/],
  [{ score: "high" }, /^score: .*expected number/],
  [{ score: " " }, /^score/],
  [{ isDone: "maybe" }, /^isDone: .*boolean/],
  [{ items: [{}] }, /^items\.0\.name/],
])("%j is refused by name", (given, message) => {
  expect(() => read(given)).toThrow(message);
});

async function replyTo(fields, result) {
  const tool = defineTool({ name: "t", description: "", input: schema, annotations: {}, run: async () => result });
  return (await tool.call({ text: "x", ...fields }, {}, {})).content.map(({ text }) => text);
}

test.each([
  [{ mood: "calm", tags: ["a"], cheap: false }, ["mood", "tags", "cheap"]],
  [{ items: ["a", { name: "b", weight: 2 }] }, ["items.1.weight"]],
  [{ parent_id: 1, parentId: 2 }, ["parent_id"]],
  [{ deadEnd: true, deadEndReason: "slow" }, ["deadEndReason"]],
  [{ mood: null, tags: [], note: "", extra: {}, markDeadEnd: null, parent_id: "2", parentId: 2 }, undefined],
])("of %j, the reply names %j as ignored", async (given, ignoredArguments) => {
  const [text] = await replyTo(given, jsonResult({ ok: true }));
  expect(JSON.parse(text)).toEqual({ ok: true, ignoredArguments });
});

test("a reply that is not JSON names them in a short line of plain text", async () => {
  expect(await replyTo({ "<b>": 1 }, textResult("# Done"))).toEqual(["# Done", "Ignored arguments: ?b?"]);
  const many = Object.fromEntries(Array.from({ length: 5_000 }, (_, i) => [`x${i}`, 1]));
  expect((await replyTo(many, textResult("# Done")))[1]).toMatch(/x19, and 4980 more$/);
});

test("unexpanded variables are told from names that only hold a dollar or a percent sign", () => {
  const braced = ["workspaceFolder", "env:HOME", "PORT:-80"].map((name) => `a/$\{${name}}/b`);
  expect([...braced, "$HOME/app", "%USERPROFILE%\\app", "$TOKEN"].every(isUnexpanded)).toBe(true);
  expect(["C:\\$Recycle.Bin", "/srv/a$b", "100%", "postgres://u:a%2Fb%40@db"].some(isUnexpanded)).toBe(false);
});

test("a field that a schema reads without listing it is not dropped, and a strict schema still refuses", () => {
  const item = z.preprocess((sent) => ({ name: sent.label, ...sent }), z.object({ name: z.string() }));
  const lenient = z.object({ items: z.array(item), config: z.strictObject({ depth: z.int().optional() }).optional() });
  const ignored = [];
  const items = [
    { label: "a", mood: 1 },
    { label: "b", mood: 2 },
  ];
  expect(validate(lenient, { items }, { onIgnored: (names) => ignored.push(...names) })).toEqual({
    items: [{ name: "a" }, { name: "b" }],
  });
  expect(ignored).toEqual(["items.0.mood"]);
  expect(() => validate(lenient, { items, config: { width: 2 } })).toThrow(/^config: .*width/);
});
