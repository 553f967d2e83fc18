import { afterEach, describe, expect, it, vi } from "vitest";
import { createBooster } from "../src/index.js";
import { openAiSampler } from "../src/sampling/openai.js";
import { boosterBehind, GOOD, KEY, stepsReply, TASK } from "./provider-booster.js";
import { startProvider } from "./provider-server.js";

const refusal = (error) => ({ status: 400, body: { error } });
const parameters = ({ body }) => Object.keys(body).filter((key) => key !== "model" && key !== "messages");
const nextStep = (call) => stepsReply(["Multiply 6 by 4", "Subtract 2 from 3", "Check the product"][call % 3] ?? "");

afterEach(() => vi.unstubAllEnvs());

describe("request parameters", () => {
  it("gives an unknown server the token limit under both names, and never asks for n choices", async () => {
    const { booster, requests } = await boosterBehind(["Final answer: 24"]);
    await booster.vote({ task: TASK });
    expect(requests).toHaveLength(3);
    expect(requests[0]?.path).toBe("/v1/chat/completions");
    expect(requests[0]?.body).toMatchObject({ max_tokens: 2000, max_completion_tokens: 2000 });
    expect(requests[0]?.body).not.toHaveProperty("n");
  });

  it("gives a known provider only max_completion_tokens", async () => {
    const { solve, requests } = await boosterBehind([GOOD], { endpoint: { name: "cerebras" } });
    await solve();
    expect(requests.map(parameters)).toEqual([["stream", "temperature", "max_completion_tokens"]]);
  });

  it.each([
    ["temperature", refusal({ message: "Only the default (1) is supported.", param: "temperature" })],
    ["temperature", { status: 422, body: { message: "temperature is not allowed" } }],
    ["max_tokens", refusal({ message: "'max_tokens' is not supported. Use 'max_completion_tokens' instead." })],
    ["max_completion_tokens", refusal("Unknown field max_completion_tokens")],
    ["stream", refusal({ message: "Provider returned error", metadata: { raw: "Unknown field: stream" } })],
  ])("drops %s when it is refused, and remembers", async (name, refused) => {
    const { solve, requests } = await boosterBehind(({ body }, call) => (name in body ? refused : nextStep(call)));
    expect((await solve({}, 2)).diagnostics.totalCalls).toBe(2);
    await solve();
    const rest = parameters(requests[0] ?? { body: {} }).filter((key) => key !== name);
    expect(requests.slice(1).map(parameters)).toEqual([rest, rest, rest]);
  });

  const hasSystem = ({ messages }) => messages.some(({ role }) => role === "system");

  it.each([
    ["streams by default", (body) => body.stream !== false && { body: "data: {}\n\n" }],
    ["refuses the system role", (body) => hasSystem(body) && refusal({ message: "System role not supported" })],
    ["has no developer instructions", (body) => hasSystem(body) && refusal("Developer instruction is not enabled")],
    [
      "fails in its chat template",
      (body) => hasSystem(body) && { ...refusal("Conversation roles must alternate user/assistant"), status: 500 },
    ],
    [
      "refuses one thing after another",
      (body) => {
        const name = ["temperature", "max_tokens"].find((one) => one in body);
        return name ? refusal(`Unsupported: ${name}`) : hasSystem(body) && refusal("Invalid role: 'system'");
      },
    ],
  ])("learns at no cost, with three calls in flight, that a server %s", async (_, refuse) => {
    const { booster, requests } = await boosterBehind(({ body }) => refuse(body) || "Final answer: 24");
    const { samples, diagnostics } = await booster.vote({ task: TASK, maxSamples: 5 });
    expect([samples, diagnostics.totalCalls, diagnostics.errors]).toEqual([3, 3, []]);
    expect(JSON.stringify(requests.at(-1)?.body.messages)).toMatch(/Reason step by step.*Make 24/);
  });

  it("gives up on a server that goes on naming what is no longer sent", async () => {
    const { booster, requests } = await boosterBehind([refusal("Bad role, temperature and max_tokens")]);
    expect(await booster.vote({ task: TASK, maxSamples: 1 })).toMatchObject({ stoppedBecause: "failed" });
    expect(requests).toHaveLength(4);
  });

  it("leaves a token limit out only while it is too large", async () => {
    const tooLarge = refusal({ message: "max_completion_tokens is too large: at most 1000" });
    const script = ({ body }) => (body.max_completion_tokens > 1000 ? tooLarge : GOOD);
    const { solve, requests } = await boosterBehind(script, { endpoint: { name: "cerebras" } });
    await solve();
    await solve({ samplingMaxTokens: 500 });
    expect(requests.map(({ body }) => body.max_completion_tokens)).toEqual([2000, undefined, 500]);
  });

  it("does not repeat a request that was refused for another reason", async () => {
    const { solve, requests } = await boosterBehind([refusal({ message: "The prompt was flagged." })]);
    expect((await solve()).diagnostics.errors.join()).toContain("flagged");
    expect(requests).toHaveLength(1);
  });

  it("puts stable text first", async () => {
    const { solve, requests } = await boosterBehind((_, call) => nextStep(call));
    await solve({}, 3);
    // The first request asks for a whole solution.
    const [, first, second] = requests.map(({ body }) => body.messages.map(({ content }) => content).join("\n"));
    const prefix = first?.slice(0, first.indexOf(TASK) + TASK.length);
    expect(prefix).toContain(TASK);
    expect(second?.slice(0, prefix?.length)).toBe(prefix);
  });
});

