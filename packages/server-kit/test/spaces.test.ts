import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { sqliteSpaces } from "../src/spaces.js";

const label = { kind: "note", status: "open", summary: null };

test("spaces stay apart and inside their folder, also when more are used than are kept open", async () => {
  const folder = mkdtempSync(join(tmpdir(), "spaces-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const spaces = await sqliteSpaces(folder, () => {});
  const stores = Array.from({ length: 70 }, (_, index) => spaces.space(`../${index}`));
  for (const [data, store] of stores.entries())
    await store.append("log", { expectedVersion: 0, entries: [{ data }], label });
  expect(await spaces.space("../0").read("log")).toMatchObject([{ data: 0 }]);
  await Promise.all([spaces.close(), ...stores.map((store) => store.close())]);
  expect(readdirSync(folder).filter((name) => /^space-[0-9a-f]{32}\.db$/.test(name))).toHaveLength(70);
});
