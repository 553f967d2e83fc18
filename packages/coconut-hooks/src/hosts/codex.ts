import { join } from "node:path";
import {
  additionalContext,
  called,
  type Host,
  nestedEntry,
  prompted,
  sessionOrigin,
  started,
  TIMEOUT_SECONDS,
} from "./host.js";

const filesIn = (folder: string) => ({ hooks: join(folder, "hooks.json"), servers: join(folder, "config.toml") });

export const codex: Host = {
  name: "codex",
  title: "Codex",
  events: {
    SessionStart: started,
    UserPromptSubmit: prompted,
    // It sends no exit code and no flag.
    PostToolUse: (payload) => called(payload, payload.tool_response),
  },
  origin: sessionOrigin,
  reply: additionalContext,
  config: {
    userFiles: ({ home, variables }) => filesIn(variables.CODEX_HOME || join(home, ".codex")),
    projectFiles: filesIn(".codex"),
    entry: nestedEntry(TIMEOUT_SECONDS),
    serversKey: "mcp_servers",
    offSwitch: { in: "servers", path: ["features", "hooks"], value: false },
    nextStep: "Start Codex and trust the hooks in /hooks: it skips them until you do.",
  },
};
