import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createMemoryStore, StoreError } from "@x/chain-store";
import { describe, expect, it } from "vitest";
import { createReasoner } from "../src/index.js";
import { openProject, projectFiles } from "../src/project/index.js";
import { onDisk, step, temporaryFolder, thinkAll } from "./support.js";

const DONE = { thought: "Ship it", nextThoughtNeeded: false };

describe("a project folder", () => {
  it("must be absolute, exist, and have room for coconut-data", () => {
    const folder = temporaryFolder();
    expect(() => openProject("some/where")).toThrow(/projectPath: .*relative/);
    expect(() => openProject(join(folder, "missing"))).toThrow(/no existing folder/);
    writeFileSync(join(folder, "coconut-data"), "");
    expect(() => openProject(folder)).toThrow(/not writable/);
  });

  it("is left untouched by reading", async () => {
    const folder = temporaryFolder();
    const reasoner = createReasoner(openProject(folder, { create: false }));
    expect((await reasoner.list()).chains).toEqual([]);
    expect(await reasoner.forget("abcdefghjkmn")).toBe(false);
    expect(readdirSync(folder)).toEqual([]);
  });

  it("holds the chain and its decision record, git-ignored, until it is forgotten", async () => {
    const folder = temporaryFolder();
    const data = join(folder, "coconut-data");
    const { chainId, savedFiles } = await onDisk(folder).think({ thought: "Which queue?" });
    expect(savedFiles).toEqual([{ filePath: join(data, "chains.db"), type: "database" }]);
    expect(readFileSync(join(data, ".gitignore"), "utf8")).toBe("*\n");

    const restarted = onDisk(folder);
    expect((await restarted.think({ thought: step(2), chainId })).savedFiles).toBeUndefined();
    const record = (await restarted.think(DONE)).savedFiles.find(({ type }) => type === "markdown").filePath;
    expect(readFileSync(record, "utf8")).toMatch(/Which queue.*Ship it/s);

    await projectFiles(folder).write(chainId, "html", "An export");
    await restarted.forget(chainId);
    expect(readdirSync(data).filter((name) => name.includes(chainId))).toEqual([]);
  });

  it("has its record rewritten when an objection is settled", async () => {
    const reasoner = onDisk(temporaryFolder());
    const reply = await thinkAll(reasoner, step(1), { thought: step(2), branchId: "a" }, { ...DONE, branchId: "main" });
    const record = () => readFileSync(reply.savedFiles[1].filePath, "utf8");
    expect(record()).toContain("still open");
    await reasoner.branch({ action: "abandon", branchId: "a", reason: "Too slow" });
    expect(record()).not.toContain("still open");
  });

  it("never has a file written outside it", async () => {
    const folder = temporaryFolder();
    const files = projectFiles(folder);
    await expect(files.write("../escape", "md", "x")).rejects.toThrow(/chainId/);
    const outside = join(folder, "precious");
    writeFileSync(outside, "kept");
    mkdirSync(join(folder, "coconut-data"));
    symlinkSync(outside, join(folder, "coconut-data", "abcdefghjkmn.md"));
    await files.write("abcdefghjkmn", "md", "x");
    expect(readFileSync(outside, "utf8")).toBe("kept");
  });
});

describe("when things fail", () => {
  it("keeps a conclusion whose record cannot be written", async () => {
    const folder = temporaryFolder();
    const reasoner = onDisk(folder);
    const { chainId } = await reasoner.think({ thought: step(1) });
    mkdirSync(join(folder, "coconut-data", `${chainId}.md`));
    expect((await reasoner.think(DONE)).message).toMatch(/stored, but its decision record was not written/);
    expect((await onDisk(folder).get(chainId)).status).toBe("concluded");
  });

  it("keeps no trace of a failed append", async () => {
    const store = createMemoryStore();
    let isFull = false;
    const append = (...call) => (isFull ? Promise.reject(new StoreError("The disk is full.")) : store.append(...call));
    const reasoner = createReasoner({ store: { ...store, append } });
    await reasoner.think({ thought: step(1) });
    const call = { thought: step(2), thoughtNumber: 2, branchId: "a" };
    isFull = true;
    await expect(reasoner.think(call)).rejects.toThrow(/full/);
    isFull = false;
    expect((await reasoner.get()).branches).toHaveLength(1);
    expect(await reasoner.think(call)).toMatchObject({ hasCycle: false, thoughtHistoryLength: 2 });
  });

  it("says that a chain was deleted by another process", async () => {
    const folder = temporaryFolder();
    const reasoner = onDisk(folder);
    const { chainId } = await reasoner.think({ thought: step(1) });
    await onDisk(folder).forget(chainId);
    await expect(reasoner.think({ thought: step(2), chainId })).rejects.toThrow(/may have been deleted/);
  });

  it("goes on in a new chain, and says so, when coconut-data is deleted", async () => {
    const folder = temporaryFolder();
    const reasoner = onDisk(folder);
    await reasoner.think({ thought: step(1) });
    rmSync(join(folder, "coconut-data"), { recursive: true });
    const reply = await reasoner.think({ thought: step(2), thoughtNumber: 2 });
    expect(reply.message).toMatch(/was deleted/);
    expect(existsSync(join(folder, "coconut-data", ".gitignore"))).toBe(true);
    expect((await onDisk(folder).get(reply.chainId)).goal).toBe(step(2));
  });

  it("reports an event from a later release instead of skipping it", async () => {
    const store = createMemoryStore();
    const reasoner = createReasoner({ store });
    const { chainId } = await reasoner.think({ thought: step(1) });
    await store.append(chainId, {
      expectedVersion: 1,
      entries: [{ data: { type: "new" } }],
      label: await store.info(chainId),
    });
    await expect(reasoner.think({ thought: step(2) })).rejects.toThrow(/Upgrade/);
  });
});
