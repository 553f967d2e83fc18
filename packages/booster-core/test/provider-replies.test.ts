import { describe, expect, it, vi } from "vitest";
import { boosterBehind, GOOD, stepsReply, TASK } from "./provider-booster.js";

const FIRST = "Multiply 6 by 4 first";
const SECOND = "Subtract 2 from 3 to get a factor of 1";
const LIST = stepsReply(FIRST, SECOND);
const DRAFT = stepsReply("A draft that was dropped");
const STARVED = { content: "", finishReason: "length" };

describe("what a provider sends", () => {
  it.each([
    ["an array cut off in its third item", { content: `${LIST.slice(0, -1)},{"text":"Div`, finishReason: "length" }],
    ["prose bullets", `Try these:\n- ${FIRST}\n- ${SECOND}`],
    ["an object of steps", `{"steps":${LIST}}`],
    ["fenced JSON with a trailing comma", `\`\`\`json\n${LIST.slice(0, -1)},]\n\`\`\``],
    ["a draft in think tags", `<think>${DRAFT}</think>${LIST}`],
    ["only a closing think tag", `${DRAFT}</think>${LIST}`],
    ["a draft in ◁think▷", `◁think▷${DRAFT}◁/think▷${LIST}`],
    ["a harmony analysis", `<|channel|>analysis<|message|>${DRAFT}<|end|><|channel|>final<|message|>${LIST}`],
    ["a glued harmony analysis", `analysis${DRAFT}assistantfinal${LIST}`],
    ["a turn after its own", `${LIST}<|im_end|><|im_start|>user\n${DRAFT}`],
    ["a finished reply in `reasoning_content` alone", { content: "", message: { reasoning_content: LIST } }],
    ["a finished reply in `reasoning` alone", { content: null, message: { reasoning: LIST } }],
    ["a draft in `reasoning`", { content: LIST, message: { reasoning: DRAFT } }],
    ["a draft in `reasoning_content`", { content: LIST, message: { reasoning_content: DRAFT } }],
    [
      "content in parts",
      {
        content: [
          { type: "thinking", thinking: [DRAFT] },
          { type: "text", text: LIST },
        ],
      },
    ],
  ])("%s gives the two real steps, in one call", async (_, reply) => {
    const { booster, requests } = await boosterBehind([reply]);
    const { sessionId } = await booster.start({ task: TASK, config: { topM: 5 } });
    const { candidates } = await booster.step({ sessionId });
    const fromModel = candidates.map(({ proposal }) => proposal).filter(({ source }) => source === "model");
    expect(fromModel.map(({ text }) => text).sort()).toEqual([FIRST, SECOND]);
    expect(requests).toHaveLength(1);
  });

  it.each([
    ["empty content", STARVED],
    ["a draft in `reasoning_content`", { ...STARVED, message: { reasoning_content: DRAFT } }],
    ["an unclosed think tag", { content: `<think>${DRAFT}`, finishReason: "length" }],
  ])("%s at the token limit gives no candidate, and a larger limit next", async (_, reply) => {
    const { solve, requests } = await boosterBehind([reply, GOOD]);
    const { steps, diagnostics } = await solve();
    expect(steps.map(({ text }) => text)).toEqual([FIRST]);
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([2000, 4000]);
    expect(diagnostics.errors.join()).toMatch(/token limit/);
  });

  it("keeps a token limit that the caller set", async () => {
    const { solve, requests } = await boosterBehind([STARVED]);
    const { steps } = await solve({ samplingMaxTokens: 50 }, 2);
    expect(new Set(requests.map(({ body }) => body.max_tokens))).toEqual(new Set([50]));
    expect(steps.map(({ source }) => source)).not.toContain("model");
  });

  it("counts no vote for a reply that the token limit cut before its answer ended", async () => {
    const cut = { content: "It is 20 + 4.\nFinal answer: 2", finishReason: "length" };
    const { booster, requests } = await boosterBehind([STARVED, cut, "Final answer: 24"]);
    const { tally, diagnostics } = await booster.vote({ task: TASK });
    expect(tally).toEqual([{ answer: "24", votes: 3 }]);
    expect(diagnostics.totalCalls).toBe(5);
    expect(requests.at(-1)?.body.max_tokens).toBeGreaterThan(2000);
  });

  it.each(["error", "content_filter", "abort"])(
    "counts no vote for half a reply that ends in %s",
    async (finishReason) => {
      const { booster } = await boosterBehind([{ content: "Final answer: 2", finishReason }, "Final answer: 24"]);
      const { tally, diagnostics } = await booster.vote({ task: TASK });
      expect(tally).toEqual([{ answer: "24", votes: 3 }]);
      expect(diagnostics).toMatchObject({ totalCalls: 4, errors: [expect.stringContaining(finishReason)] });
    },
  );

  it("goes on after a 500 and null content, and counts each attempt", async () => {
    const { solve } = await boosterBehind([{ status: 500 }, { content: null }, GOOD]);
    const { steps, diagnostics } = await solve();
    expect(steps[0]).toMatchObject({ text: FIRST, source: "model" });
    expect(diagnostics).toMatchObject({
      totalCalls: 3,
      lastModel: "m",
      tokenUsage: { inputTokens: 20, outputTokens: 10 },
    });
  });

  it("sends no more requests than llmMaxCalls, retries included", async () => {
    const { solve, requests } = await boosterBehind([{ status: 503 }]);
    await solve({ llmMaxCalls: 2 }, 4);
    expect(requests).toHaveLength(2);
  });

  it.each([
    [
      "a page of HTML",
      { body: "<html>Welcome</html>", headers: { "content-type": "text/html" } },
      /no chat completion/,
    ],
    ["broken JSON", { body: '{"choices":' }, /not JSON/],
    ["an error with status 200", { body: { error: { message: "Upstream is busy" } } }, /Upstream is busy/],
    [
      "an error in the choice",
      { body: { choices: [{ message: { content: DRAFT }, error: { code: 502, message: "Disconnected" } }] } },
      /Disconnected/,
    ],
    [
      "a router's error",
      { status: 502, body: { error: { message: "Provider returned error", metadata: { raw: "The GPU is on fire" } } } },
      /Provider returned error: The GPU is on fire/,
    ],
    ["a proxy's page", { status: 503, body: "Service Unavailable" }, /503 Service Unavailable/],
    ["a 429 that names a short wait", { status: 429, headers: { "retry-after": "0.01" } }, /429/],
  ])("tries again after %s, and says what came", async (_, reply, error) => {
    const { steps, diagnostics } = await (await boosterBehind([reply, GOOD])).solve();
    expect(steps[0]?.text).toBe(FIRST);
    expect(diagnostics.errors.join()).toMatch(error);
  });

  it("fails on a 401, naming the provider and the key's source, with no retry", async () => {
    const { solve, booster, requests } = await boosterBehind([{ status: 401 }]);
    await expect(solve()).rejects.toThrow(/Acme.*secrets\.txt/);
    expect(requests).toHaveLength(1);
    await expect(booster.vote({ task: TASK })).rejects.toThrow(/Acme.*secrets\.txt/);
  });

  it.each([
    [{ status: 404 }, /"m".*\/v1/],
    [{ status: 429, body: { error: { message: "Pay up", code: "insufficient_quota" } } }, /out of credit/],
    [
      { status: 429, body: { error: { type: "insufficient_quota", code: "credit_balance_exhausted" } } },
      /out of credit/,
    ],
    [{ status: 429, body: { error: { message: "No", code: "project_spend_limit_exceeded" } } }, /out of credit/],
    [{ status: 400, body: { error: { message: "Your credit balance is too low" } } }, /out of credit/],
    [{ body: { error: { code: 402, message: "Top up" } } }, /out of credit.*Top up/],
    [
      { status: 400, body: [{ error: { message: "API key not valid. Please pass a valid API key." } }] },
      /secrets\.txt/,
    ],
    [{ status: 400, body: { error: "Incorrect API key provided" } }, /secrets\.txt/],
    [{ status: 400, body: { error: { message: "The key is invalid" } } }, /secrets\.txt/],
  ])("fails at once when only the user can help: %j", async (reply, error) => {
    const { solve, requests } = await boosterBehind([reply]);
    await expect(solve()).rejects.toThrow(error);
    expect(requests).toHaveLength(1);
  });

  it.each([
    ["Retry-After: 3600", { status: 429, headers: { "retry-after": "3600" } }, "rate-limited"],
    [
      "a far Retry-After date",
      { status: 429, headers: { "retry-after": "Fri, 01 Jan 2100 00:00:00 GMT" } },
      "rate-limited",
    ],
    ["a 429 that names no wait", { status: 429 }, "rate-limited"],
    ["a body that stalls", { content: GOOD, stall: true }, "deadline"],
  ])("ends by the deadline with what it has after %s", async (_, reply, reason) => {
    const { solve, requests } = await boosterBehind([GOOD, reply], { deadlineMs: 1500 });
    const { steps, diagnostics } = await solve({}, 3);
    expect(steps.map(({ text }) => text)).toEqual([FIRST]);
    expect(diagnostics.stoppedBecause).toBe(reason);
    expect(requests).toHaveLength(2);
  });

  it("lets a call that outlasts the deadline finish into the session", async () => {
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    const { booster, solve, requests } = await boosterBehind(() => released.then(() => GOOD), { deadlineMs: 300 });
    const { sessionId, steps, diagnostics } = await solve();
    expect([steps, diagnostics.stoppedBecause]).toEqual([[], "deadline"]);

    release();
    await vi.waitFor(async () => expect((await booster.getState({ sessionId })).diagnostics.lastModel).toBe("m"), 5000);
    const continued = await booster.solve({ task: TASK, sessionId, iterations: 1 });
    expect(continued.steps[0]?.text).toBe(FIRST);
    expect(requests).toHaveLength(1);
  });

  it("never chooses a refuted step, and tells the model the real value", async () => {
    const { solve, requests } = await boosterBehind([stepsReply("(6 + 3) * 4 / 2 = 24", FIRST), stepsReply(SECOND)]);
    const { steps } = await solve({}, 2);
    expect(steps.map(({ text }) => text)).toEqual([FIRST, SECOND]);
    expect(requests[1]?.body.messages[1]?.content).toMatch(/\b18\b/);
  });
});
