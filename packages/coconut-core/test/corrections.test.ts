import { createMemoryStore } from "@x/chain-store";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { knownDeadEnds, promptBriefing, startBriefing } from "../src/briefing/index.js";
import { createReasoner } from "../src/index.js";
import { step, thinkAll } from "./support.js";

const POOL = "Raising the connection pool size to 50 did not help";
const AGAIN = "Let's enlarge the connection pool";
const concluding = (thought, more = {}) => ({ thought, nextThoughtNeeded: false, ...more });

function project(options = {}) {
  const store = createMemoryStore();
  const reasoner = createReasoner({ store, ...options });
  const chain = async (goal, ...rest) => {
    const { chainId } = await reasoner.think(
      typeof goal === "string" ? { thought: goal, thoughtNumber: 1 } : { ...goal, thoughtNumber: 1 },
    );
    await thinkAll(
      reasoner,
      ...rest.map((one) => ({ chainId, ...(typeof one === "string" ? { thought: one } : one) })),
    );
    return chainId;
  };
  return { store, reasoner, chain };
}

describe("a chain that needs the person", () => {
  const needs = async (reasoner) => (await reasoner.list({ needsAttention: true })).chains.map((one) => one.attention);

  it.each([
    ["stuck", true],
    ["Blocked: no access to staging", true],
    ["I am stuck on the login", true],
    ["Waiting for the API key", true],
    ["Cannot reproduce it", true],
    ["Bloqueado: falta a chave", true],
    ["Tests pass, but the deploy is blocked on review", true],
    ["I’m still stuck", true],
    ["No progress", true],
    ["Need your input", true],
    ["Tests no longer fail", false],
    ["Fixed, no regressions", false],
    ["Was stuck, now resolved", false],
    ["Found why the worker is stuck", false],
    ["Root cause found: the cache is not invalidated", false],
    ["Needs more tests", false],
    ["On track", false],
    ["Need to write the tests next", false],
    ["No longer blocked", false],
    ["No problems so far", false],
    ["Unblocked, writing the tests", false],
  ])("is told from its status: %s", async (problemStatus, isStuck) => {
    const { reasoner, chain } = project();
    const chainId = await chain("Ship the release", { thought: "Deploy the build", problemStatus });
    expect(await needs(reasoner)).toEqual(isStuck ? [{ kind: "stuck", text: problemStatus }] : []);
    expect((await reasoner.search({ query: problemStatus })).results).toMatchObject([{ chainId }]);
  });

  it("is listed behind any page of newer chains, until it is answered, moves on or concludes", async () => {
    const { reasoner, chain } = project();
    const check = "Let me check whether the cache is configured.";
    const asking = await chain(
      "Pick a queue",
      { thought: "May we pay for one?", inputType: "boolean" },
      "Meanwhile, read on",
    );
    const looping = await chain("Fix the cache", check, check, check);
    const stuck = await chain("Rotate the keys", { thought: "Log in", problemStatus: "stuck" }, "Ask around");
    for (let n = 0; n < 25; n++) await chain(`Task ${n}`);
    expect(await needs(reasoner)).toEqual([
      { kind: "stuck", text: "stuck" },
      { kind: "loop", text: check },
      { kind: "question", text: "May we pay for one?" },
    ]);
    await reasoner.think({ chainId: asking, thought: "Then we rent one", answer: "yes" });
    await reasoner.think({ chainId: looping, thought: "The TTL in redis.conf is 0, so raise it to 300" });
    await reasoner.think(concluding("Done by hand", { chainId: stuck }));
    expect(await needs(reasoner)).toEqual([]);
  });

  it.each([{ problemStatus: "blocked on protoc" }, { inputType: "boolean" }])("gets past %j", async (trouble) => {
    const { store, reasoner, chain } = project();
    const troubled = { thought: "Try gRPC", ...trouble };
    await chain("Goes on", troubled, ...Array.from({ length: 13 }, (_, n) => step(n)));
    const reopened = await chain("Concludes", troubled, concluding("Use REST"), "Write the changelog");
    const chainId = await chain("Abandons", { ...troubled, branchId: "grpc" });
    await reasoner.branch({ chainId, action: "abandon", branchId: "grpc" });
    expect(await needs(reasoner)).toEqual([]);
    const told = [
      await startBriefing(store),
      await reasoner.resume({ chainId }),
      await reasoner.resume({ chainId: reopened }),
    ];
    expect(JSON.stringify(told)).not.toContain("protoc");
  });

  it("may have ended on its question, which is no decision", async () => {
    const { reasoner, chain } = project();
    const chainId = await chain("Clean up", concluding("Shall I drop the table?", { inputType: "boolean" }));
    expect(await needs(reasoner)).toEqual([{ kind: "question", text: "Shall I drop the table?" }]);
    expect((await reasoner.decisions()).decisions).toEqual([]);
    await reasoner.think(concluding("Keep it", { chainId, answer: "no" }));
    expect(await needs(reasoner)).toEqual([]);
  });

  it("may have given up, which its decision says until it is retracted", async () => {
    const { reasoner, chain } = project();
    await chain("Find the crash", concluding("Close the ticket", { problemStatus: "cannot reproduce" }));
    const chainId = await chain("Deploy", concluding("I cannot go on", { problemStatus: "Blocked on a key" }));
    expect(await needs(reasoner)).toEqual([{ kind: "stuck", text: "Blocked on a key" }]);
    expect((await reasoner.decisions()).decisions[0].caveats).toEqual([expect.stringContaining("Blocked on a key")]);
    await reasoner.retract(`${chainId}-2`);
    expect(await needs(reasoner)).toEqual([]);
  });
});

