import { join } from "node:path";
import type { Environment } from "../environment.js";
import { readTail } from "../hooks/files.js";
import type { HookEvent, Host, Outcome, Payload } from "./host.js";
import {
  additionalContext,
  called,
  callIn,
  commandHook,
  exited,
  fieldsOf,
  itemsOf,
  NO_CALLS,
  prompted,
  sessionOrigin,
  started,
  text,
} from "./shared.js";

/** As much of a background command's output as Claude Code gives of any other's. */
const OUTPUT_BYTES = 30_000;

function outcomeOf({ tool_response, tool_use_id }: Payload): Outcome {
  const response = fieldsOf(tool_response);
  // An edit's response holds the whole file, which is no part of the outcome.
  if ("structuredPatch" in response) return { output: "" };
  if (response.backgroundTaskId) {
    return { output: "", unfinished: response.timedOutAfterMs ? "timeout" : "background", task: text(tool_use_id) };
  }
  if (!("stdout" in response)) return { output: tool_response };
  // It passes some other exit codes as a success too, such as grep's for no match, and then explains them.
  return exited([response.stdout, response.stderr], response.returnCodeInterpretation ? undefined : 0);
}

function afterTool(payload: Payload): HookEvent {
  const { interrupted, originalFile } = fieldsOf(payload.tool_response);
  if (interrupted === true) return NO_CALLS;
  const { file_path, content } = fieldsOf(payload.tool_input);
  // Given as an edit, a write that puts a file back can be seen to undo another.
  const isRewrite = typeof originalFile === "string" && typeof content === "string";
  const tool_input = isRewrite ? { file_path, old_string: originalFile, new_string: content } : payload.tool_input;
  return called({ ...payload, tool_input }, outcomeOf(payload));
}

/** The end of a background task arrives as if the user had typed it. One that was stopped has no outcome. */
function tasksEnded(prompt: string): HookEvent {
  const ended = prompt.split("</task-notification>").flatMap((notice) => {
    const field = (name: string) => new RegExp(`<${name}>([^<]*)</${name}>`).exec(notice)?.[1] ?? "";
    const [status, file] = [field("status"), field("output-file")];
    if (status !== "completed" && status !== "failed") return [];
    const output = file.endsWith(".output") ? readTail(file, OUTPUT_BYTES) : "";
    const code = /exit code (\d+)\W*$/.exec(field("summary"))?.[1];
    return { ...exited(output, code, status === "failed"), task: field("tool-use-id") };
  });
  return { type: "tools", calls: [], ended };
}

/** A call that fails validation, as an edit whose text is not found does, shows up only in its batch. */
function refusedCalls({ tool_calls, cwd }: Payload): HookEvent | undefined {
  const calls = itemsOf(tool_calls)
    .map(fieldsOf)
    .filter((call) => JSON.stringify(call.tool_response ?? "").includes('"<tool_use_error>'))
    .map((call) => callIn({ cwd, ...call }, { output: call.tool_response, failed: true }));
  return calls.length > 0 ? { type: "tools", calls } : undefined;
}

const stateFile = ({ home, variables }: Environment) => join(variables.CLAUDE_CONFIG_DIR || home, ".claude.json");

export const claudeCode: Host = {
  name: "claude-code",
  title: "Claude Code",
  events: {
    SessionStart: started,
    SubagentStart: started,
    UserPromptSubmit: (payload) =>
      /^\s*<task-notification>/.test(text(payload.prompt)) ? tasksEnded(text(payload.prompt)) : prompted(payload),
    PostToolUse: afterTool,
    PostToolUseFailure: (payload) =>
      called(payload, exited(payload.error, /^Exit code (\d+)/.exec(text(payload.error))?.[1], true)),
    PostToolBatch: refusedCalls,
  },
  origin: (payload, variables) => ({ ...sessionOrigin(payload), opened: variables.CLAUDE_PROJECT_DIR }),
  reply: additionalContext,
  config: {
    userFiles: (environment) => ({
      hooks: join(environment.variables.CLAUDE_CONFIG_DIR || join(environment.home, ".claude"), "settings.json"),
      servers: stateFile(environment),
    }),
    projectFiles: (folder, environment) => [
      {
        hooks: join(folder, ".claude", "settings.local.json"),
        servers: stateFile(environment),
        serversAt: ["projects", environment.platform === "win32" ? folder.replaceAll("\\", "/") : folder, "mcpServers"],
      },
      { hooks: join(folder, ".claude", "settings.json"), servers: join(folder, ".mcp.json") },
    ],
    // It would give the line to Git Bash if that is installed.
    entry: (command) => ({
      hooks: [{ ...commandHook(command), ...(command.startsWith("& ") && { shell: "powershell" }) }],
    }),
    serversKey: "mcpServers",
    offSwitch: { in: "hooks", path: ["disableAllHooks"], value: true },
    nextStep: "Start a new Claude Code session.",
  },
};
