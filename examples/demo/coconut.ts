import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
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

/** Runs the hook as Claude Code does, and gives what the agent would be told. */
function hook({ project, env }: Scratch, event: object): string {
  const args = [builtServer("coconut-server"), "hook", "claude-code", "--project-path", project];
  const input = JSON.stringify({ ...event, cwd: project });
  const reply = execFileSync(process.execPath, args, { input, env, encoding: "utf8" });
  return reply && JSON.parse(reply).hookSpecificOutput.additionalContext;
}

const briefing = (scratch: Scratch): string =>
  hook(scratch, { hook_event_name: "SessionStart", source: "startup", session_id: "next" });

/** Really runs a failing and a working command, and reports each to the hook as Claude Code would. */
function showLesson(scratch: Scratch): void {
  const { project } = scratch;
  mkdirSync(join(project, "lib"));
  writeFileSync(join(project, "lib", "cart.js"), "exports.total = 3;");
  writeFileSync(join(project, "check.js"), 'if (require("cart").total === 3) console.log("1 passed");');
  section("Lessons: a scripted agent's first session, which the hooks only watch");
  for (const env of [{}, { NODE_PATH: "lib" }]) {
    const command = `${env.NODE_PATH ? "NODE_PATH=lib " : ""}node check.js`;
    const { status, stdout, stderr } = spawnSync(process.execPath, ["check.js"], {
      cwd: project,
      env,
      encoding: "utf8",
    });
    say(`$ ${command}\n  ${/^Error.*/m.exec(stderr)?.[0] ?? stdout.trim()}`);
    const result = status
      ? { hook_event_name: "PostToolUseFailure", error: stderr }
      : { hook_event_name: "PostToolUse", tool_response: { stdout } };
    hook(scratch, { ...result, session_id: "first", tool_name: "Bash", tool_input: { command } });
  }
  section("What the next session is told when it starts, with no model involved");
  say(briefing(scratch));
}

export async function showCoconut(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "coconut-demo-"));
  const scratch = { project: join(home, "shop"), env: { HOME: home, USERPROFILE: home, LOCALAPPDATA: home } };
  try {
    mkdirSync(scratch.project);
    showLesson(scratch);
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