describe("a decision", () => {
  it("is retracted and restored by its id, and its record says so", async () => {
    const written = [];
    const files = { write: async (_id, _extension, text) => String(written.push(text)), remove: async () => {} };
    const { reasoner, chain } = project({ files, renderRecord: (view) => `${view.conclusion.retracted}` });
    const id = `${await chain("Which queue?", concluding("Use Kafka"))}-2`;
    expect(await reasoner.retract(id)).toEqual({ id, thought: "Use Kafka", retracted: true });
    expect((await reasoner.decisions()).decisions).toEqual([]);
    expect((await reasoner.decisions({ retracted: true })).decisions).toMatchObject([{ id, conclusion: "Use Kafka" }]);
    expect((await reasoner.deadEnds({ retracted: true })).deadEnds).toEqual([]);
    await reasoner.restore(id);
    expect((await reasoner.decisions()).decisions).toMatchObject([{ id }]);
    expect(written).toEqual(["undefined", "true", "undefined"]);
  });

  it("is retracted with its copies in the chain, and in the record of a chain that has gone on", async () => {
    const written = [];
    const files = { write: async (_id, _extension, text) => String(written.push(text)), remove: async () => {} };
    const { reasoner, chain } = project({ files, renderRecord: (view) => view.thoughts[1].retracted });
    const chainId = await chain("Which queue?", concluding("Use Kafka"), concluding("Use Kafka."), "Plan the move");
    await reasoner.retract(`${chainId}-3`);
    expect(JSON.stringify(await reasoner.resume({ chainId }))).not.toContain("Kafka");
    expect(written.at(-1)).toBe(true);
  });

  it("is not quoted by a loop warning once it is retracted", async () => {
    const { reasoner, chain } = project();
    const chainId = await chain("Size the cluster", concluding("Order six large servers for the sale"));
    await reasoner.retract(`${chainId}-2`);
    const { message } = await reasoner.think({ chainId, thought: "Order six large servers for the sale" });
    expect(message).toBe("This goes back to thought 2, which was retracted. Do not rely on it.");
  });

  it("supersedes the one before it", async () => {
    const { reasoner, chain } = project();
    await chain("Which cache?", concluding("Use memcached"), concluding("Use Redis"));
    expect((await reasoner.search({ query: "memcached" })).results).toMatchObject([{ superseded: true }]);
  });

  it("has a caveat while a premise of its premise is retracted", async () => {
    const { reasoner, chain } = project();
    const inference = { thought: "So the database is not the limit", dependsOn: [2] };
    const decision = concluding("Add web servers", { dependsOn: [3] });
    const chainId = await chain("Why is it slow?", { thought: POOL, deadEnd: true }, inference, decision);
    const caveats = async () => (await reasoner.decisions()).decisions[0].caveats;
    await reasoner.retract(`${chainId}-2`);
    expect(await caveats()).toEqual(["The conclusion rests on thought 2, which was retracted."]);
    await reasoner.restore(`${chainId}-2`);
    expect(await caveats()).toBeUndefined();
  });

  it.each([{}, { nextThoughtNeeded: false }])("is not replaced by a later dead end: %j", async (more) => {
    const { reasoner, chain } = project();
    await chain("Why is it slow?", concluding("Add an index"), { thought: POOL, deadEnd: true, ...more });
    expect((await reasoner.decisions()).decisions).toMatchObject([{ conclusion: "Add an index" }]);
    expect(await reasoner.resume()).toMatchObject({ status: "concluded", conclusion: "Add an index" });
  });

  it("is never a dead end, not even one that revises it", async () => {
    const { store, reasoner, chain } = project();
    const failed = concluding(POOL, { deadEnd: true });
    const ended = await chain("Why is it slow?", failed);
    await chain("Why is it still slow?", concluding("Raise the pool"), { ...failed, revisesThought: 2 });
    expect((await reasoner.decisions()).decisions).toEqual([]);
    expect((await reasoner.get(ended)).conclusion).toBeUndefined();
    expect((await startBriefing(store)).text).not.toMatch(/Decided|Open chain/);
  });

  it("carries its caveat wherever it is told", async () => {
    const { store, reasoner, chain } = project();
    await chain("Size the cluster", "We need 17 * 23 = 381 cores", concluding("Order six large servers"));
    await chain("Another task");
    for (const told of [
      await reasoner.decisions(),
      await reasoner.resume(),
      await reasoner.search({ query: "servers" }),
      await startBriefing(store),
      await promptBriefing(store, "Order large servers for the cluster"),
    ]) {
      expect(JSON.stringify(told)).toMatch(/six large servers.*it is 391/);
    }
  });
});

