import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openSqliteStore } from "@x/chain-store/sqlite";
import { describe, expect, it, onTestFinished } from "vitest";
import { sqliteToFormat1 } from "../../chain-store/test/old-formats.js";
import { promptBriefing, startBriefing } from "../src/briefing/index.js";
import { createReasoner } from "../src/index.js";
import { projectFiles } from "../src/project/index.js";
import { onDisk, temporaryFolder, thinkAll } from "./support.js";

const PASSWORD = "hunter2Xq81zz";
const url = (password = PASSWORD) => `postgres://app:${password}@db.example/shop`;

function filesHolding(folder, text) {
  const data = join(folder, "coconut-data");
  return readdirSync(data).filter((name) => readFileSync(join(data, name)).includes(text));
}

describe("a secret", () => {
  it("is masked in every field before it is stored", async () => {
    const folder = temporaryFolder();
    const reasoner = onDisk(folder);
    await thinkAll(
      reasoner,
      { thought: `Connect to ${url()}`, problemStatus: url() },
      { thought: "Which database?", inputType: "options", options: [url(), "none"] },
      { thought: "They chose", answer: url(), branchId: url() },
    );
    await reasoner.branch({ action: "abandon", branchId: url(), reason: `${url()} refuses us` });
    await reasoner.think({ thought: "Another?", inputType: "text" }, { ask: async () => url() });
    await reasoner.think({ thought: `Use ${url()}`, nextThoughtNeeded: false });
    expect(filesHolding(folder, "db.example")).not.toEqual([]);
    expect(filesHolding(folder, PASSWORD)).toEqual([]);
  });

  it("does not hide a resend, and another secret is no resend or loop", async () => {
    const reasoner = createReasoner();
    const { chainId } = await reasoner.think({ thought: "The login fails" });
    const send = (password) => reasoner.think({ chainId, thoughtNumber: 2, thought: `Log in to ${url(password)}` });
    await send();
    await send();
    expect((await reasoner.get()).thoughts).toHaveLength(2);
    expect([(await send("other9Secret")).hasCycle, (await send("third7Secret")).hasCycle]).toEqual([false, false]);
    expect((await reasoner.get()).thoughts).toHaveLength(4);
  });

  it("that an earlier release stored reaches no reply, export or briefing", async () => {
    const file = join(temporaryFolder(), "chains.db");
    const store = openSqliteStore(file);
    onTestFinished(() => store.close());
    const chainId = "abcdefghjkmn";
    const texts = [`Checkout hangs on ${url()}`, `Restarting ${url()} did not help`, `Checkout moves off ${url()}`];
    const entries = texts.map((text, at) => ({
      data: {
        type: "thought",
        text,
        number: at + 1,
        branch: "main",
        parents: at ? [at] : [],
        deadEnd: at === 1,
        concludes: at === 2,
      },
    }));
    const summary = { goal: texts[0], thoughts: 3, next: [4] };
    await store.append(chainId, {
      expectedVersion: 0,
      entries,
      label: { kind: "chain", status: "concluded", summary },
    });
    await store.close();
    sqliteToFormat1(file);
    const reasoner = createReasoner({ store });
    const reads = [
      () => reasoner.get(),
      () => reasoner.resume(),
      () => reasoner.list(),
      () => reasoner.search({ query: "checkout" }),
      () => reasoner.deadEnds(),
      () => reasoner.decisions(),
      () => startBriefing(store),
      () => promptBriefing(store, "Checkout hangs"),
    ];
    for (const read of reads) expect(JSON.stringify(await read())).toMatch(/^(?!.*hunter2).*db\.example/);
    await reasoner.think({ chainId, thoughtNumber: 3, thought: texts[2], nextThoughtNeeded: false });
    expect((await reasoner.get(chainId)).thoughts).toHaveLength(3);
  });
});

describe("a deleted chain", () => {
  it("leaves no record, though another process was concluding it", async () => {
    const folder = temporaryFolder();
    const renderRecord = async ({ chainId, goal }) => {
      await onDisk(folder).forget(chainId);
      return goal;
    };
    const reply = await onDisk(folder, { renderRecord }).think({
      thought: "Sell the zebras",
      nextThoughtNeeded: false,
    });
    expect(reply.message).toContain("deleted");
    expect(filesHolding(folder, "zebras")).toEqual([]);
  });

  it("is not quoted in the export of a chain that was reminded of it", async () => {
    const folder = temporaryFolder();
    const reasoner = onDisk(folder);
    const old = await reasoner.think({ thought: "Upgrading webpack upset the zebras", deadEnd: true });
    const { chainId } = await reasoner.think({
      thought: "Upgrade webpack",
      thoughtNumber: 1,
      nextThoughtNeeded: false,
    });
    await projectFiles(folder).write(chainId, "json", JSON.stringify(await reasoner.get(chainId)));
    expect(filesHolding(folder, "zebras")).toContain(`${chainId}.json`);
    await reasoner.forget(old.chainId);
    expect(filesHolding(folder, "zebras")).toEqual([]);
    expect(filesHolding(folder, "Upgrade webpack")).toContain(`${chainId}.md`);
  });
});
