import { describe, expect, test } from "vitest";
import { createLoopDetector } from "../src/cycles/index.js";

function cyclesOf(thoughts, settings) {
  const detector = createLoopDetector(settings);
  return thoughts.map((thought) => detector.observe(thought));
}
const kindsOf = (thoughts, settings) => cyclesOf(thoughts, settings).map((cycle) => cycle?.kind);
const times = (count, ...thoughts) => Array.from({ length: count }, () => thoughts).flat();

const A = "The session cookie is dropped by the proxy";
const IDEAS = ["Use a mutex", "Drop the mutex, use a queue", "Shard the counter", "Batch the writes", "Poll a replica"];

describe("repeats", () => {
  test("are flagged at once, and more firmly each time", () => {
    const [first, ...cycles] = cyclesOf(times(5, A));
    expect(first).toBeUndefined();
    expect(cycles.map(({ count }) => count)).toEqual([1, 2, 3, 4]);
    expect(cycles[2]).toMatchObject({ kind: "repeat", repeats: [1, 2, 3], similarity: 1 });
    expect(cycles[0].message).toContain(`thought 1: "${A}"`);
    expect(cycles[0].message).not.toMatch(/conclude/i);
    expect(cycles[1].message).toMatch(/^Second warning/);
    expect(cycles[2].message).toMatch(/^Stop.*Conclude.*ask the person/);
  });

  test("are found across other thoughts", () => {
    const cycles = cyclesOf([A, "The load balancer strips headers", A, "TLS ends at the edge", A]);
    expect(cycles.map((cycle) => cycle?.repeats)).toEqual([undefined, undefined, [1], undefined, [1, 3]]);
    expect(cycles[4].count).toBe(2);
  });

  const long =
    "Given the repeated failures of the earlier patches, it seems essential to go back and gather more information about the parser before another attempt";
  test.each([
    ["Given", "Considering"],
    ["essential", "crucial"],
    ["seems", "appears"],
    ["gather", "collect"],
  ])("of a long thought are found with %j changed to %j", (word, other) => {
    expect(kindsOf([long, long.replace(word, other)])).toEqual([undefined, "repeat"]);
  });

  test("must be closer once something new came between", () => {
    const loose = long
      .replace("Given", "Considering")
      .replace("gather", "collect")
      .replace("attempt", "round")
      .replace("earlier", "previous");
    expect(kindsOf([long, loose]).at(-1)).toBe("repeat");
    expect(kindsOf([long, A, loose]).at(-1)).toBeUndefined();
    expect(kindsOf([long, A, long.replace("gather", "collect")]).at(-1)).toBe("repeat");
  });

  test("of a long thought are none from the third item of a batch", () => {
    const batch = ["parser", "lexer", "printer", "loader"].map((part) => long.replace("parser", part));
    expect(kindsOf(batch).slice(2)).toEqual([undefined, undefined]);
  });

  test("of a long thought are none once it gains a finding", () => {
    expect(kindsOf([long, `${long}. Its lexer swallows commas.`])).toEqual([undefined, undefined]);
  });

  test.each([
    "CHECK WHETHER THE SESSION CACHE HAS EXPIRED!",
    "  check whether the\r\nsession cache has expired.  ",
    "Okay, let me just verify once more if the session cache is expired or not",
    "Check whether the sesion cache has expired",
  ])("may differ in case, filler or a slip: %j", (again) => {
    expect(kindsOf(["Check whether the session cache has expired", again])).toEqual([undefined, "repeat"]);
  });

  test("of a long thought are none when it acts on another item", () => {
    const step = (item) =>
      `Next, migrate the ${item} table to the new schema, copy its rows across in batches, and rebuild the indexes`;
    expect(kindsOf(["users", "orders", "coupon"].map(step))).toEqual(times(3, undefined));
    expect(kindsOf(["remaining", "final"].map(step))).toEqual([undefined, "repeat"]);
    const wish = (word) => step(word).replace("Next,", "I want to");
    expect(kindsOf(["whole", "entire"].map(wish))).toEqual([undefined, "repeat"]);
  });

  test("of a long thought in an unspaced script are found with one word changed", () => {
    const said =
      "鉴于两份报告中的发票总额不一致，我们必须仔细追踪在扣除折扣之前舍入是如何进行的，这样才能找到问题的根源。";
    expect(kindsOf([said, said.replace("仔细", "认真")])).toEqual([undefined, "repeat"]);
  });

  test.each([
    "Je vais [quand même ]vérifier si le cache est bien configuré.",
    "Je vais [rapidement ]vérifier si le cache est bien configuré.",
    "Vou verificar se o cache está [realmente ]configurado corretamente.",
    "O cache não está [mesmo ]configurado para este ambiente.",
    "[Bueno, ]voy a revisar si la caché está bien configurada.",
    "Ich werde [kurz ]prüfen, ob der Cache richtig konfiguriert ist.",
    "Нужно [всё-таки ]проверить, правильно ли настроен кэш.",
    "Sprawdzę[ jeszcze], czy pamięć podręczna jest poprawnie skonfigurowana.",
    "Önbelleğin doğru yapılandırılıp yapılandırılmadığını [hemen ]kontrol edeceğim.",
    "Saya akan memeriksa [dulu ]apakah cache sudah dikonfigurasi dengan benar.",
    "אני אבדוק [בעצם ]אם המטמון מוגדר כראוי בסביבה הזאת.",
    "キャッシュが正しく設定されているか[ちょっと]確認します。",
    "[また、]キャッシュが正しく設定されているか確認します。",
    "我需要[稍微]检查缓存的配置是否正确。",
    "캐시가 올바르게 설정되었는지 [일단 ]확인하겠습니다.",
  ])("are found with one more filler word in any language: %s", (text) => {
    expect(kindsOf([text.replace(/\[.*\]/, ""), text.replace(/[[\]]/g, "")])).toEqual([undefined, "repeat"]);
  });

  test.each([
    ["Pin the driver", "That breaks the build", "Unpin the driver"],
    ["Add the index", "That slows the writes", "Remove the index"],
    ["Raise the limit", "The build fails", "Revert that"],
  ])("include a step that is taken again after it was undone: %s", (step, result, undoing) => {
    expect(kindsOf([step, result, undoing, step, result]).at(-1)).toBe("oscillation");
  });

  test.each([
    "The cache is stale",
    "Redis evicts keys",
    "The tests fail because the token has expired",
    "The compiler ignores the flag",
    "Maybe the proxy strips the header",
    "The timeout should be longer",
    "Der Cache ist veraltet",
    "La caché está obsoleta",
  ])("of a statement count whatever came between: %s", (statement) =>
    expect(kindsOf([statement, ...IDEAS, statement]).at(-1)).toBe("repeat"),
  );

  test("of a routine step count when nothing new came between", () => {
    expect(kindsOf(["Rebuild.", "Now rebuild."]).at(-1)).toBe("repeat");
    expect(kindsOf([IDEAS[2], "Run it.", "Hmm.", "Run it."]).at(-1)).toBe("repeat");
    expect(kindsOf(times(2, "Run it.", "Read the output.")).at(-1)).toBe("oscillation");
  });

  test("include polling that reports nothing new", () => {
    expect(kindsOf(times(10, "Polled job 7: no new output"))).toEqual([undefined, ...times(9, "repeat")]);
  });

  test("keep the reply short however long the thought or the loop", () => {
    const long = Array.from({ length: 2000 }, (_, n) => `row ${n} differs`).join("\n");
    const last = cyclesOf(times(40, long)).at(-1);
    expect(last.count).toBe(39);
    expect(last.repeats).toHaveLength(10);
    expect(last.message.length).toBeLessThan(260);
    expect(last.message).not.toContain("\n");
  });

  test("of another thought, after progress, start from a first warning", () => {
    expect(cyclesOf([A, A, A, IDEAS[2], IDEAS[3], IDEAS[3]]).at(-1).count).toBe(1);
  });
});

