import { createReasoner } from "@x/coconut-core";
import { renderReply } from "@x/coconut-viewer";
import { renderAs } from "./formats.js";

/** Runs a chain in memory, so that V8 has compiled the engine and its patterns when the first real thought comes. */
export async function warmUp(): Promise<void> {
  const reasoner = createReasoner();
  const failed = "Raising the pool size from 2 * 5 = 10 to 50 did not help.";
  const { chainId } = await reasoner.think({ thought: failed, deadEnd: true });
  const reply = await reasoner.think({ thought: "Let's try a larger pool.", nextThoughtNeeded: false });
  renderReply(reply, failed, "json");
  await renderAs(await reasoner.get(chainId), "markdown");
}
