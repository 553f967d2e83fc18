// Codex sends no exit code, and nothing at all after a failed patch or an MCP error. Its transcript has them.
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { readTail } from "../files.js";
import { type Fields, fieldsIn, fieldsOf, itemsOf, text } from "../json.js";
import { called, commandHook, exited, type Host, type HostCall, NO_CALLS, prompted, started } from "./host.js";

const PATCH_FAILED = "apply_patch verification failed";
/** How far back from its failure a patch is looked for. */
const PATCH_BYTES = 2_000_000;

const payloadOf = (line?: string) => fieldsOf(fieldsIn(line).payload);

function completed(item: Fields): HostCall[] {
  const id = text(item.id);
  if (item.type === "CommandExecution" && typeof item.exit_code === "number") {
    const input = { command: itemsOf(item.command).at(-1) };
    const cwd = text(item.cwd).startsWith("file:///") ? fileURLToPath(text(item.cwd)) : text(item.cwd);
    return [{ id, tool: "Bash", input, cwd: cwd || undefined, ...exited(item.aggregated_output, item.exit_code) }];
  }
  if (item.type !== "McpToolCall" || item.status !== "failed") return [];
  const output = fieldsOf(item.result).content ?? item.error;
  const tool = `mcp__${item.server}__${item.tool}`.replaceAll("-", "_");
  return [{ id, tool, input: item.arguments, output, failed: true }];
}

/** Most models send a patch as a string inside a script. */
function failedPatch({ call_id, output }: Fields, transcript: string): HostCall[] {
  const said = [output, ...itemsOf(output).map((part) => fieldsOf(part).text)].map(text).join("\n");
  const call = readTail(transcript, PATCH_BYTES)
    .split("\n")
    .findLast((line) => line.includes(JSON.stringify(call_id)) && line.includes('"custom_tool_call"'));
  const patch = /\*\*\* Begin Patch.*?\*\*\* End Patch/s.exec(text(payloadOf(call).input))?.[0];
  if (!patch || !said.includes(PATCH_FAILED)) return [];
  const input = { command: patch.includes("\n") ? patch : patch.replaceAll("\\n", "\n") };
  const refusal = said.slice(said.indexOf(PATCH_FAILED));
  return [{ id: text(call_id), tool: "apply_patch", input, output: refusal, failed: true }];
}

export const codex: Host = {
  name: "codex",
  title: "Codex",
  events: {
    SessionStart: started,
    SubagentStart: started,
    UserPromptSubmit: prompted,
    // In a run of failed patches, this is the only event, and so the time to read the transcript.
    PreToolUse: () => NO_CALLS,
    PostToolUse: (payload) => called(payload, { output: payload.tool_response }),
  },
  sent: (payload) => basename(text(payload.transcript_path)).startsWith("rollout-"),
  callsIn(line, transcript) {
    if (line.includes('"item_completed"')) return completed(fieldsOf(payloadOf(line).item));
    const mayBePatch = line.includes('"custom_tool_call_output"') && line.includes(PATCH_FAILED);
    return mayBePatch ? failedPatch(payloadOf(line), transcript) : [];
  },
  userFiles: { hooks: ".codex/hooks.json", servers: ".codex/config.toml" },
  movedBy: { variable: "CODEX_HOME", folder: ".codex/" },
  serversKey: "mcp_servers",
  entry: (command, event) => ({
    ...(event === "PreToolUse" && { matcher: "apply_patch|mcp__.*" }),
    hooks: [commandHook(command)],
  }),
  passVariables: ({ env, env_vars }, names) => ({
    env_vars: [...new Set([...itemsOf(env_vars), ...names.filter((name) => !(name in fieldsOf(env)))])],
  }),
  offSwitch: { in: "servers", path: ["features", "hooks"], value: false },
  nextStep: "Start Codex and trust the hooks in /hooks: it skips them until you do.",
};