describe("oscillations", () => {
  test.each([2, 3, 4, 5])("of period %i name the thoughts that go round", (period) => {
    const cycles = cyclesOf(times(3, ...IDEAS.slice(0, period)));
    expect(cycles.slice(0, period)).toEqual(times(period, undefined));
    expect(cycles.slice(period + 1).map(({ kind }) => kind)).toEqual(times(2 * period - 1, "oscillation"));
    expect(cycles[period + 1].repeats).toEqual(Array.from({ length: period + 1 }, (_, at) => at + 1));
  });

  test("may be reworded, or flip a negation back and forth", () => {
    const reworded = ["Use a mutex", "Switch to a queue", "Actually, let's use a mutex", "OK, switching to the queue"];
    expect(kindsOf(reworded).at(-1)).toBe("oscillation");
    expect(kindsOf(times(2, "The cache is the cause", "The cache is not the cause")).at(-1)).toBe("oscillation");
  });
});

describe("stalls", () => {
  const found = "The total is 42, from 6 boxes of 7";
  test.each([
    [
      found,
      "Let me double-check the answer.",
      "Wait, I should verify that 42 is right.",
      "Hmm, let me go over it again.",
    ],
    [found, "Let me make sure the total is correct.", "I'll re-check the sum to be safe.", "Am I certain about this?"],
    [found, "Let me verify this once more.", "Just to be sure, I'll re-examine my reasoning.", "Let me think again."],
    [found, "Hmm.", "Let me think.", "Wait, maybe I should reconsider."],
    [found, "Let me double check that.", "Did I miss anything?", "Let me confirm that nothing is wrong."],
    [found, "Let me recalculate to be sure.", "Yes, that looks right.", "But let me re-verify it one more time."],
  ])("%s / %s / %s / %s", (...thoughts) => {
    const cycles = cyclesOf(thoughts);
    expect(cycles[1]).toBeUndefined();
    expect(cycles[3]).toMatchObject({ kind: "stall", repeats: [2, 3] });
  });

  test.each([
    "The tests pass, I will write the summary | Wait, let me make sure the tests pass first | The summary is ready to write | Let me double-check once more | I will write it now | One more check of the tests",
    "It builds, time to open the PR | Wait, I should confirm that the build is green | OK, opening the PR now | Let me double-check the build | The PR is ready to open | One final look at the build",
    "Lint is clean, so I can push | Hmm, is lint really clean? | Ready to push | Let me re-run lint to be safe | Pushing now | Better check lint once more",
  ])("include putting off the last step: %s", (thoughts) => {
    expect(kindsOf(thoughts.split(" | ")).at(-1)).toBe("stall");
  });

  test("need no re-checking when the same few words only go round", () => {
    const kinds = kindsOf([
      "The stale cache may explain the slow checkout under load",
      "So the cache could be stale",
      "The checkout is slow under load",
      "A stale cache would explain it",
      "Under load the cache is slow",
      "That would explain the checkout",
    ]);
    expect(kinds).toEqual([...times(5, undefined), "stall"]);
  });

  test("end with the first thought that brings something", () => {
    const thoughts = [found, "Hmm.", "Let me think.", "Let me reconsider.", "One box holds only 5, so it is 40"];
    expect(kindsOf(thoughts).at(-1)).toBeUndefined();
  });
});

