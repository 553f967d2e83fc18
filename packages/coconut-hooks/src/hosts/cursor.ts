import { type Fields, fieldsIn, fieldsOf, itemsOf, text } from "../json.js";
import { called, exited, type HookEvent, type Host, NO_CALLS, prompted, started, TIMEOUT_SECONDS } from "./host.js";

function afterTool(payload: Fields): HookEvent {
  // It hides the range that was read, so paging through a file would look like a loop.
  if (payload.tool_name === "Read") return NO_CALLS;
  // Every edit is reported as a write of the whole file. What changed comes with afterFileEdit.
  const { content, ...input } = fieldsOf(payload.tool_input);
  if (payload.tool_name === "Write") return called(payload, { input: { ...input, saved: content } });
  const { output = payload.tool_output, exitCode } = fieldsIn(payload.tool_output);
  return called(payload, payload.tool_name === "Shell" ? exited(output, exitCode) : { output: payload.tool_output });
}

export const cursor: Host = {
  name: "cursor",
  title: "Cursor",
  events: {
    sessionStart: started,
    subagentStart: started,
    beforeSubmitPrompt: prompted,
    preCompact: () => ({ type: "compacting" }),
    postToolUse: afterTool,
    postToolUseFailure: (payload) =>
      payload.failure_type === "permission_denied"
        ? NO_CALLS
        : called(payload, { output: payload.error_message, failed: true }),
    afterFileEdit: ({ file_path, edits }) => ({
      type: "tools",
      calls: itemsOf(edits).map((edit) => ({ tool: "Edit", input: { file_path, ...fieldsOf(edit) } })),
      mute: true,
    }),
  },
  sent: (payload) => "conversation_id" in payload,
  origin: ({ conversation_id, session_id, subagent_id, workspace_roots }) => ({
    session: text(conversation_id) || text(session_id),
    agent: text(subagent_id),
    // On Windows it spells a root as a URL's path.
    opened: text(itemsOf(workspace_roots)[0]).replace(/^\/(?=[a-z]:)/i, ""),
  }),
  reply: (context) => ({ additional_context: context }),
  userFiles: { hooks: ".cursor/hooks.json", servers: ".cursor/mcp.json" },
  entry: (command) => ({ command, timeout: TIMEOUT_SECONDS }),
  required: { version: 1 },
  // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor expands it.
  serverArgs: ["--project-path=${workspaceFolder}"],
  powerShell: true,
  nextStep: "Restart Cursor.",
};
