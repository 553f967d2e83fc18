import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ThoughtInput, ThoughtReply } from "@x/coconut-core";
import { connectStdio } from "@x/server-kit/client";
import { builtServer, say, section } from "./servers.js";

/** A throwaway project and home, so that the demo leaves nothing behind. */
interface Scratch {
  project: string;
  env: Record<string, string>;
}

/** One run of the server. Prints each thought, and whatever the server has to say about it. */
async function session({ project, env }: Scratch, thoughts: ThoughtInput[]): Promise<void> {
  const server = await connectStdio({ script: builtServer("coconut-server"), args: ["--project-path", project], env });
  try {
    for (const input of thoughts) {
      const reply = await server.json<ThoughtReply>("CoConuT", input);
      say(`${reply.thoughtNumber}. ${input.thought}${input.deadEnd ? "  [deadEnd]" : ""}`);
      const remarks = [
        ...(reply.falseClaims ?? []).map(({ claim, actual }) => `False claim: ${claim} (it is ${actual})`),
        ...(reply.recalled ?? []).map(({ thought, date }) => `Dead end from ${date}: "${thought}"`),
        ...(reply.cycle ? [`${reply.action}: ${reply.message}`] : []),
      ];
      for (const remark of remarks) say(`   <- ${remark}`);
    }
  } finally {
    await server.close();
  }
}

/** Runs the hook as Claude Code does when a session starts, and gives what the agent would be told. */
function briefing({ project, env }: Scratch): string {
  const event = { hook_event_name: "SessionStart", source: "startup", session_id: "demo", cwd: project };
  const hook = [builtServer("coconut-server"), "hook", "claude-code", "--project-path", project];
  const reply = execFileSync(process.execPath, hook, { input: JSON.stringify(event), env, encoding: "utf8" });
  return JSON.parse(reply).hookSpecificOutput.additionalContext;
}

export async function showCoconut(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "coconut-demo-"));
  const scratch = { project: join(home, "shop"), env: { HOME: home, USERPROFILE: home, LOCALAPPDATA: home } };
  try {
    mkdirSync(scratch.project);
    section("CoConuT: scripted thoughts, and the server's real replies");
    await session(scratch, [
      { thought: "Checkout takes 4 s since the deploy. Why?", totalThoughts: 6 },
      { thought: "Raising the connection pool size to 50 did not help.", deadEnd: true },
      { thought: "A cart runs 17 queries of 23 ms, and 17 * 23 = 381, so they are not the whole story." },
      { thought: "Maybe the cache is stale, so let me check the cache settings." },
      { thought: "Let me check the cache settings, maybe the cache is stale." },
    ]);
    section("The context is lost. When the next session starts, a hook briefs the agent unasked");
    say(briefing(scratch));
    section("If it tries the same thing anyway, in other words");
    await session(scratch, [{ thought: "Let's enlarge the connection pool.", thoughtNumber: 1 }]);
  } finally {
    rmSync(home, { recursive: true });
  }
}