describe("repetition inside one thought", () => {
  test.each([
    "I need to check the cache. ".repeat(40),
    `The deploy failed at the health check. ${"Maybe the port is wrong.\n".repeat(12)}I will ask.`,
    "Check the config of the api, then check the config of the worker. ".repeat(3),
    "wait ".repeat(40),
    "No. ".repeat(40),
    "先检查缓存是否过期。".repeat(20),
    "检查。".repeat(40),
    Array.from({ length: 40 }, (_, n) => `${n + 1}. I need to check the cache.`).join("\n"),
    Array.from(
      { length: 40 },
      (_, n) => `${["So", "Hmm,", "Well,"][Math.floor(n ** 1.5) % 3]} I need to check the cache.`,
    ).join(" "),
  ])("is flagged: %#", (thought) => {
    expect(cyclesOf([thought])[0]).toMatchObject({ kind: "internal", repeats: [1] });
  });

  test.each([
    `The grid is\n${"0 0 0 0 0 0 0 0\n".repeat(20)}`,
    `Results\n${"=".repeat(200)}`,
    `The log shows\n\`\`\`\n${"ERROR connection refused\n".repeat(30)}\`\`\`\nso the port is closed.`,
    Array.from({ length: 40 }, (_, n) => `Checked shard ${n}. No problems were found there.`).join(" "),
    ...[
      "| worker | healthy |",
      "worker\thealthy",
      "worker,healthy,ok",
      "worker    healthy",
      "│ worker │ healthy │",
      "<tr><td>healthy</td></tr>",
    ].map((row) => `The nodes:\r\n${`${row}\r\n`.repeat(15)}`),
    "No, no, no, that is very very very wrong.",
  ])("is not data, layout or emphasis: %#", (thought) => {
    expect(cyclesOf([thought])[0]).toBeUndefined();
  });
});

