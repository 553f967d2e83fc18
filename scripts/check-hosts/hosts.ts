import type { Turn } from "./model.js";

const KEY = "made-up-key";

export interface RealHost {
  package: string;
  version: string;
  /** The script that starts it, within its package. */
  program: string;
  /** The user's own config, in the home folder, before setup adds to it. */
  files(modelUrl: string, project: string): Record<string, string>;
  env(modelUrl: string): Record<string, string>;
  args(prompt: string): string[];
  shell(command: string): Turn;
  /** Calls that change `before` to `after` in a file. */
  edit(file: string, before: string, after: string): Turn[];
  /** What brings a compaction about: a context of this size, or a second run with these arguments. */
  compaction: { tokens: number } | { resume: string[] };
  /** A request that is not the agent's next step. */
  isAside(body: string): boolean;
  /** What the guard quotes when edits do not find their text. */
  editError: string;
  /** Runs a command in the background. */
  background?(command: string): Turn;
  subagent?(prompt: string): Turn;
  /** It gives a server no provider key, however it is asked. */
  keepsKeys?: boolean;
}

/** Most of Codex's models call its tools from a script. */
const codexCall = (tool: string, input: unknown) => ({
  tool: "exec",
  input: `text(await tools.${tool}(${JSON.stringify(input)}))`,
});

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
    args: (prompt) => ["-p", prompt, "--permission-mode", "acceptEdits", "--allowedTools", "Bash,Read,Edit,Agent"],
    shell: (command) => ({ tool: "Bash", input: { command } }),
    edit: (file, before, after) => [
      { tool: "Read", input: { file_path: file } },
      { tool: "Edit", input: { file_path: file, old_string: before, new_string: after } },
    ],
    compaction: { tokens: 190_000 },
    isAside: (body) => !body.includes('"name":"Bash"') || /create a detailed summary/.test(body),
    editError: "String to replace not found",
    background: (command) => ({ tool: "Bash", input: { command, run_in_background: true } }),
    subagent: (prompt) => ({ tool: "Agent", input: { description: "Look", prompt, subagent_type: "general-purpose" } }),
  },
  codex: {
    package: "@openai/codex",
    version: "0.177.4",
    program: "bin/codex.js",
    files: (url, project) => ({
      ".codex/config.toml": `model = "gpt-6-sol" # kept by setup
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

[projects."${project}"]
trust_level = "trusted"
`,
    }),
    env: () => ({}),
    // A person trusts hooks in /hooks. This is Codex's switch for runs with no person.
    args: (prompt) => ["exec", "--dangerously-bypass-hook-trust", "--sandbox", "workspace-write", prompt],
    shell: (cmd) => codexCall("exec_command", { cmd, login: false }),
    edit: (file, before, after) => [
      codexCall("apply_patch", `*** Begin Patch\n*** Update File: ${file}\n@@\n-${before}\n+${after}\n*** End Patch`),
    ],
    editError: "apply_patch verification failed",
    background: (cmd) => codexCall("exec_command", { cmd, login: false, yield_time_ms: 250 }),
    subagent: (message) => ({
      namespace: "collaboration",
      tool: "spawn_agent",
      input: { task_name: "look", message, fork_turns: "none" },
    }),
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
    editError: "Could not find an exact match",
  },
  copilot: {
    package: "@github/copilot",
    version: "1.0.102",
    program: "npm-loader.js",
    files: (_, project) => ({ ".copilot/config.json": JSON.stringify({ trustedFolders: [project] }) }),
    env: (url) => ({
      COPILOT_OFFLINE: "true",
      COPILOT_MODEL: "scripted",
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: KEY,
      COPILOT_PROVIDER_MAX_PROMPT_TOKENS: "128000",
    }),
    args: (prompt) => ["-p", prompt, "--allow-all-tools"],
    shell: (command) => ({ tool: "bash", input: { command, description: "Run" } }),
    edit: (path, old_str, new_str) => [{ tool: "edit", input: { path, old_str, new_str } }],
    compaction: { tokens: 125_000 },
    isAside: (body) => /summar/i.test(JSON.parse(body).messages.at(-1).content) && body.includes("<overview>"),
    editError: "No match found",
    keepsKeys: true,
    background: (command) => ({ tool: "bash", input: { command, description: "Run", mode: "async" } }),
    subagent: (prompt) => ({
      tool: "task",
      input: { name: "look", description: "Look", prompt, agent_type: "general-purpose", mode: "sync" },
    }),
  },
};
