import { join } from "node:path";
import {
  additionalContext,
  called,
  callIn,
  type Host,
  isRecord,
  nestedEntry,
  type Payload,
  prompted,
  sessionOrigin,
  started,
  TIMEOUT_SECONDS,
} from "./host.js";

/** An edit's response holds the whole file, which is no part of the outcome. Copilot CLI reads the same settings. */
function outputOf({ tool_response: response, tool_result: result }: Payload): unknown {
  if (!isRecord(response)) return response ?? result;
  if ("structuredPatch" in response) return "";
  return "stdout" in response ? [response.stdout, response.stderr] : response;
}

export const claudeCode: Host = {
  name: "claude-code",
  title: "Claude Code",
  events: {
    SessionStart: started,
    UserPromptSubmit: prompted,
    PostToolUse: (payload) => called(payload, outputOf(payload)),
    PostToolUseFailure: (payload) => called(payload, payload.error, true),
    // A call that fails validation, as an edit whose text is not found does, shows up only here.
    PostToolBatch: ({ tool_calls: calls }) => ({
      type: "tools",
      calls: (Array.isArray(calls) ? calls : [])
        .filter((call) => isRecord(call) && JSON.stringify(call.tool_response ?? "").includes('"<tool_use_error>'))
        .map((call) => callIn(call, call.tool_response, true)),
    }),
  },
  origin: (payload, variables) => ({ ...sessionOrigin(payload), opened: variables.CLAUDE_PROJECT_DIR }),
  reply: additionalContext,
  config: {
    userFiles({ home, variables }) {
      const folder = variables.CLAUDE_CONFIG_DIR;
      return {
        hooks: join(folder || join(home, ".claude"), "settings.json"),
        servers: join(folder || home, ".claude.json"),
      };
    },
    projectFiles: { hooks: ".claude/settings.json", servers: ".mcp.json" },
    entry: nestedEntry(TIMEOUT_SECONDS),
    serversKey: "mcpServers",
    offSwitch: { in: "hooks", path: ["disableAllHooks"], value: true },
    nextStep: "Start a new Claude Code session.",
  },
};
