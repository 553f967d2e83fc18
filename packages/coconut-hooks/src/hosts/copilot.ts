import { join } from "node:path";
import type { HookEvent, Host, Outcome, Payload } from "./host.js";
import { called, commandHook, exited, fieldsOf, prompted, started, text } from "./shared.js";

/** The last line of a shell's result, which is a success to Copilot whatever the command's exit code. */
const COMPLETED = /\n?<(?:shellId: (\S+) completed|exited) with exit code (-?\d+)>\s*$/;
const RUNNING = /<command [^<>]*shellId: ([\w-]+)[^<>]*>\s*$/;

/** Its calls have no id, but every hook of one event is given the same time. */
const toolEvent = (payload: Payload, outcome: Outcome) =>
  called({ tool_use_id: payload.timestamp && `${payload.timestamp} ${payload.tool_name}`, ...payload }, outcome);

function afterTool(payload: Payload): HookEvent {
  const { text_result_for_llm, result_type } = fieldsOf(payload.tool_result);
  const result = text(text_result_for_llm);
  const input = fieldsOf(payload.tool_input);
  const [, task, code] = COMPLETED.exec(result) ?? [];
  const outcome = exited(result.replace(COMPLETED, ""), code, result_type === "failure");
  if ("command" in input) {
    const running = RUNNING.exec(result)?.[1];
    return toolEvent(payload, running ? { output: "", unfinished: "background", task: running } : outcome);
  }
  if (task && "shellId" in input) return { type: "tools", calls: [], ended: [{ ...outcome, task }] };
  return toolEvent(payload, { output: result, failed: result_type === "failure" });
}

/** A reply here would start a turn of its own. */
function notified({ message }: Payload): HookEvent {
  const [, task, code = 0] =
    /\(shellId: (\S+)\) has (?:exited with exit code (-?\d+)|completed)/.exec(text(message)) ?? [];
  return { type: "tools", calls: [], ended: task ? [{ ...exited("", code), task }] : [], mute: true };
}

export const copilot: Host = {
  name: "copilot",
  title: "Copilot CLI",
  events: {
    SessionStart: started,
    SubagentStart: started,
    UserPromptSubmit: prompted,
    PreCompact: () => ({ type: "compacting" }),
    PostToolUse: afterTool,
    PostToolUseFailure: (payload) => toolEvent(payload, { output: payload.error, failed: true }),
    Notification: notified,
  },
  eventName: (payload) => text(payload.hook_event_name) || ("agentName" in payload ? "SubagentStart" : ""),
  // It runs the hooks in a project's .claude/ too. Claude Code always names its transcript.
  sent: (payload, variables) =>
    !("transcript_path" in payload) &&
    Boolean(variables.COPILOT_PROJECT_DIR || payload.timestamp || payload.tool_result || payload.source === "new"),
  origin: (payload, variables) => ({
    session: text(payload.parent_agent_id ?? payload.session_id ?? payload.sessionId),
    agent: text(payload.agent_id),
    opened: variables.COPILOT_PROJECT_DIR,
  }),
  reply: (additionalContext) => ({ additionalContext }),
  config: {
    userFiles({ home, variables }) {
      const folder = variables.COPILOT_HOME || join(home, ".copilot");
      return { hooks: join(folder, "hooks", "coconut.json"), servers: join(folder, "mcp-config.json") };
    },
    projectFiles: (folder) => [
      {
        hooks: join(folder, ".github", "copilot", "settings.local.json"),
        servers: join(folder, ".github", "mcp.json"),
      },
    ],
    entry: (command) => commandHook(command),
    required: { version: 1 },
    serversKey: "mcpServers",
    keepsKeys: true,
    powerShell: true,
    offSwitch: { in: "hooks", path: ["disableAllHooks"], value: true },
    nextStep: "Start a new Copilot CLI session.",
  },
};