describe("the key", () => {
  it.each([KEY, undefined])("is %s whatever the environment holds", async (apiKey) => {
    const other = await boosterBehind([GOOD]);
    for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"]) vi.stubEnv(`OPENAI_${name}`, "ambient");
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Team: ambient\nAuthorization: Bearer ambient");
    vi.stubEnv("OPENAI_BASE_URL", other.baseUrl);
    vi.stubEnv("OPENAI_LOG", "debug");
    const debug = vi.spyOn(console, "debug");
    const { solve, requests } = await boosterBehind([GOOD], { endpoint: { apiKey } });
    await solve();
    expect(requests[0]?.headers.authorization).toBe(apiKey && `Bearer ${apiKey}`);
    expect(JSON.stringify(requests)).not.toContain("ambient");
    expect(other.requests).toEqual([]);
    expect(debug).not.toHaveBeenCalled();
  });

  it("does not follow a redirect", async () => {
    const other = await boosterBehind([GOOD]);
    const { solve } = await boosterBehind([
      { status: 307, headers: { location: `${other.baseUrl}/chat/completions` } },
    ]);
    await expect(solve()).rejects.toThrow(/redirects/);
    expect(other.requests).toEqual([]);
  });

  it.each([KEY, "sk-proj-********yKe9", "sk-...yKe9", "****yKe9", KEY.slice(0, 14), KEY.slice(10, 28)])(
    "is hidden when the provider echoes it as %s",
    async (echo) => {
      const failure = (status) => ({
        status,
        headers: { "retry-after": "0" },
        body: { error: { message: `Bad key: ${echo}.` } },
      });
      const script = [failure(500), stepsReply(`Log in with ${echo} first`), failure(403)];
      const { booster, solve } = await boosterBehind(script);
      const result = await solve();
      const state = await booster.getState(result, { whole: true });
      const error = await solve().catch((thrown) => `${thrown.stack} ${thrown.cause}`);
      const shown = JSON.stringify([result, state, error]);
      expect(shown).toContain("Log in with [key] first");
      expect(shown).not.toMatch(/yKe9|Zq81|vR7w/);
    },
  );

  it("does not damage a reply that resembles a placeholder key", async () => {
    for (const apiKey of ["x", "test-key", "not-needed", "placeholder"]) {
      const reply = "A **test** of x is needed... in the holder\nFinal answer: x";
      const { booster } = await boosterBehind([reply], { endpoint: { apiKey } });
      expect((await booster.vote({ task: TASK, maxSamples: 1 })).solution).toBe(reply);
    }
  });

  it("is asked for when a server wants one", async () => {
    const { solve } = await boosterBehind([{ status: 401 }], { endpoint: { apiKey: undefined } });
    await expect(solve()).rejects.toThrow("wants an API key");
  });
});

describe("a wrong set-up", () => {
  const local = { name: "Acme", model: "m", baseUrl: "http://127.0.0.1/v1" };

  it.each(["localhost:8080/v1", "http://me:hunter2@127.0.0.1/v1"])("refuses the base URL %s", (baseUrl) => {
    expect(() => openAiSampler({ ...local, baseUrl })).toThrow(/^Acme: the base URL(?!.*hunter2)/);
  });

  it("refuses a key that could not be a header", () => {
    expect(() => openAiSampler({ ...local, apiKey: "sk-one\ntwo", keySource: "a file" })).toThrow(
      "the key from a file",
    );
  });

  it("says that nothing is listening", async () => {
    const { baseUrl, close } = await startProvider([]);
    await close();
    const result = await createBooster({ sampler: openAiSampler({ ...local, baseUrl }) }).vote({
      task: TASK,
      maxSamples: 1,
    });
    expect(result).toMatchObject({ answer: null, stoppedBecause: "failed" });
    expect(result.diagnostics.errors.join()).toContain("ECONNREFUSED");
  });
});
