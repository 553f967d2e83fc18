import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createReasoner } from "../src/index.js";
import { thinkAll } from "./support.js";

const POOL = "Raising the connection pool size to 50 did not help";

const recalledBy = async (reasoner, thought) => (await reasoner.think({ thought, thoughtNumber: 1 })).recalled;

async function reminds(deadEnd, thought) {
  const reasoner = createReasoner();
  await reasoner.think({ thought: deadEnd, thoughtNumber: 1, deadEnd: true });
  return (await recalledBy(reasoner, thought)) !== undefined;
}

test.each([
  ["Maybe we need more DB connections in the pool", true],
  ["Set the connection pool to 200", true],
  ["The connection pool is tiny. I'll make it bigger", true],
  ["Let's shrink the connection pool", false],
  ["Let me read the connection pool's code", false],
  ["Let's enlarge the thread pool", false],
  ["I won't enlarge the connection pool", false],
  ["We enlarged the connection pool yesterday", false],
])("keeps the guide's table: %s", async (thought, expected) => {
  expect(await reminds(POOL, thought)).toBe(expected);
});

test.each([
  ["Upgraded the date library to 1.11.23, no change", "npm i datelib@latest", true],
  ["Upgraded the date library to 1.11.23, no change", "Bump the date library", true],
  ["tz.setDefault(z) makes no difference", "Call tz.setDefault(z) at start-up", true],
  ["tz.setDefault(z) makes no difference", "tz(date, z) gives no failures", false],
  ["tz.setDefault(z) makes no difference", "With tz(date, z) in the test, the run gives 0 failures", false],
])("after %j, %j is reminded: %s", async (deadEnd, thought, expected) => {
  expect(await reminds(deadEnd, thought)).toBe(expected);
});

test.each([
  ["Restarting the Kafka consumer did not help", "Restart the Kafka broker", false],
  ["Restarting the Kafka consumer did not help", "Restart the Kafka consumer once more", true],
  ["Upgraded the image library to 0.33.4, no change", "Bump the logging library", false],
  ["Upgraded the image library to 0.33.4, no change", "pnpm add imagelib@latest", true],
  ["Clearing the browser cache did not help", "Clear the DNS cache", false],
  ["Tried vacuuming the orders table, no improvement", "Vacuum the invoices table", false],
  ["Adding an index on users.email changed nothing", "Add an index on users.name", false],
  ["Set `retry: false` on InvoiceJob, no change", "Put `retry: false` on ThumbnailJob", false],
  ["Moving the logo to the left of the header confused users", "Put the logo to the right of the header", false],
  ["Changed the batch size from 32 to 128, and accuracy got worse", "Try a batch size of 16", false],
  ["Changed the batch size from 32 to 128, and accuracy got worse", "Let's use a larger batch size", true],
  ["Replacing Yarn with Bun did not help", "I'll migrate from Yarn to Bun", true],
  ["Adding a delay after the click did not help", "I'll add a delay after the click to let the page settle", true],
  ["Réduire le délai n'a rien changé", "Essayons d'augmenter le délai", false],
])("tells near twins apart: after %j, %j is reminded: %s", async (deadEnd, thought, expected) => {
  expect(await reminds(deadEnd, thought)).toBe(expected);
});

describe("a dead end that does not say what was tried", () => {
  const PATCH = "Next I will patch valueOf to use the date's own offset";

  test.each([
    "That made it worse. Reverted.",
    "Didn't work.",
    "No luck, 14 tests fail now. Reverted the change.",
    "Still failing with the same assertion error",
    "This broke the DST suite, so I rolled it back",
    "Dead end.",
    "Irrelevant, same assertion.",
    "The calendar lost a whole day.",
  ])("takes it from the thought before: %s", async (thought) => {
    const reasoner = createReasoner();
    await thinkAll(reasoner, "Dates are an hour off", `The log shows local time. ${PATCH}`, { thought, deadEnd: true });
    expect((await reasoner.resume()).rejected).toMatchObject([{ thoughtNumber: 3, thought: PATCH, reason: thought }]);
    expect(await recalledBy(reasoner, "Patch valueOf so that it uses the date's offset")).toMatchObject([
      { thought: `${PATCH} — ${thought}` },
    ]);
  });

  test.each([POOL, "That failed: raising the connection pool size changed nothing"])(
    "is not one that does: %s",
    async (thought) => {
      const reasoner = createReasoner();
      await thinkAll(reasoner, PATCH, { thought, deadEnd: true });
      expect(await recalledBy(reasoner, PATCH)).toBeUndefined();
      expect(await recalledBy(reasoner, "Let's enlarge the connection pool")).toHaveLength(1);
    },
  );
});

test("recalls an abandoned branch for the step that its reason blames, and not for one that worked", async () => {
  const reasoner = createReasoner();
  const next = "That cut it to 200 ms. Next, enable the query cache";
  await thinkAll(reasoner, "Search is slow", { thought: "Add an index", branchId: "tune" }, next);
  await reasoner.branch({ action: "abandon", branchId: "tune", reason: "The query cache served stale prices" });
  expect(await recalledBy(reasoner, "Add an index")).toBeUndefined();
  expect(await recalledBy(reasoner, "Enable the query cache")).toMatchObject([
    { thought: "Next, enable the query cache — Abandoned: The query cache served stale prices" },
  ]);
});

test.each([8, 60])("recalls a standing dead end behind %i retracted look-alikes", async (count) => {
  const reasoner = createReasoner();
  for (let n = 0; n <= count; n++) await reasoner.think({ thought: `${POOL} (${n})`, deadEnd: true });
  const [oldest, ...others] = (await reasoner.deadEnds({ limit: 100 })).deadEnds.reverse();
  for (const { id } of others) await reasoner.retract(id);
  expect(await recalledBy(reasoner, "Let's enlarge the connection pool")).toMatchObject([{ id: oldest.id }]);
});