describe("the same dead end in several chains", () => {
  it.each([false, true])("is retracted and restored as one (shared server: %s)", async (requireChainId) => {
    const { reasoner, chain } = project({ requireChainId });
    const first = await chain("Checkout is slow", { thought: POOL, deadEnd: true });
    await chain("Search is slow", { thought: `${POOL.toLowerCase()}.`, deadEnd: true });
    expect(await reasoner.knownDeadEnds(AGAIN)).toHaveLength(1);
    expect(await reasoner.retract(`${first}-2`)).toMatchObject({ copies: 1 });
    expect((await reasoner.think({ thought: AGAIN, thoughtNumber: 1 })).recalled).toBeUndefined();
    await reasoner.restore(`${first}-2`);
    expect((await reasoner.deadEnds()).deadEnds).toMatchObject([
      { goal: "Search is slow" },
      { goal: "Checkout is slow" },
    ]);

    const revision = await reasoner.think({
      chainId: first,
      thought: `The database has grown. ${AGAIN}`,
      revisesThought: 2,
    });
    expect(revision.recalled).toBeUndefined();
    expect(await reasoner.knownDeadEnds(AGAIN)).toEqual([]);
    const later = await chain("Login is slow", { thought: POOL, deadEnd: true });
    expect(await reasoner.knownDeadEnds(AGAIN)).toMatchObject([{ id: `${later}-2` }]);
  });

  it("is left alone in a store that mixes projects", async () => {
    const { store, reasoner, chain } = project({ mixedProjects: true });
    const [first, other] = [
      await chain({ thought: POOL, deadEnd: true }),
      await chain("Slow", { thought: POOL, deadEnd: true }),
    ];
    await reasoner.retract(`${first}-1`);
    expect(await knownDeadEnds(store, AGAIN)).toMatchObject([{ chainId: other }]);
  });
});