describe.each([
  {},
  { similarityAlgorithm: "jaccard" },
  { similarityAlgorithm: "cosine" },
  { cycleDetectionThreshold: 0.3 },
])("progress is no loop with %j", (settings) => {
  test.each([
    ["Build at 20%", "Build at 45%"],
    ["Migrate the users table", "Migrate the orders table"],
    ["Check the quota", "Check the quote"],
    ["Use a mutex, not a queue", "Use a queue, not a mutex"],
    ["Measure it with the cache off", "Measure it with the cache on"],
    ["The client waits for the server", "The server waits for the client"],
    ["Search for the parser", "Read the parser", "Fix the parser"],
    ["The cache may be stale", "The cache is stale"],
    ["I suspect the index is missing", "The index is missing"],
    ["Open the port", "The port is open"],
    ["It could be stale", "It is stale"],
    ["Vielleicht ist der Cache veraltet", "Der Cache ist veraltet"],
    ["Vou migrar a tabela de clientes para o novo esquema", "Vou migrar a tabela de pedidos para o novo esquema"],
    ["O cache está configurado corretamente", "O cache não está configurado corretamente"],
    ["המטמון מוגדר כראוי בסביבה הזאת", "המטמון לא מוגדר כראוי בסביבה הזאת"],
    ["顧客テーブルを新しいスキーマに移行します", "注文テーブルを新しいスキーマに移行します"],
    ["Enable the cache", "Run the benchmark", "Disable the cache", "Run the benchmark"],
    ["Divide the distance by the time", "Divide the time by the distance"],
    ["Ersetze den Stapel durch den Puffer", "Ersetze den Puffer durch den Stapel"],
    ["[x] lint [ ] docs [ ] release", "[x] lint [x] docs [ ] release"],
    ["Move Card.tsx", "Update its imports and commit it", "Move Nav.tsx", "Update its imports and commit it"],
    ["I will run the migration", "I ran the migration"],
    ["Left: auth, billing, mail", "Left: billing, mail", "Left: mail"],
    ["Check the cache and the pool", "Check the pool"],
    ["Run the tests", "Fix Card.tsx", "Run the tests"],
    ["Move Card.tsx", "Commit it", "Move Nav.tsx", "Commit it"],
  ])("%s / %s", (...thoughts) => {
    expect(cyclesOf(thoughts, settings).filter(Boolean)).toEqual([]);
  });
});

describe("honest work is left alone", () => {
  const files = ["Button.tsx", "Card.tsx", "Modal.tsx", "Nav.tsx"];
  const services = ["billing", "mail", "auth", "reports", "admin"];
  test.each(
    Object.entries({
      "a batch": files.map((file) => `Move ${file} and fix imports`),
      "a batch that a plan announced": [`To move: ${files.join(", ")}`, ...files.map((file) => `Move ${file}`)],
      "a second pass over a batch": ["Deploy", "Check"].flatMap((act) =>
        services.map((name) => `${act} ${name} again`),
      ),
      "polling with progress": [20, 45, 80].map((done) => `Build at ${done}%, wait`),
      "a thousand numbered steps": Array.from({ length: 1000 }, (_, n) => `Step ${n}: process the next record`),
      "tests run after each edit": files.flatMap((file) => [
        `Fix the props of ${file}`,
        "Now run the tests again",
        "Tests pass",
      ]),
      "tests run after each new idea": services.flatMap((name) => [`Bump the ${name} client`, "Run the tests"]),
      "a fixed line after each item": services.flatMap((name) => [`Port the ${name} page`, "Commit the change"]),
      "two fixed lines after each item": [41, 42, 43].flatMap((id) => [
        `Open invoice ${id}`,
        "It adds up",
        "Mark it as paid",
      ]),
      "finding, then reading": [
        "The bug is in `slugify`",
        "I'll search for `slugify`",
        "I'll read `slugify`",
        "Let me see more of the file",
      ],
      "a search that narrows": [
        "Checkout is slow. Suspects: the cache, the pool, the ORM",
        "Check the cache",
        "The cache is fine",
        "Check the pool",
        "The pool is fine",
        "Check the ORM",
        "The ORM is the cause",
      ],
      "one thing taken through its steps": [
        "The parser test fails",
        "Look at the parser",
        "Fix the parser",
        "Run the parser test",
        "The parser test passes",
      ],
      "a search that clears each suspect": [
        `Suspects: ${services.join(", ")}`,
        ...services.flatMap((name) => [`Check the ${name} job`, `The ${name} job is fine`]),
      ],
      "a rebuild after progress": ["Rebuild.", ...IDEAS, ...services.map((name) => `Port ${name}`), "Now rebuild."],
      ...Object.fromEntries(
        [
          "Run it.",
          "Let me check again.",
          "The tests pass.",
          "The build is green.",
          "The upload still fails.",
          "Ejecuta las pruebas.",
          "Je relance les tests.",
          "Now let me run the script to see if the crash is fixed.",
        ].map((line) => [`"${line}" after each edit`, services.flatMap((name) => [`Fix the ${name} job`, line])]),
      ),
      "an act that is carried out between checks": [
        "I will deploy the service",
        "Let me check the config first",
        "The config is fine, deploying",
        "Let me check the rollout",
        "The service is deployed",
        "Let me check the service logs",
      ],
      "a file that is worked on again later": [
        "Now I need to rewrite the `flush` method in `queue/writer.py`",
        ...IDEAS,
        "Now rewrite the `flush` method in `queue/writer.py` again",
      ],
      "an outline": ["Understand the problem", "Consider the approach", "Analyze the code", "Review the result"],
      "a recap whose lead changes": [
        "The owl is left of the hawk. So far: first the owl, then the hawk, then the crow",
        "The hawk is left of the crow. So far: first the owl, then the hawk, then the crow",
      ],
    }),
  )("%s", (_, thoughts) => {
    expect(cyclesOf(thoughts).filter(Boolean)).toEqual([]);
  });

  test("but a line with a subject of its own, between the items of a batch, is a loop", () => {
    expect(kindsOf(["Open invoice 41", A, "Open invoice 42", A]).at(-1)).toBe("repeat");
  });

  test("a revision may say nearly the same, though not the very same twice", () => {
    const detector = createLoopDetector();
    const revision = "The session cookie is probably dropped by the proxy";
    detector.observe(A);
    expect(detector.observe(revision, { isRevision: true })).toBeUndefined();
    expect(detector.observe(revision, { isRevision: true })).toMatchObject({ repeats: [2] });
  });
});

