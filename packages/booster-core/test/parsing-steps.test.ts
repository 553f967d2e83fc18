import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { extractAnswer } from "../src/index.js";
import { parseSteps } from "../src/parsing/steps.js";

const texts = (reply, options?) => parseSteps(reply, options).map((step) => step.text);
const BOTH = ["Read the log", "Check the pool"];
const LIST = '[{"text":"Read the log"},{"text":"Check the pool"}]';

describe("parseSteps", () => {
  it.each([
    ["an array", LIST],
    ["a BOM and CRLF", `\ufeff${JSON.stringify(JSON.parse(LIST), null, 2).replaceAll("\n", "\r\n")}`],
    ["a wrapper", `{"steps":${LIST}}`],
    ["a wrapper under another name", `{"tags":["a"],"ideas":${LIST}}`],
    ["a fence and trailing commas", 'Sure:\n```json\n[{"text":"Read the log",},{"text":"Check the pool"},]\n```'],
    ["single quotes and bare keys", "[{text: 'Read the log'}, {'text': 'Check the pool'}]"],
    ["comments", '[\n  // first\n  {"text":"Read the log"},\n  {"text":"Check the pool"} // last\n]'],
    ["a list of strings", '["Read the log", "Check the pool"]'],
    ["one object a line", '{"text":"Read the log"}\n{"text":"Check the pool"}'],
    ["one list a line", '[{"text":"Read the log"}]\n[{"text":"Check the pool"}]'],
    ["other field names", '[{"step":1,"Action":"Read the log"},{"step":"2","description":"Check the pool"}]'],
    ["brackets in the prose around it", `See [1] and {x}, or [else: ${LIST} [done]`],
    ["an echo of the template", `[{"text":"..."}] becomes ${LIST}`],
    ["a cut in a string", `${LIST.slice(0, -1)},{"text":"Rest`],
    ["a cut in a nested list", `${LIST.slice(0, -1)},{"text":"Restart","verification":{"outcomes":[{"label":"a"},`],
    ["a cut in a wrapper", `{"steps":${LIST.slice(0, -1)},{"text":"Restart"`],
    ["a cut in a wrapper's second list", `{"tags":["a"],"steps":${LIST.slice(0, -1)},{"text":"Restart"`],
    ["a cut in a list of strings", '["Read the log", "Check the pool", "Rest'],
    ["a draft in think tags", `<think>[{"text":"A draft"}]</think>${LIST}`],
    ["a lone closing tag", `[{"text":"A draft"}]\n</think>\n${LIST}`],
    ["an unclosed tag afterwards", `${LIST}<THINK>[{"text":"A draft"}]`],
    ["bullets", "Here are two:\n- Read the log\n* Check the pool\nGood luck!"],
    ["numbers and bold", "1. **Read the log**\r\n2) Check the pool"],
    ["a wrapped bullet", "- Read\n  the log\n- Check the pool"],
    ["headings", "### Step 1:\nRead the log\n\n**Step 2**: Check the pool"],
  ])("reads %s", (_, reply) => expect(texts(reply)).toEqual(BOTH));

  it.each(["", "I cannot help with that.", `<think>${LIST}`, "[]", '{"text":"Read the', "[1, 2]", "null"])(
    "finds no step in %j",
    (reply) => expect(parseSteps(reply)).toEqual([]),
  );

  it("reads every field, in JSON and in labelled blocks", () => {
    const step = { text: "Halve the pool", rationale: "It is cheap", howToVerify: "Watch p99" };
    const outcomes = [{ label: "faster", prob: 0.3 }, { label: "same" }];
    const json = `[{"text":"Halve the pool","rationale":"It is cheap","how_to_verify":"Watch p99",
      "verification":{"outcomes":[{"label":"faster","prob":"30%"},{"label":"same","prob":-1},{}],"cost":"2"}}]`;
    expect(parseSteps(json)).toEqual([{ ...step, verification: { outcomes, cost: 2 } }]);
    const block =
      "Step: Halve the pool\nRationale: It is cheap\n- **How to verify:** Watch p99\nOutcomes: faster; same";
    expect(parseSteps(block)).toEqual([
      { ...step, verification: { outcomes: [{ label: "faster" }, { label: "same" }] } },
    ]);
  });

  it("keeps the text of a step as it was written", () => {
    expect(texts('[{"text":"Print "done" and stop"}]')).toEqual(['Print "done" and stop']);
    expect(texts('- See that 2**3 + 2**2 = 12\n- Set roles to ["admin"]\n- Check: the pool')).toEqual([
      "See that 2**3 + 2**2 = 12",
      'Set roles to ["admin"]',
      "Check: the pool",
    ]);
    expect(texts(String.raw`[{"text":"So \frac{1}{2} \times 4 = 2"}]`)).toEqual([
      String.raw`So \frac{1}{2} \times 4 = 2`,
    ]);
    expect(texts('- Post {"title":"hi"} to the API\n- Read the log')).toHaveLength(2);
  });

  it("keeps the working that stands under a step's title", () => {
    const reply = "Step 1: Find the mean\nFirst add them.\n\n3 + 5 = 8\n\n8 / 2 = 4\n\nStep 2: Round it";
    expect(texts(reply)).toEqual(["Find the mean; 3 + 5 = 8; 8 / 2 = 4", "Round it"]);
  });

  it("makes a step of a final answer", () => {
    expect(texts("1. Add 2 and 3\nFinal answer: 5")).toEqual(["Add 2 and 3", "Final answer: 5"]);
    expect(texts('{"final_answer": 0}')).toEqual(["Final answer: 0"]);
  });

  it("drops the bullet that the token limit cut", () => {
    expect(texts("- Read the log\n- Check the pool\n- Resta", { truncated: true })).toEqual(BOTH);
  });

  it("keeps exactly the whole items, wherever a list is cut", () => {
    const word = fc.string({ unit: fc.constantFrom(..."ab\"\\[]{},:'é"), maxLength: 12 }).map((text) => `x${text}`);
    const property = fc.property(fc.array(word, { minLength: 1, maxLength: 5 }), fc.nat(), (words, position) => {
      const items = words.map((text) => JSON.stringify({ text }));
      const reply = `[${items.join(",")}]`;
      const cut = position % (reply.length + 1);
      const whole = words.filter((_, i) => 1 + items.slice(0, i + 1).join(",").length <= cut);
      expect(texts(reply.slice(0, cut))).toEqual(whole);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe("hostile replies", () => {
  const PIECES = [
    ..."[]{}\"':,\\\n *$=-.1a\ud800",
    ...["<think>", "</think>", '{"text":', '[{"', "```", "- ", "Step 1:", "Final answer:", "\\boxed{", "1,000", "9^9^"],
    ...['"verification":', '"outcomes":', "null", "answer", "{a:", '["', "**", "- a:\n", "a:\n", '{"text":"a"}'],
  ];

  it("never crash the parsers", () => {
    const reply = fc.oneof(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40, size: "max" }), fc.json());
    const property = fc.property(reply, (text) => {
      for (const step of parseSteps(text)) expect(step.text.trim()).not.toBe("");
      expect(extractAnswer(text)?.text).not.toBe("");
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  // A quadratic parser would take minutes over these.
  it.each(PIECES)("end, with 200,000 characters of %j", (piece) => {
    const reply = `[{"text":"Read the log"}]\n${piece.repeat(200_000 / piece.length)}`;
    expect(texts(reply).length).toBeLessThan(reply.length / 3);
    expect(extractAnswer(reply)?.text.length ?? 0).toBeLessThanOrEqual(400);
  });
});
