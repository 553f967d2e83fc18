import { expect, test } from "vitest";
import * as z from "zod";
import { validate } from "../src/index.js";

const schema = z.object({
  text: z.string(),
  query: z.string().optional(),
  parentId: z.int().min(1).optional(),
  score: z.number().optional(),
  isDone: z.boolean().optional(),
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
  [{ score: "high" }, /^score: .*expected number/],
  [{ score: " " }, /^score/],
  [{ isDone: "maybe" }, /^isDone: .*boolean/],
  [{ items: [{}] }, /^items\.0\.name/],
])("%j is refused by name", (given, message) => {
  expect(() => read(given)).toThrow(message);
});
