import { describe, expect, test } from "vitest";
import { deadEndKeys } from "../src/dead-ends/index.js";
import { createReasoner } from "../src/index.js";

const POOL = "Raising the connection pool size to 50 did not help";

async function reminds(deadEnd, thought) {
  const reasoner = createReasoner();
  await reasoner.think({ thought: deadEnd, thoughtNumber: 1, deadEnd: true });
  const reply = await reasoner.think({ thought, thoughtNumber: 1 });
  return reply.recalled !== undefined;
}

describe("a dead end about the connection pool", () => {
  test.each([
    "Let's enlarge the connection pool",
    "Maybe we need more DB connections in the pool.",
    "The connection pool is tiny. I'll make it bigger.",
    "Set the connection pool to 200.",
    "Fix the timeouts by growing the connection pool.",
    "The simplest fix is probably to enlarge the connection pool.",
    "A quick workaround: grow the connection pool.",
    "I'll ask the user to enlarge the connection pool.",
    "Why not bump `connectionPoolSize`?",
    "LET’S ENLARGE THE CONNECTION POOL\r\n",
    "Enlarge the connection pool for requests that don't finish.",
  ])("is recalled by: %s", async (thought) => {
    expect(await reminds(POOL, thought)).toBe(true);
  });

  test.each([
    ["another object", "Let's profile the image resizer"],
    ["the opposite action", "Let's shrink the connection pool"],
    ["a lower amount", "Set the connection pool to 5."],
    ["only looking", "Let me read the connection pool's code"],
    ["an unlisted action", "Let's sandbox the connection pool"],
    ["another pool", "Let's enlarge the thread pool"],
    ["another quantity", "Raise the connection pool timeout"],
    ["a refusal", "I won't enlarge the connection pool."],
    ["a refused means", "We can't fix this by enlarging the connection pool."],
    ["an alternative", "Instead of enlarging the connection pool, batch the writes."],
    ["a report", "We enlarged the connection pool yesterday."],
    ["a verdict", "Enlarging the connection pool is a bad idea."],
    ["second thoughts", "I could enlarge the connection pool, but that failed before."],
    ["a description", "The driver grows the connection pool under load."],
    ["code", "```\nincrease connection pool\n```"],
  ])("is not recalled by %s", async (_, thought) => {
    expect(await reminds(POOL, thought)).toBe(false);
  });
});

test.each([
  ["Adding an index on users.email changed nothing", "Create an index on users.email", "Add an index on users.name"],
  ["Replacing Yarn with Bun broke the build", "Use Bun instead of Yarn", "Replace Bun with Yarn"],
  ["The proxy is not the cause", "The errors may be due to the proxy", "The errors may be due to the disk"],
  ["Reducing modulo 3 leads nowhere", "Try reducing modulo 3", "Try expanding modulo 3"],
  ["Splitting chapter 2 broke the pacing", "Divide chapter 2", "Divide chapter 5"],
  ["Imputing income with the mean hurt", "Fill in income with the average", "Impute income with the median"],
  ["Running the tests in parallel broke the fixtures", "Run the tests in parallel", "Let me run the tests"],
  ["Reverting the driver did not help", "The driver is new. I'll roll it back", "The driver is new. I'll read it"],
  [
    "Adding a try/catch around the parser hid the error",
    "Wrap the parser in a try/catch",
    "Wrap the parser in a timer",
  ],
  ["Aumentar la memoria no sirvió", "Vamos a ampliar la memoria", "Vamos a reducir la memoria"],
  ["Desativar o proxy não resolveu", "Vou desligar o proxy", "Vou ativar o proxy"],
  ["Réduire le délai n'a rien changé", "Essayons de diminuer le delai", "Essayons d'augmenter le délai"],
  ["Aumentare la memoria non ha aiutato", "Proviamo ad ampliare la memoria", "Proviamo a ridurre la memoria"],
  ["Den Puffer zu vergrößern hat nicht geholfen", "Wir sollten den Puffer erweitern", "Den Puffer nicht erweitern"],
  ["Увеличение буфера не помогло", "Давайте расширим буфер", "Давайте уменьшим буфер"],
  ["把连接池调大没有效果", "试试扩大连接池", "试试扩大线程池"],
  ["メモリを増やしても直らなかった", "まずメモリを拡張してみよう", "メモリを減らしてみよう"],
  ["메모리를 늘렸지만 효과가 없었다", "메모리를 확장해 보자", "메모리를 줄여 보자"],
])("tells a repeat of %j from a near miss", async (deadEnd, repeat, nearMiss) => {
  expect([await reminds(deadEnd, repeat), await reminds(deadEnd, nearMiss)]).toEqual([true, false]);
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

test("keeps the keys that stored dead ends are found by", () => {
  expect(deadEndKeys("Raising the connection pool failed").sort()).toEqual([
    "conne fail",
    "conne pool",
    "conne rais",
    "fail pool",
    "fail rais",
    "increase:conne",
    "increase:pool",
    "pool rais",
  ]);
});
