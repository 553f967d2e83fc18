import { fork } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { OldFormatError } from "@x/chain-store";
import { openPostgres } from "@x/chain-store/postgres";
import { openSqliteStore } from "@x/chain-store/sqlite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { termKey } from "../../chain-store/src/keys.js";
import { POSTGRES_TO_FORMAT_1, sqliteToFormat1 } from "../../chain-store/test/old-formats.js";
import { hasPostgres, sql, startPostgres } from "../../chain-store/test/postgres-server.js";
import { whileReadOnly } from "../../chain-store/test/read-only.js";
import { startBriefing } from "../src/briefing/index.js";
import { createReasoner } from "../src/index.js";
import { openProject } from "../src/project/index.js";
import { temporaryFolder } from "./support.js";

const SECRET = "tr0ub4dor9x";
const URL_WITH_SECRET = `postgres://app:${SECRET}@db/shop`;
const idOf = (n) => `chainaaaaa${String.fromCharCode(97 + (n % 26), 97 + Math.floor(n / 26))}`;

/** As format 1 wrote them: with secrets in entries, terms, labels and cut-off excerpts, and with no `attempt`. */
async function fill(store, chains) {
  const thought = (number, text, more) => ({ type: "thought", number, text, branch: "main", ...more });
  const cutOff = { number: 4, text: `Use the replica at postgres://app:${SECRET}` };
  const cycle = { kind: "repeat", repeats: [1], message: `This adds nothing to thought 1: "${cutOff.text}…".` };
  const events = [
    thought(1, `Why is ${URL_WITH_SECRET} slow?`),
    thought(2, "Next I will disable the image resizer", { parents: [1], cycle }),
    thought(3, "That did not help", { parents: [2], deadEnd: true }),
    thought(4, `Use the replica at ${URL_WITH_SECRET}`, { parents: [3], branch: "replica" }),
    { type: "abandon", branch: "replica", proposal: cutOff, reason: "It lags", current: "main" },
  ];
  const entries = events.map((data, i) => ({ data, terms: { text: [[0, 3, 4].includes(i) ? SECRET : "plain"] } }));
  const label = { kind: "chain", status: "open", summary: { goal: events[0].text, thoughts: 4, next: [5] } };
  for (let n = 0; n < chains; n++) await store.append(idOf(n), { expectedVersion: 0, entries, label, at: 1_000 + n });
}

function open(file, options) {
  const store = openSqliteStore(file, options);
  onTestFinished(() => store.close());
  return store;
}

async function oldFile(chains) {
  const file = join(temporaryFolder(), "chains.db");
  const store = openSqliteStore(file);
  await fill(store, chains);
  await store.close();
  sqliteToFormat1(file);
  return file;
}

function tracesIn(file) {
  const bytes = readdirSync(dirname(file)).map((name) => readFileSync(join(dirname(file), name), "latin1"));
  return [SECRET, termKey(SECRET).slice(4)].filter((trace) => bytes.join().includes(trace));
}

async function expectWhole(store, chains) {
  const reasoner = createReasoner({ store });
  const { deadEnds } = await reasoner.deadEnds({ limit: 999 });
  expect(deadEnds.map(({ thought }) => thought).sort()).toEqual([
    ...Array(chains).fill("Next I will disable the image resizer"),
    ...Array(chains).fill("Use the replica at postgres://app:[REDACTED]@db/shop"),
  ]);
  expect((await reasoner.list()).chains[0]).toMatchObject({
    goal: "Why is postgres://app:[REDACTED]@db/shop slow?",
    updatedAt: new Date(999 + chains).toISOString(),
  });
  expect(await reasoner.think({ chainId: idOf(0), thought: "Profile it" })).toMatchObject({ thoughtNumber: 4 });
}

/** A process that opens the file when it is told to. */
function migrator() {
  const child = fork(new URL("migrator.ts", import.meta.url), { execArgv: ["-C", "@x/source", "--import", "tsx"] });
  onTestFinished(() => child.kill());
  return child;
}

test("a file is migrated once, keeps no old bytes, and records format 3", async () => {
  const file = await oldFile(3);
  expect(tracesIn(file)).toHaveLength(2);
  const store = open(file);
  await expectWhole(store, 3);
  expect([tracesIn(file), readFileSync(file).readUInt32BE(60)]).toEqual([[], 3]);
  const upgrade = vi.fn();
  await open(file).migrate({ kind: "chain", upgrade });
  expect(upgrade).not.toHaveBeenCalled();
});

test("a kill in the middle loses nothing, and several processes finish the work together", async () => {
  const [killed, ...others] = [migrator(), migrator(), migrator()];
  const file = await oldFile(120);
  killed.send({ file, dieAtChain: 75 });
  expect(await once(killed, "exit")).toEqual([null, "SIGKILL"]);
  await expect(startBriefing(open(file, { readOnly: true }))).rejects.toThrow(OldFormatError);

  const exits = others.map((child) => child.send({ file }) && once(child, "exit"));
  expect(await Promise.all(exits)).toEqual(others.map(() => [0, null]));
  expect(tracesIn(file)).toEqual([]);
  await expectWhole(open(file), 120);
});

test("a read-only store leaves an old file alone, and is briefed from once that is migrated", async () => {
  const file = await oldFile(1);
  const before = readFileSync(file);
  const reader = open(file, { readOnly: true });
  await expect(startBriefing(reader)).rejects.toThrow(/earlier release/);
  expect([readdirSync(dirname(file)), readFileSync(file).equals(before)]).toEqual([["chains.db"], true]);
  await reader.close();
  await createReasoner({ store: open(file) }).list();
  expect((await startBriefing(reader)).text).toContain("app:[REDACTED]@db");
});

