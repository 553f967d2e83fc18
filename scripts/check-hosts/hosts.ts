import { join } from "node:path";
import type { Turn } from "./model.js";

const KEY = "made-up-key";

export interface RealHost {
  package: string;
  version: string;
  /** The script that starts it, within its package. */
  program: string;
  /** The user's own config, in the home folder, before setup adds to it. */
  files(modelUrl: string): Record<string, string>;
  env(modelUrl: string): Record<string, string>;
  args(prompt: string): string[];
  shell(command: string): Turn;
  /** Calls that change `before` to `after` in a file. */
  edit(file: string, before: string, after: string): Turn[];
  /** What brings a compaction about: a context of this size, or a second run with these arguments. */
  compaction: { tokens: number } | { resume: string[] };
  /** A request that is not the agent's next step. */
  isAside(body: string): boolean;
  /** Calls that the host itself rejects, and what the guard then quotes. */
  rejected?(project: string): { turns: Turn[]; error: string };
}

const claudeEdit = (file_path: string, old_string: string, new_string: string) => ({
  tool: "Edit",
  input: { file_path, old_string, new_string },
});

const codexShell = (cmd: string) => ({ tool: "exec_command", input: { cmd, login: false } });

export const realHosts: Record<string, RealHost> = {
  "claude-code": {
    package: "@anthropic-ai/claude-code",
    version: "2.1.358",
    program: "cli-wrapper.cjs",
    files: () => ({}),
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
      CLAUDE_CODE_AUTO_COMPACT_WINDOW: "200000",
    }),
    args: (prompt) => ["-p", prompt, "--permission-mode", "acceptEdits", "--allowedTools", "Bash,Read,Edit"],
    shell: (command) => ({ tool: "Bash", input: { command } }),
    edit: (file, before, after) => [{ tool: "Read", input: { file_path: file } }, claudeEdit(file, before, after)],
    compaction: { tokens: 190_000 },
    isAside: (body) => !body.includes('"name":"Bash"') || /create a detailed summary/.test(body),
    rejected: (project) => ({
      turns: ["one", "two", "three", "four"].map((word) => claudeEdit(join(project, "settings.ini"), word, "x")),
      error: "String to replace not found",
    }),
  },
  codex: {
    package: "@openai/codex",
    version: "0.177.4",
    program: "bin/codex.js",
    files: (url) => ({
      ".codex/config.toml": `model = "scripted" # kept by setup
model_provider = "scripted"
model_auto_compact_token_limit = 50000
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features.plugins = false

[model_providers.scripted]
name = "scripted"
base_url = "${url}/v1"
wire_api = "responses"
requires_openai_auth = false
supports_websockets = false
`,
    }),
    env: () => ({}),
    // A person trusts hooks in /hooks. This is Codex's switch for runs with no person.
    args: (prompt) => ["exec", "--dangerously-bypass-hook-trust", "--sandbox", "workspace-write", prompt],
    shell: codexShell,
    edit: (file, before, after) => [codexShell(`sed -i 's/${before}/${after}/' "${file}"`)],
    compaction: { tokens: 60_000 },
    isAside: (body) => body.includes("CONTEXT CHECKPOINT COMPACTION"),
  },
  gemini: {
    package: "@google/gemini-cli",
    version: "0.72.0",
    program: "bundle/gemini.js",
    files: () => ({
      ".gemini/settings.json": `{
  // Kept by setup.
  "security": { "auth": { "selectedType": "gemini-api-key" } },
  "model": { "compressionThreshold": 0.005 },
  "privacy": { "usageStatisticsEnabled": false },
  "general": { "enableAutoUpdate": false, "enableAutoUpdateNotification": false }
}
`,
    }),
    env: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY, GEMINI_CLI_TRUST_WORKSPACE: "true" }),
    args: (prompt) => ["--model", "gemini-2.5-pro", "--yolo", "-p", prompt],
    shell: (command) => ({ tool: "run_shell_command", input: { command } }),
    edit: (file_path, old_string, new_string) => [
      { tool: "replace", input: { file_path, old_string, new_string, instruction: "Change the setting." } },
    ],
    // It compresses only what came before a prompt.
    compaction: { resume: ["--resume", "latest"] },
    isAside: (body) => !body.includes("functionDeclarations"),
  },
};
