import { join } from "node:path";
import { called, type Host, started, TIMEOUT_SECONDS, text } from "./host.js";

function filesIn(folder: string) {
  return { hooks: join(folder, ".cursor", "hooks.json"), servers: join(folder, ".cursor", "mcp.json") };
}

export const cursor: Host = {
  name: "cursor",
  title: "Cursor",
  // Its prompt hook cannot reach the model.
  events: {
    sessionStart: started,
    preCompact: () => ({ type: "compacting" }),
    postToolUse: (payload) => called(payload, payload.tool_output),
    postToolUseFailure: (payload) => called(payload, payload.error_message, true),
  },
  origin: ({ conversation_id, session_id, workspace_roots: roots }) => ({
    session: text(conversation_id) || text(session_id),
    agent: "",
    // On Windows it spells a root as a URL's path.
    opened: Array.isArray(roots) ? text(roots[0]).replace(/^\/(?=[a-z]:)/i, "") : undefined,
  }),
  reply: (context) => ({ additional_context: context }),
  config: {
    userFiles: ({ home }) => filesIn(home),
    projectFiles: filesIn("."),
    entry: (command) => ({ command, timeout: TIMEOUT_SECONDS }),
    required: { version: 1 },
    serversKey: "mcpServers",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor expands it.
    serverArgs: ["--project-path=${workspaceFolder}"],
    powerShell: true,
    nextStep: "Restart Cursor.",
  },
};
