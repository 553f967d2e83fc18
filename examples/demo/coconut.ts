import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ThoughtInput, ThoughtReply } from "@x/coconut-core";
import { connectStdio } from "@x/server-kit/client";
import { builtServer } from "./servers.js";

/** One run of the server. Prints each thought, and whatever the server has to say about it. */
async function session(project: string, thoughts: ThoughtInput[]): Promise<void> {
  const server = await connectStdio({ script: builtServer("coconut-server"), args: ["--project-path", project] });
  try {
    for (const input of thoughts) {
      const reply = await server.json<ThoughtReply>("CoConuT", input);
      console.log(`  ${reply.thoughtNumber}. ${input.thought}${input.deadEnd ? "  [deadEnd]" : ""}`);
      const remarks = [
        ...(reply.falseClaims ?? []).map(({ claim, actual }) => `False claim: ${claim} (it is ${actual})`),
        ...(reply.recalled ?? []).map(({ thought, date }) => `Dead end from ${date}: "${thought}"`),
        ...(reply.message ? [`${reply.action ?? "Note"}: ${reply.message}`] : []),
      ];
      for (const remark of remarks) console.log(`     <- ${remark}`);
    }
  } finally {
    await server.close();
  }
}

export async function showCoconut(): Promise<void> {
  const project = mkdtempSync(join(tmpdir(), "coconut-demo-"));
  try {
    console.log("\nCoConuT: scripted thoughts, and the server's real replies\n");
    await session(project, [
      { thought: "Checkout takes 4 s since the deploy. Why?", totalThoughts: 6 },
      { thought: "Raising the connection pool size to 50 did not help.", deadEnd: true },
      { thought: "A cart runs 17 queries of 23 ms, and 17 * 23 = 381, so they are not the whole story." },
      { thought: "Maybe the cache is stale, so let me check the cache settings." },
      { thought: "Let me check the cache settings, maybe the cache is stale." },
    ]);
    console.log("\n  The server restarts, and an agent with no memory begins again:\n");
    await session(project, [{ thought: "Let's enlarge the connection pool.", thoughtNumber: 1 }]);
  } finally {
    rmSync(project, { recursive: true });
  }
}