test("finds a dead end behind look-alikes, whatever it was asked before", async () => {
  const reasoner = createReasoner();
  const step = (n) => `Migrate module_${n}.ts and fix its imports`;
  for (let n = 10; n < 22; n++) await reasoner.think({ thought: step(n), deadEnd: true });
  for (const n of [21, 10]) expect(await recalledBy(reasoner, step(n))).toMatchObject([{ thought: step(n) }]);
});

test("reminds again after a resume, since the context was lost", async () => {
  const reasoner = createReasoner();
  await thinkAll(reasoner, { thought: POOL, deadEnd: true }, { thought: "Checkout is slow", thoughtNumber: 1 });
  const retry = async () => (await reasoner.think({ thought: "Let's enlarge the connection pool" })).recalled?.length;
  expect([await retry(), await retry()]).toEqual([1, undefined]);
  await reasoner.resume();
  expect([await retry(), await retry()]).toEqual([1, undefined]);
});

test("takes a long dead end's attempt, and not its goal, its result or its advice", async () => {
  const deadEnd =
    "We must cut the latency. I doubled the worker memory. The queue length stayed high. Next, shard the queue.";
  const thoughts = ["Give the workers more RAM", "Let's reduce the latency", "Cap the queue length", "Shard the queue"];
  expect(await Promise.all(thoughts.map((thought) => reminds(deadEnd, thought)))).toEqual([true, false, false, false]);
});

test("recalls an abandoned branch by its proposal, and not by its reason", async () => {
  const reasoner = createReasoner();
  await reasoner.think({ thought: "Checkout is slow.", thoughtNumber: 1 });
  await reasoner.think({ thought: "Let's cache the prices in Redis.", branchFromThought: 1, branchId: "cache" });
  await reasoner.branch({ action: "abandon", branchId: "cache", reason: "the tax service changes them every minute" });

  const aside = await reasoner.think({ thought: "Let's change the tax service.", thoughtNumber: 1 });
  const repeat = await reasoner.think({ thought: "We could add a Redis cache for prices.", thoughtNumber: 1 });
  expect(aside.recalled).toBeUndefined();
  expect(repeat.recalled).toMatchObject([{ thought: expect.stringContaining("cache the prices") }]);
});

test("finds one proposal in the middle of a thought at the size limit", async () => {
  const notes = Array.from({ length: 350 }, (_, i) => `Module m${i} looks fine. Check file f${i}.ts.`).join(" ");
  expect(await reminds(POOL, `${notes} Let's enlarge the connection pool. ${notes}`)).toBe(true);
});

test("finds an old dead end among newer ones that share its words", async () => {
  const reasoner = createReasoner();
  const record = (thought) => reasoner.think({ thought, thoughtNumber: 1, deadEnd: true });
  await record("Upgrading webpack did not help");
  for (let i = 0; i < 30; i++) await record(`Removing plugin p${i} did not help, webpack is still slow`);

  const { recalled } = await reasoner.think({ thought: "Let's bump webpack", thoughtNumber: 1 });
  expect(recalled?.map(({ thought }) => thought)).toEqual(["Upgrading webpack did not help"]);
});

test.each(["a-", "a_b.", "```a", "raise ", "连接", "풀", "\ud83d", "'"])(
  "survives %j repeated to the limit",
  async (piece) => {
    const text = piece.repeat(32_000).slice(0, 32_000);
    expect(await reminds(text, "Let's enlarge the connection pool")).toBe(false);
    expect(await reminds(POOL, text)).toBe(false);
  },
);

describe("the scored corpora", () => {
  const read = (name) =>
    readFileSync(new URL(`../../../bench/data/dead-ends-${name}.jsonl`, import.meta.url), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  /** Each group of projects shares a memory. */
  async function score(groups) {
    let [retries, right, reminders] = [0, 0, 0];
    for (const projects of groups) {
      const reasoner = createReasoner();
      const thoughts = projects.flatMap(({ others }) => others.map((thought) => ({ thought })));
      for (const { before, deadEnd, retries } of projects.flatMap(({ deadEnds }) => deadEnds)) {
        const start = before && (await reasoner.think({ thought: before, thoughtNumber: 1 }));
        const place = start ? { chainId: start.chainId } : { thoughtNumber: 1 };
        const { chainId } = await reasoner.think({ thought: deadEnd, deadEnd: true, ...place });
        thoughts.push(...retries.map((thought) => ({ thought, chainId })));
      }
      for (const { thought, chainId } of thoughts) {
        const recalled = (await recalledBy(reasoner, thought)) ?? [];
        retries += chainId ? 1 : 0;
        right += recalled.filter((reminder) => reminder.chainId === chainId).length;
        reminders += recalled.length;
      }
    }
    return { recall: right / retries, precision: right / reminders };
  }

  // Floors, a little under what the rules reach. They were fitted on these rows, so these are no measurements.
  test.each(["projects", "second-writer"])("keep their floor on %s", { timeout: 60_000 }, async (name) => {
    const { recall, precision } = await score([read(name)]);
    expect(recall).toBeGreaterThan(0.68);
    expect(precision).toBeGreaterThan(0.83);
  });

  test("keep their floor on near pairs in ten languages", { timeout: 60_000 }, async () => {
    const alone = ({ deadEnd, repeats, others }) => [{ deadEnds: [{ deadEnd, retries: repeats }], others }];
    const { recall, precision } = await score(read("pairs").map(alone));
    expect(recall).toBeGreaterThan(0.75);
    expect(precision).toBeGreaterThan(0.8);
  });
});
