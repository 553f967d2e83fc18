import { expect, it } from "vitest";
import { createReasoner } from "../src/index.js";
import { step } from "./support.js";

const database = { thought: "Which database?", inputType: "options", options: ["Postgres", "SQLite"] };

it.each([
  [{ inputType: "boolean" }, { answer: " Yes." }, true],
  [{ inputType: "text" }, { answer: "By Friday" }, "By Friday"],
  [{ inputType: "number_array" }, { numberArray: [1, 2.5] }, [1, 2.5]],
  [{ inputType: "number_array" }, { answer: "[1, -2]" }, [1, -2]],
  [database, { answer: "sqlite" }, "SQLite"],
  [database, { answer: "2" }, "SQLite"],
  [database, { options: ["Postgres"] }, "Postgres"],
  [database, { inputType: "options", options: ["Postgres"] }, "Postgres"],
])("asks through the caller, and records the answer: %#", async (question, given, answer) => {
  const reasoner = createReasoner();
  const asked = await reasoner.think({ thought: "What now?", ...question });
  expect(asked).toMatchObject({ action: "REQUEST_INPUT", inputType: question.inputType });
  expect(asked.options).toEqual(question.options);

  const reply = await reasoner.think({ thought: "The user has answered", ...given });
  expect(reply.answer).toEqual(answer);
  expect(reply.action).toBeUndefined();
  expect((await reasoner.get()).thoughts[0].answer).toEqual(answer);
});

it("refuses an answer that does not fit, and keeps the question open", async () => {
  const reasoner = createReasoner();
  await reasoner.think(database);
  await expect(reasoner.think({ thought: "x", answer: "Oracle" })).rejects.toThrow(/"Postgres", "SQLite"/);
  expect((await reasoner.resume()).openQuestion).toBe(database.thought);
});

it.each([true, false])("takes a question resent with its answer as neither retry nor loop (id: %s)", async (withId) => {
  const reasoner = createReasoner();
  const { chainId } = await reasoner.think({ ...database, thoughtNumber: 1 });
  const reply = await reasoner.think({ ...database, thoughtNumber: 1, answer: "SQLite", ...(withId && { chainId }) });
  expect(reply).toMatchObject({ chainId, answer: "SQLite", hasCycle: false });
  expect(reply.action).toBeUndefined();
});

it("takes an answer and the next question in one thought", async () => {
  const reasoner = createReasoner();
  await reasoner.think({ thought: "Is downtime allowed?", inputType: "boolean" });
  const reply = await reasoner.think({ thought: "May we add a replica?", inputType: "boolean", answer: "no" });
  expect(reply).toMatchObject({ action: "REQUEST_INPUT", answer: false });
});

it("asks the person directly, while other calls go on", async () => {
  const reasoner = createReasoner();
  const ask = async (question) => {
    expect(question).toEqual({ message: database.thought, inputType: "options", options: database.options });
    await reasoner.think({ thought: step(1), thoughtNumber: 1 });
    return "SQLite";
  };
  const reply = await reasoner.think(database, { ask });
  expect(reply.answer).toBe("SQLite");
  expect(reply.action).toBeUndefined();
  expect((await reasoner.resume({ chainId: reply.chainId })).answers).toEqual([
    { question: database.thought, answer: "SQLite" },
  ]);
  expect((await reasoner.search({ query: "sqlite" })).results).toHaveLength(1);
});

it("still lists a newer question as waiting when an earlier one is answered late", async () => {
  const reasoner = createReasoner();
  const ask = async () => {
    await reasoner.think({ thought: "By when?", thoughtNumber: 2, inputType: "text" });
    return "SQLite";
  };
  await reasoner.think(database, { ask });
  expect((await reasoner.list()).chains[0].attention).toEqual({ kind: "question", text: "By when?" });
});

it.each([async () => undefined, async () => "Oracle", async () => ({}), () => Promise.reject(new Error("closed"))])(
  "falls back to REQUEST_INPUT when the person gives no usable answer: %#",
  async (ask) => {
    const reply = await createReasoner().think(database, { ask });
    expect(reply).toMatchObject({ action: "REQUEST_INPUT", options: database.options, thoughtHistoryLength: 1 });
  },
);

async function recorded(question, answer) {
  const reasoner = createReasoner();
  await reasoner.think({ thought: "Which?", ...question });
  return reasoner.think({ thought: "The user has answered", answer }).then(
    (reply) => reply.answer,
    (error) => void expect(error.message).toMatch(/^answer: .*ambiguous/),
  );
}

const replicas = ["1 replica", "3 replicas", "5 replicas"];

it.each([
  [replicas, "3", undefined],
  [replicas, "5", "5 replicas"],
  [replicas, "1", "1 replica"],
  [replicas, "3 Replicas.", "3 replicas"],
  [["one shard", "three shards", "five shards"], "3", undefined],
  [["v2", "v1"], "1", undefined],
  [["8 GB", "8 TB"], "8", undefined],
  [["4", "2", "1"], "1", "1"],
  [["Node 18", "Node 20"], "2", "Node 20"],
  [["Node 18", "Node 20"], "18", "Node 18"],
  [["Red", "Blue"], "0x2", undefined],
])("of the options %j, %j is %j", async (options, answer, expected) => {
  expect(await recorded({ options }, answer)).toBe(expected);
});

it.each([
  ["1, 2.5", [1, 2.5]],
  ["1,2,3", [1, 2, 3]],
  ["1.5,2.5", [1.5, 2.5]],
  ["100, 200, 300", [100, 200, 300]],
  ["[100,200]", [100, 200]],
  ["4\r\n−5\r\n", [4, -5]],
  ["1200; 3500;", [1200, 3500]],
  ...["1,200, 3,500", "1,5; 2,5", "1,5 2,5", "1,200", "1,5", "1,200,300", "1 200, 3 500", "1 000", "0x10"].map(
    (text) => [text, undefined],
  ),
  ["7, 9007199254740993", undefined],
])("the numbers %j are %j", async (answer, expected) => {
  expect(await recorded({ inputType: "number_array" }, answer)).toEqual(expected);
});