describe("the detector", () => {
  test("records nothing on check, and uses the caller's numbers", () => {
    const detector = createLoopDetector();
    expect([detector.check(A), detector.check(A)]).toEqual([undefined, undefined]);
    detector.add(A, { number: 7 });
    detector.add(A);
    expect(detector.check(A).repeats).toEqual([7, 8]);
  });

  test("rebuilt from stored verdicts, goes on as if it had never stopped", () => {
    const thoughts = times(3, IDEAS[0], IDEAS[1]);
    const cycles = cyclesOf(thoughts);
    const rebuilt = createLoopDetector();
    for (const [at, thought] of thoughts.slice(0, -1).entries()) rebuilt.add(thought, { cycle: cycles[at] });
    expect(rebuilt.check(thoughts.at(-1))).toEqual(cycles.at(-1));
  });

  test("looks back no further than maxHistorySize", () => {
    const thoughts = [A, IDEAS[2], IDEAS[3], A];
    expect(kindsOf(thoughts, { maxHistorySize: 3 }).at(-1)).toBe("repeat");
    expect(kindsOf(thoughts, { maxHistorySize: 2 }).at(-1)).toBeUndefined();
  });

  test("keeps its place however many thoughts have left the history", () => {
    const cycles = cyclesOf(times(8, A, `${A} in 2024`, "TLS is ended at the edge"), { maxHistorySize: 4 });
    expect(cycles.slice(3).every(Boolean)).toBe(true);
    expect(kindsOf(times(8, A, "The pool is full", "TLS is ended at the edge"), { maxHistorySize: 2 })).not.toContain(
      "repeat",
    );
  });

  test("judges thoughts at the size limit, in any script", () => {
    const han = Array.from({ length: 31_000 }, (_, n) =>
      String.fromCharCode(0x4e00 + ((n * n + (n >> 3)) % 19_997)),
    ).join("");
    expect(kindsOf([han, han, `${han} 7`])).toEqual([undefined, "repeat", undefined]);
  });

  test("finds look-alikes by the threshold and the algorithm", () => {
    const shortened = ["Purge the stale thumbnail cache on every edge node", "On every node, purge the stale cache"];
    const flagged = (settings) => kindsOf(shortened, settings)[1] === "repeat";
    expect([flagged({}), flagged({ cycleDetectionThreshold: 0.95 })]).toEqual([true, false]);
    expect(flagged({ similarityAlgorithm: "cosine" })).toBe(true);
    expect(flagged({ similarityAlgorithm: "jaccard" })).toBe(false);
    expect(flagged({ similarityAlgorithm: "jaccard", cycleDetectionThreshold: 0.5 })).toBe(true);
  });

  test("names a setting that is out of range", () => {
    expect(() => createLoopDetector({ cycleDetectionThreshold: 80 })).toThrow(/cycleDetectionThreshold/);
  });
});
