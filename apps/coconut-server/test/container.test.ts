import { readdirSync } from "node:fs";
import { createMemoryStore } from "@x/chain-store";
import { expect, test, vi } from "vitest";
import { configSchema } from "../src/config.js";
import { compose, composeService, STORES } from "../src/container.js";
import { tempFolder } from "./support.js";

test("the tools write to whichever store the container holds", async () => {
  const [projectPath, store] = [tempFolder(), createMemoryStore()];
  const app = compose(configSchema.parse({ projectPath })).register(STORES, {
    useValue: { inFolder: async () => ({ store }) },
  });
  const service = composeService({ name: "test", version: "0" }, app);
  const dependencies = service.connect({ peer: { onRootsChanged: vi.fn() } });
  const { content } = await service.tools[0].call({ thought: "Why is login slow?" }, dependencies, {});
  expect(await store.read(JSON.parse(content[0].text).chainId)).toHaveLength(1);
  expect(readdirSync(projectPath)).toEqual([]);
});