test.skipIf(process.platform === "win32").each([
  ["in format 1", () => {}],
  ["whose tables alone are migrated", (store) => store.info("none")],
])("a file %s is read from a private copy while its disk is read-only", async (_, prepare) => {
  const data = join(temporaryFolder(), "coconut-data");
  const file = join(data, "chains.db");
  cpSync(await oldFile(60), file);
  const store = open(file);
  await prepare(store);
  await store.close();
  const before = readFileSync(file);
  const reasoner = createReasoner({ store });
  const next = { chainId: idOf(0), thought: "Profile it" };

  await whileReadOnly(data, async () => {
    await expect(reasoner.think(next)).rejects.toThrow("not writable");
    const replies = [await reasoner.list(), await reasoner.get(idOf(0)), await reasoner.deadEnds({ limit: 999 })];
    expect(replies[2].deadEnds).toHaveLength(120);
    expect(JSON.stringify(replies)).not.toContain(SECRET);
    expect([readdirSync(data), readFileSync(file).equals(before)]).toEqual([["chains.db"], true]);
  });

  expect(await reasoner.think(next)).toMatchObject({ thoughtNumber: 4 });
  expect((await reasoner.deadEnds({ limit: 999 })).deadEnds).toHaveLength(120);
  expect(tracesIn(file)).toEqual([]);
});

test("the records and exports beside an old file lose its secrets too", async () => {
  const project = temporaryFolder();
  const data = join(project, "coconut-data");
  cpSync(dirname(await oldFile(1)), data, { recursive: true });
  for (const extension of ["md", "json"])
    writeFileSync(join(data, `${idOf(0)}.${extension}`), `Use ${URL_WITH_SECRET}`);
  writeFileSync(join(data, `${idOf(0)}.mmd`), URL_WITH_SECRET.replaceAll(":", "#58;"));
  writeFileSync(join(data, `${idOf(0)}.html`), `{&quot;password&quot;: &quot;${SECRET}&quot;}`);
  const { store } = openProject(project);
  onTestFinished(() => store.close());
  await expectWhole(store, 1);
  expect(readFileSync(join(data, `${idOf(0)}.md`), "utf8")).toBe("Use postgres://app:[REDACTED]@db/shop");
  expect(tracesIn(join(data, "chains.db"))).toEqual([]);
});

test("branches whose names differ only in a secret stay apart", async () => {
  const file = join(temporaryFolder(), "chains.db");
  const writer = openSqliteStore(file);
  const [a, b] = [URL_WITH_SECRET, URL_WITH_SECRET.replace(SECRET, "c0rrecth0rse")];
  const thought = (number, branch, more) => ({ type: "thought", number, text: `Step ${number}`, branch, ...more });
  const events = [
    thought(1, "main"),
    thought(2, a, { parents: [1] }),
    thought(2, b, { parents: [1] }),
    { type: "abandon", branch: a, proposal: { number: 2, text: "Step 2" }, reason: "It lags", current: b },
    thought(3, "main", { parents: [1, 3], merges: { branch: b } }),
  ];
  const label = { kind: "chain", status: "open", summary: { goal: "Step 1" } };
  await writer.append(idOf(0), { expectedVersion: 0, entries: events.map((data) => ({ data })), label });
  await writer.close();
  sqliteToFormat1(file);
  const { branches } = await createReasoner({ store: open(file) }).get(idOf(0));
  expect(branches.map(({ branchId, status }) => [branchId, status])).toEqual([
    ["main", "open"],
    ["postgres://app:[REDACTED]@db/shop", "abandoned"],
    ["postgres://app:[REDACTED]@db/shop-2", "merged"],
  ]);
});

test("a damaged chain is masked too, and holds up no other", async () => {
  const file = join(temporaryFolder(), "chains.db");
  const writer = openSqliteStore(file);
  await fill(writer, 1);
  const data = { type: "thought", number: 2, text: URL_WITH_SECRET, branch: "main", parents: [7] };
  const label = { kind: "chain", status: "open", summary: { goal: URL_WITH_SECRET } };
  await writer.append("damagedchain", { expectedVersion: 0, entries: [{ data }], label, at: 1 });
  await writer.close();
  sqliteToFormat1(file);
  await expectWhole(open(file), 1);
  await expect(createReasoner({ store: open(file) }).get("damagedchain")).rejects.toThrow("damaged");
  expect(tracesIn(file)).toEqual([]);
});

describe.runIf(hasPostgres("the migration in PostgreSQL"))("in PostgreSQL", () => {
  test("replicas migrate a project together", async () => {
    const server = await startPostgres();
    const [old, ...replicas] = Array.from({ length: 4 }, () => openPostgres(server.url));
    onTestFinished(() => Promise.all([old, ...replicas].map(({ close }) => close())).then(server.stop));
    await fill(old.space("shop"), 60);
    await sql(server.url, POSTGRES_TO_FORMAT_1);
    await Promise.all(replicas.map(({ space }) => createReasoner({ store: space("shop") }).list()));
    const rows = await Promise.all(["logs", "entries"].map((name) => sql(server.url, `TABLE chain_store_${name}`)));
    expect(JSON.stringify(rows)).not.toContain(SECRET);
    expect(await sql(server.url, "TABLE chain_store_format")).toEqual([{ version: 3 }]);
    await expectWhole(replicas[0].space("shop"), 60);
  });
});
