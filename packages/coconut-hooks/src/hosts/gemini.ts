import { join } from "node:path";
import { readTail, sizeOf } from "../hooks/files.js";
import type { Host, Outcome, Payload } from "./host.js";
import {
  additionalContext,
  callIn,
  commandHook,
  exited,
  fieldsOf,
  prompted,
  sessionOrigin,
  started,
  TIMEOUT_SECONDS,
  text,
} from "./shared.js";

/** The turn that Gemini CLI puts after its summary, as its transcript spells it. In a tool's output the quotes are escaped. */
const AFTER_SUMMARY = '"Got it. Thanks for the additional context!"}';
const WRAPPER_END = "</untrusted_context>";
const MAX_TRANSCRIPT_BYTES = 8_000_000;

function outcomeOf({ tool_name, tool_response }: Payload): Outcome {
  const { llmContent, error } = fieldsOf(tool_response);
  const output = llmContent || (fieldsOf(error).message ?? error);
  if (error || tool_name !== "run_shell_command") return { output, failed: Boolean(error) };
  const result = text(output).replace(/^<untrusted_context>\s*/, "");
  // It never tells how these end.
  if (/^Command [^\n.]*background/.test(result)) return { output: "", unfinished: "background" };
  if (/^Command was automatically cancelled/.test(result)) return { output, unfinished: "timeout" };
  // It gives an exit code only when that is not 0, and after the output.
  const lines = result
    .slice(0, result.includes(WRAPPER_END) ? result.lastIndexOf(WRAPPER_END) : undefined)
    .trimEnd()
    .split("\n");
  const fields = lines.slice(lines.findLastIndex((line) => !/^[A-Z][\w ]*: /.test(line)) + 1).join("\n");
  const code = [...fields.matchAll(/^Exit Code: (\d+)$/gm)].at(-1)?.[1];
  return exited(output, code ?? (result.startsWith("Output:") ? 0 : undefined), /^Signal: \w+$/m.test(fields));
}

function filesIn(folder: string) {
  const settings = join(folder, ".gemini", "settings.json");
  return { hooks: settings, servers: settings };
}

export const gemini: Host = {
  name: "gemini",
  title: "Gemini CLI",
  events: {
    SessionStart: started,
    // The first prompt arrives with the session's briefing in front of it.
    BeforeAgent: ({ prompt }) => prompted({ prompt: text(prompt).split("</hook_context>").at(-1) }),
    PreCompress: () => ({ type: "compacting" }),
    AfterTool: (payload) => ({
      type: "tools",
      calls: [callIn(payload, outcomeOf(payload))],
      // After a tool's error, which a failed command is not, the model gets that error alone.
      mute: Boolean(fieldsOf(payload.tool_response).error),
    }),
  },
  sent: ({ session_id }, variables) => Boolean(session_id) && variables.GEMINI_SESSION_ID === session_id,
  origin: sessionOrigin,
  reply: additionalContext,
  // PreCompress fires before every request to the model, whether or not anything is then compressed.
  compactedSince(transcript, mark) {
    const added = sizeOf(transcript) - mark;
    // With no transcript to ask, the event has to be believed.
    if (mark + added === 0) return true;
    return added > 0 && readTail(transcript, Math.min(added, MAX_TRANSCRIPT_BYTES)).includes(AFTER_SUMMARY);
  },
  config: {
    userFiles: ({ home, variables }) => filesIn(variables.GEMINI_CLI_HOME || home),
    projectFiles: (folder) => [filesIn(folder)],
    entry: (command) => ({ hooks: [commandHook(command, TIMEOUT_SECONDS * 1000)] }),
    serversKey: "mcpServers",
    passVariables(server, names) {
      const withheld = names.filter((name) => /_(KEY|DATABASE_URL)$/.test(name));
      server.env = { ...Object.fromEntries(withheld.map((name) => [name, `$${name}`])), ...fieldsOf(server.env) };
    },
    powerShell: true,
    offSwitch: { in: "hooks", path: ["hooksConfig", "enabled"], value: false },
    nextStep: "Start a new Gemini CLI session, in a folder that you trust there.",
  },
};
