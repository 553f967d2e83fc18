import { readTail } from "../files.js";
import { type Fields, fieldsOf, itemsOf, text } from "../json.js";
import { called, callIn, commandHook, exited, type HookEvent, type Host, NO_CALLS, prompted, started } from "./host.js";

/** As much of a background command's output as Claude Code gives of any other's. */
const OUTPUT_BYTES = 30_000;

function afterTool(payload: Fields): HookEvent {
  const response = fieldsOf(payload.tool_response);
  if (response.interrupted === true) return NO_CALLS;
  const { file_path, content } = fieldsOf(payload.tool_input);
  if (typeof response.originalFile === "string" && typeof content === "string") {
    // Given as an edit, a write that puts a file back can be seen to undo another.
    return called(payload, { input: { file_path, old_string: response.originalFile, new_string: content } });
  }
  // An edit's response holds the whole file, which is no part of the outcome.
  if ("structuredPatch" in response) return called(payload, {});
  if (response.backgroundTaskId) {
    const unfinished = response.timedOutAfterMs ? "timeout" : "background";
    return called(payload, { unfinished, task: text(payload.tool_use_id) });
  }
  if (!("stdout" in response)) return called(payload, { output: payload.tool_response });
  // It passes some other exit codes as a success too, such as grep's for no match, and then explains them.
  return called(payload, exited([response.stdout, response.stderr], response.returnCodeInterpretation ? undefined : 0));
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
  return { type: "tools", ended };
}

/** A call that fails validation, as an edit whose text is not found does, shows up only in its batch. */
function refusedCalls({ tool_calls, cwd }: Fields): HookEvent | undefined {
  const calls = itemsOf(tool_calls)
    .map(fieldsOf)
    .filter((call) => JSON.stringify(call.tool_response ?? "").includes('"<tool_use_error>'))
    .map((call) => callIn({ cwd, ...call }, { output: call.tool_response, failed: true }));
  return calls.length > 0 ? { type: "tools", calls } : undefined;
}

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
  origin: (_, variables) => ({ opened: variables.CLAUDE_PROJECT_DIR }),
  userFiles: { hooks: ".claude/settings.json", servers: ".claude.json" },
  movedBy: { variable: "CLAUDE_CONFIG_DIR", folder: ".claude/" },
  projectFiles: [{ hooks: ".claude/settings.local.json" }, { hooks: ".claude/settings.json", servers: ".mcp.json" }],
  // It would give the line to Git Bash if that is installed.
  entry: (line) => ({ hooks: [{ ...commandHook(line), ...(line.startsWith("& ") && { shell: "powershell" }) }] }),
  offSwitch: { in: "hooks", path: ["disableAllHooks"], value: true },
  nextStep: "Start a new Claude Code session.",
};