it.each([
  ["Run Kafka with one partition per shard", "Kafka needs three brokers", "Nobody to operate three brokers"],
  ["Move the sessions to Redis", "We would have to run Sentinel on two hosts", "No budget for Sentinel hosts"],
  ["Switch the build to Bazel", "Remote executors cost 900 dollars a month", "Remote executors cost too much"],
])("an abandoned branch is remembered for its proposal, not its cost: %s", async (proposal, cost, reason) => {
  const { reasoner, chain } = project();
  await chain("Choose a design", { thought: proposal, branchId: "option" }, cost);
  await reasoner.branch({ action: "abandon", branchId: "option", reason });
  expect(await reasoner.knownDeadEnds(`Let's ${proposal}`)).toMatchObject([
    { thought: `${proposal} — Abandoned: ${reason}` },
  ]);
});

it("an abandonment goes with the dead end that it quotes", async () => {
  const { reasoner, chain } = project();
  const chainId = await chain("Checkout is slow", { thought: POOL, deadEnd: true, branchId: "pool" });
  await reasoner.branch({ action: "abandon", branchId: "pool", reason: "It is idle" });
  await reasoner.retract(`${chainId}-2`);
  expect((await reasoner.deadEnds()).deadEnds).toEqual([]);
  await reasoner.restore(`${chainId}-2`);
  expect((await reasoner.deadEnds()).deadEnds).toHaveLength(2);
});

it("a thought that is sent again is not reminded of what was retracted meanwhile", async () => {
  const { reasoner, chain } = project();
  const chainId = await chain("Checkout is slow", { thought: POOL, deadEnd: true });
  const call = { chainId, thought: AGAIN, thoughtNumber: 3 };
  await reasoner.retract((await reasoner.think(call)).recalled[0].id);
  expect((await reasoner.think(call)).recalled).toBeUndefined();
});

describe("a search", () => {
  it("marks what was retracted or superseded, once", async () => {
    const { reasoner, chain } = project();
    const revising = (revisesThought, thought) => ({ thought, revisesThought });
    await chain(
      "Slow",
      "The pool is idle",
      { thought: POOL, deadEnd: true },
      revising(2, "It is busy"),
      revising(3, "It helps now"),
    );
    await reasoner.think({ thought: "Drain the pool nightly", branchId: "drain" });
    await reasoner.branch({ action: "abandon", branchId: "drain", reason: "Jobs run at night" });
    const { results } = await reasoner.search({ query: "pool" });
    const marks = results.map((one) => ["deadEnd", "retracted", "superseded"].filter((mark) => one[mark]).join());
    expect(marks.sort()).toEqual(["deadEnd", "retracted", "superseded"]);
  });

  it.each([
    ["Pin node to v22.3.1", "22.3.1"],
    ["Pin node to 22.3.1", "v22.3.1"],
    ["Install python3.11 first", "3.11"],
    ["ＡＰＩの制限を確認する", "API"],
    ["Check the API", "ＡＰＩ"],
    ["הַשָּׁרָת אִטִּי מְאֹד", "השרת"],
    ["השרת איטי", "הַשָּׁרָת"],
    ["الخَادِمُ بَطِيءٌ", "الخادم"],
  ])("finds %s by %s, and names its goal", async (thought, query) => {
    const { reasoner, chain } = project();
    await chain("Fix the build", thought);
    expect((await reasoner.search({ query })).results).toMatchObject([{ thought, goal: "Fix the build" }]);
  });

  it("finds a branch by its name and a chain by its id", async () => {
    const { reasoner, chain } = project();
    const chainId = await chain("Pick a queue", { thought: "Rent one", branchId: "managed-sqs" }, "It is cheap");
    await chain("Another task");
    expect((await reasoner.search({ query: "managed-sqs" })).results).toMatchObject([{ thought: "Rent one" }]);
    expect((await reasoner.search({ query: chainId })).results).toMatchObject([{ chainId, thoughtNumber: 1 }]);
  });
});

