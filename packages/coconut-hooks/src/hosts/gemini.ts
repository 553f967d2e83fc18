import { readTail, sizeOf } from "../files.js";
import { type Fields, fieldsOf, text } from "../json.js";
import { called, commandHook, exited, type Host, type Outcome, prompted, started, TIMEOUT_SECONDS } from "./host.js";

/** The turn that Gemini CLI puts after its summary, as its transcript spells it. In a tool's output the quotes are escaped. */
const AFTER_SUMMARY = '"Got it. Thanks for the additional context!"}';
const WRAPPER_END = "</untrusted_context>";
const MAX_TRANSCRIPT_BYTES = 8_000_000;

function outcomeOf({ tool_name, tool_response }: Fields): Outcome {
  const { llmContent, error } = fieldsOf(tool_response);
  const output = llmContent || (fieldsOf(error).message ?? error);
  if (error || tool_name !== "run_shell_command") return { output, failed: Boolean(error) };
  const result = text(output).replace(/^<untrusted_context>\s*/, "");
  // It never tells how these end.
  if (/^Command [^\n.]*background/.test(result)) return { unfinished: "background" };
  if (/^Command was automatically cancelled/.test(result)) return { output, unfinished: "timeout" };
  // It gives an exit code only when that is not 0, and after the output.
  const body = result.includes(WRAPPER_END) ? result.slice(0, result.lastIndexOf(WRAPPER_END)) : result;
  const lines = body.trimEnd().split("\n");
  const fields = lines.slice(lines.findLastIndex((line) => !/^[A-Z][\w ]*: /.test(line)) + 1).join("\n");
  const code = [...fields.matchAll(/^Exit Code: (\d+)$/gm)].at(-1)?.[1];
  return exited(output, code ?? (result.startsWith("Output:") ? 0 : undefined), /^Signal: \w+$/m.test(fields));
}

export const gemini: Host = {
  name: "gemini",
  title: "Gemini CLI",
  events: {
    SessionStart: started,
    // The first prompt arrives with the session's briefing in front of it.
    BeforeAgent: ({ prompt }) => prompted({ prompt: text(prompt).split("</hook_context>").at(-1) }),
    PreCompress: () => ({ type: "compacting" }),
    // After a tool's error, which a failed command is not, the model gets that error alone.
    AfterTool: (payload) => called(payload, outcomeOf(payload), Boolean(fieldsOf(payload.tool_response).error)),
  },
  sent: ({ session_id }, variables) => Boolean(session_id) && variables.GEMINI_SESSION_ID === session_id,
  // PreCompress fires before every request to the model, whether or not anything is then compressed.
  compactedSince(transcript, mark) {
    const added = sizeOf(transcript) - mark;
    // With no transcript to ask, the event has to be believed.
    if (mark + added === 0) return true;
    return added > 0 && readTail(transcript, Math.min(added, MAX_TRANSCRIPT_BYTES)).includes(AFTER_SUMMARY);
  },
  userFiles: { hooks: ".gemini/settings.json", servers: ".gemini/settings.json" },
  movedBy: { variable: "GEMINI_CLI_HOME", folder: "" },
  entry: (command) => ({ hooks: [commandHook(command, TIMEOUT_SECONDS * 1000)] }),
  passVariables({ env }, names) {
    const withheld = names.filter((name) => /_(KEY|DATABASE_URL)$/.test(name));
    return { env: { ...Object.fromEntries(withheld.map((name) => [name, `$${name}`])), ...fieldsOf(env) } };
  },
  powerShell: true,
  offSwitch: { in: "hooks", path: ["hooksConfig", "enabled"], value: false },
  nextStep: "Start a new Gemini CLI session, in a folder that you trust there.",
};
