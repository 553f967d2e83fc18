import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createReasoner, type Reasoner } from "@x/coconut-core";
import { onTestFinished } from "vitest";
import { serveLiveView } from "../src/live/index.js";

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "coconut-viewer-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function serve(reasoner: Reasoner = createReasoner(), more = {}) {
  const live = await serveLiveView({ reasoner, name: "shop", ...more });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= live.close());
  onTestFinished(close);
  return { reasoner, url: live.url, close };
}

/** Starts a chain with a dead end in it. */
export async function fail(reasoner: Reasoner, thought: string) {
  const { chainId } = await reasoner.think({ thought: "Why is checkout slow?", thoughtNumber: 1 });
  await reasoner.think({ chainId, thought, deadEnd: true });
  return (await reasoner.deadEnds()).deadEnds.find((deadEnd) => deadEnd.chainId === chainId);
}
