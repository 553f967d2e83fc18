import { type Fields, fieldsOf, text } from "../json.js";
import { called, commandHook, exited, type HookEvent, type Host, type Outcome, prompted, started } from "./host.js";

/** The last line of a shell's result, which is a success to Copilot whatever the command's exit code. */
const COMPLETED = /\n?<(?:shellId: (\S+) completed|exited) with exit code (-?\d+)>\s*$/;
const RUNNING = /<command [^<>]*shellId: ([\w-]+)[^<>]*>\s*$/;
const NOTIFIED = /\(shellId: (\S+)\) has (?:exited with exit code (-?\d+)|completed)/;

/** Its calls have no id, but every hook of one event is given the same time. */
const toolEvent = (payload: Fields, outcome: Outcome) =>
  called({ tool_use_id: payload.timestamp && `${payload.timestamp} ${payload.tool_name}`, ...payload }, outcome);

function afterTool(payload: Fields): HookEvent {
  const { text_result_for_llm, result_type } = fieldsOf(payload.tool_result);
  const result = text(text_result_for_llm);
  const input = fieldsOf(payload.tool_input);
  const [, task, code] = COMPLETED.exec(result) ?? [];
  const outcome = exited(result.replace(COMPLETED, ""), code, result_type === "failure");
  const running = RUNNING.exec(result)?.[1];
  if ("command" in input) return toolEvent(payload, running ? { unfinished: "background", task: running } : outcome);
  if (task && "shellId" in input) return { type: "tools", ended: [{ ...outcome, task }] };
  return toolEvent(payload, { output: result, failed: result_type === "failure" });
}

/** A reply here would start a turn of its own. */
function notified({ message }: Fields): HookEvent {
  const [, task, code = 0] = NOTIFIED.exec(text(message)) ?? [];
  return { type: "tools", ended: task ? [{ ...exited("", code), task }] : [], mute: true };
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
  eventName: (payload) => ("agentName" in payload ? "SubagentStart" : ""),
  // It runs the hooks in a project's .claude/ too. Claude Code always names its transcript.
  sent: (payload, variables) =>
    !("transcript_path" in payload) &&
    Boolean(variables.COPILOT_PROJECT_DIR || payload.timestamp || payload.tool_result || payload.source === "new"),
  origin: (payload, variables) => ({
    session: text(payload.parent_agent_id ?? payload.session_id ?? payload.sessionId),
    opened: variables.COPILOT_PROJECT_DIR,
  }),
  reply: (additionalContext) => ({ additionalContext }),
  userFiles: { hooks: ".copilot/hooks/coconut.json", servers: ".copilot/mcp-config.json" },
  movedBy: { variable: "COPILOT_HOME", folder: ".copilot/" },
  projectFiles: [{ hooks: ".github/copilot/settings.local.json", servers: ".github/mcp.json" }],
  entry: (command) => commandHook(command),
  required: { version: 1 },
  keepsKeys: true,
  powerShell: true,
  offSwitch: { in: "hooks", path: ["disableAllHooks"], value: true },
  nextStep: "Start a new Copilot CLI session.",
};