it("lets nothing that is retracted reach an agent, and tells all that stands", async () => {
  const kind = fc.constantFrom(
    "thought",
    "dead end",
    "last dead end",
    "conclusion",
    "abandon",
    "retract",
    "retract",
    "restore",
  );
  const steps = fc.array(fc.record({ kind, chain: fc.nat(2), pick: fc.nat(9) }), { minLength: 4, maxLength: 14 });

  const holds = fc.asyncProperty(steps, async (history) => {
    const store = createMemoryStore();
    const writer = createReasoner({ store, requireChainId: true });
    const chains: string[] = [];
    /** Each note has a word of its own, by which it is known in any reply. */
    const notes = [];
    for (const [at, { kind, chain, pick }] of history.entries()) {
      const word = `zq${"abcdefghijklmn"[at]}mark`;
      const think = async (input) => {
        const place = chains[chain] ? { chainId: chains[chain] } : { thoughtNumber: 1 };
        chains[chain] = (await writer.think({ ...place, ...input })).chainId;
      };
      const note = notes[pick % notes.length];
      if (kind === "retract" || kind === "restore") {
        if (note) note.retracted = (await writer[kind](note.id)).retracted;
        continue;
      }
      if (kind === "thought") await think({ thought: `Read module_${at}.ts in the queue` });
      else if (kind === "abandon") {
        if (!chains[chain]) await think({ thought: "Speed up the queue" });
        await think({ thought: `Enable option_${at} on the queue`, branchId: `b${at}` });
        await writer.branch({
          chainId: chains[chain],
          action: "abandon",
          branchId: `b${at}`,
          reason: `It broke ${word}`,
        });
      } else {
        const deadEnd = kind !== "conclusion";
        const thought = deadEnd ? `Enabling ${word} on the queue did not help` : `Use ${word} for the queue`;
        const branchId = pick > 6 && chains[chain] ? `b${at}` : undefined;
        await think({
          thought,
          deadEnd,
          branchId,
          nextThoughtNeeded: kind === "dead end",
          problemStatus: `stuck on ${word}`,
        });
      }
      const id = `${chains[chain]}-${(await writer.get(chains[chain])).version}`;
      const retry = `Let's enable ${kind === "abandon" ? `option_${at}` : word} on the queue`;
      if (kind !== "thought") notes.push({ id, word, retry, isDeadEnd: kind !== "conclusion" });
    }

    const agent = createReasoner({ store });
    const told = [
      await startBriefing(store, { budget: 9000 }),
      await agent.list(),
      await agent.decisions(),
      await agent.deadEnds(),
    ];
    for (const chainId of chains.filter(Boolean)) {
      const listed = await agent.branch({ chainId, action: "list" });
      told.push(listed, await agent.resume({ chainId }), await createReasoner({ store }).resume());
      for (const { branchId } of listed.branches.filter(({ branchId }) => branchId !== "main")) {
        told.push(await agent.branch({ chainId, action: "compare", branchId, otherBranchId: "main" }));
        told.push(await agent.branch({ chainId, action: "switch", branchId }).catch(({ message }) => message));
      }
    }
    for (const { word, retry } of notes) {
      const { results } = await agent.search({ query: word });
      told.push(results.filter(({ retracted }) => !retracted));
      told.push(await promptBriefing(store, `${word} queue`), await agent.knownDeadEnds(retry));
    }
    for (const { retry } of notes) {
      const { recalled, related } = await agent.think({ thought: retry, thoughtNumber: 1 });
      told.push(recalled, related);
    }
    const heard = JSON.stringify(told);
    for (const { word, retracted, isDeadEnd } of notes) {
      if (retracted) expect(heard).not.toContain(word);
      else if (isDeadEnd) expect(heard).toContain(word);
    }
  });
  await fc.assert(holds, { seed: 7, numRuns: 80 });
});
