import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createReasoner } from "@x/coconut-core";
import { openProject } from "@x/coconut-core/project";
import { onTestFinished } from "vitest";
import { answerHook, hostNamed } from "../src/index.js";
import { diagnose } from "../src/setup/index.js";

export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "coconut-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const SETTINGS = { loopWarnings: true, shared: false };

export const ERROR = "ValueError: the pool is exhausted";

export const thrice = (payload) => [payload, payload, payload];

const nested = (reply) => reply.hookSpecificOutput.additionalContext;
const start = (source = "startup") => ({ hook_event_name: "SessionStart", source });
const common = (session_id, cwd) => ({ session_id, cwd, transcript_path: join(cwd, "none.jsonl") });

let time = 0;
const copilotResult = (tool_name, tool_input, text_result_for_llm) => ({
  hook_event_name: "PostToolUse",
  tool_name,
  tool_input,
  tool_result: { result_type: "success", text_result_for_llm },
});

/** Payloads as each host documents them. `fail` is a shell call that fails, and `compact` the events around a compaction. */
export const fixtures = {
  "claude-code": {
    common,
    start,
    prompt: (prompt) => ({ hook_event_name: "UserPromptSubmit", prompt }),
    fail: (command, error = ERROR) => ({
      hook_event_name: "PostToolUseFailure",
      tool_name: "Bash",
      tool_input: { command },
      error: `Exit code 1\n${error}`,
    }),
    edit: (old_string, new_string) => ({
      hook_event_name: "PostToolUse",
      tool_name: "Edit",
      tool_input: { file_path: "db.py", old_string, new_string },
      tool_response: { filePath: "db.py", originalFile: "Error: this is the file's text", structuredPatch: [] },
    }),
    compact: [{ hook_event_name: "PreCompact", trigger: "auto" }, start("compact")],
    read: nested,
  },
  codex: {
    common,
    start,
    prompt: (prompt) => ({ hook_event_name: "UserPromptSubmit", prompt }),
    fail: (command) => ({
      hook_event_name: "PostToolUse",
      tool_name: "Bash",
      tool_input: { command },
      tool_response: `${ERROR}\n`,
    }),
    edit: (before, after) => ({
      hook_event_name: "PostToolUse",
      tool_name: "apply_patch",
      tool_input: { command: `*** Begin Patch\n*** Update File: db.py\n@@\n-${before}\n+${after}\n*** End Patch` },
      tool_response: "Success. Updated the following files:\nM db.py",
    }),
    compact: [{ hook_event_name: "PostCompact", trigger: "auto" }, start("compact")],
    read: nested,
  },
  gemini: {
    common,
    start,
    prompt: (prompt) => ({
      hook_event_name: "BeforeAgent",
      prompt: `<hook_context>Moving a queue to a worker</hook_context>\n\n${prompt}`,
    }),
    fail: (command) => ({
      hook_event_name: "AfterTool",
      tool_name: "run_shell_command",
      tool_input: { command },
      tool_response: { llmContent: `<untrusted_context>\nOutput: ${ERROR}\nExit Code: 1\n</untrusted_context>` },
    }),
    edit: (old_string, new_string) => ({
      hook_event_name: "AfterTool",
      tool_name: "replace",
      tool_input: { file_path: "db.py", old_string, new_string },
      tool_response: { llmContent: "Successfully modified file: db.py" },
    }),
    compact: [
      { hook_event_name: "PreCompress", trigger: "auto" },
      { hook_event_name: "AfterTool", tool_name: "read_file", tool_input: { file_path: "a" } },
    ],
    read: nested,
  },
  cursor: {
    common: (conversation_id, root) => ({ conversation_id, workspace_roots: [root] }),
    start: () => ({ hook_event_name: "sessionStart" }),
    prompt: (prompt) => ({ hook_event_name: "beforeSubmitPrompt", prompt }),
    fail: (command) => ({
      hook_event_name: "postToolUseFailure",
      tool_name: "Shell",
      tool_input: { command },
      error_message: `starting\n${ERROR}`,
    }),
    edit: (old_string, new_string) => ({
      hook_event_name: "afterFileEdit",
      file_path: "db.py",
      edits: [{ old_string, new_string }],
    }),
    compact: [
      { hook_event_name: "preCompact", trigger: "auto" },
      { hook_event_name: "postToolUseFailure", tool_name: "Read", error_message: "No such file" },
    ],
    read: (reply) => reply.additional_context,
  },
  copilot: {
    common: (session_id, cwd) => ({ session_id, cwd, timestamp: new Date(++time).toISOString() }),
    start: () => start("new"),
    prompt: (prompt) => ({ hook_event_name: "UserPromptSubmit", prompt }),
    result: copilotResult,
    fail: (command) => copilotResult("Bash", { command }, `${ERROR}\n<shellId: 0 completed with exit code 1>`),
    edit: (old_str, new_str) =>
      copilotResult("Edit", { path: "db.py", old_str, new_str }, "File db.py updated with changes."),
    compact: [{ hook_event_name: "PreCompact", trigger: "auto" }, { hook_event_name: "PostToolUse" }],
    read: (reply) => reply.additionalContext,
  },
};

/** A scratch home and repository, and a host's hook in them. */
export function world(host = "claude-code") {
  const [home, project] = [tempFolder(), tempFolder()];
  const env = { HOME: home, PATH: process.env.PATH };
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], {
      cwd: project,
      env,
      stdio: "pipe",
    });
  git("init");

  const records = join(home, ".local/state/coconut/sessions");
  const environment = { variables: {}, home, cwd: project, platform: process.platform, records };

  async function feed(input, { settings = {}, variables = {}, as = host } = {}) {
    const reply = await answerHook(hostNamed(as), input, { ...SETTINGS, ...settings }, { ...environment, variables });
    return reply && fixtures[host].read(JSON.parse(reply));
  }
  const send = (payload, { session = "s1", cwd = project, ...options } = {}) =>
    feed(JSON.stringify({ ...fixtures[host].common(session, cwd), ...payload }), options);

  const recordFiles = () => (existsSync(records) ? readdirSync(records).map((name) => join(records, name)) : []);
  return {
    ...fixtures[host],
    ...{ home, project, env, environment, git, feed, send, records, recordFiles },
    recorded: () =>
      recordFiles()
        .map((file) => readFileSync(file, "utf8"))
        .join(""),
    async sendAll(payloads, options) {
      const replies = [];
      for (const payload of payloads) replies.push(await send(payload, options));
      return replies;
    },
    async deadEnds(...thoughts) {
      const { store } = openProject(project);
      const reasoner = createReasoner({ store });
      for (const thought of thoughts) await reasoner.think({ thought, thoughtNumber: 1, deadEnd: true });
      await store.close();
    },
    async doctor(cwd = project) {
      const findings = await diagnose(
        [hostNamed(host)],
        { server: [], settingsIn: () => SETTINGS },
        { ...environment, cwd },
      );
      return findings.map(({ text, fault }) => `${fault ? "PROBLEM: " : ""}${text}`).join("\n");
    },
  };
}
