import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createMemoryStore } from "@x/chain-store";
import { onTestFinished } from "vitest";
import { createReasoner, type ThoughtReply } from "../src/index.js";
import { openProject } from "../src/project/index.js";

/** A different thought for each number. */
export const step = (n) => `Migrate module_${n}.ts and fix its imports`;

/** Sends each text or input in turn, and gives the last reply. */
export async function thinkAll(reasoner, ...inputs) {
  let reply: ThoughtReply;
  for (const input of inputs) reply = await reasoner.think(typeof input === "string" ? { thought: input } : input);
  return reply;
}

/** Reasoners that share a store, as the processes of one machine do. */
export function processes(shared = {}) {
  const store = createMemoryStore();
  const alive = new Set();
  const clock = { now: Date.UTC(2026, 0, 15) };
  let count = 0;
  function start(options = {}) {
    const id = String(++count);
    alive.add(id);
    const writer = { id, isAlive: (other) => alive.has(other) };
    const reasoner = createReasoner({ store, writer, now: () => clock.now, ...shared, ...options });
    return { ...reasoner, exit: () => alive.delete(id) };
  }
  return { store, clock, start };
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "coconut-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function onDisk(folder, options = {}) {
  const { store, files } = openProject(folder);
  onTestFinished(() => store.close());
  const renderRecord = (chain) => `# ${chain.goal}\n\n${chain.conclusion.text}\n${chain.conclusion.objections}`;
  return createReasoner({ store, files, renderRecord, ...options });
}
