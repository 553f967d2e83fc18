import { join } from "node:path";
import { readTail, sizeOf } from "../hooks/files.js";
import {
  additionalContext,
  called,
  type Host,
  isRecord,
  nestedEntry,
  prompted,
  sessionOrigin,
  started,
  TIMEOUT_SECONDS,
  text,
} from "./host.js";

/** The turn that Gemini CLI puts after its summary, as its transcript spells it. In a tool's output the quotes are escaped. */
const AFTER_SUMMARY = '"Got it. Thanks for the additional context!"}';
const MAX_TRANSCRIPT_BYTES = 8_000_000;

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
    AfterTool(payload) {
      const { llmContent, error } = isRecord(payload.tool_response) ? payload.tool_response : {};
      return called(payload, llmContent || (isRecord(error) ? error.message : error), Boolean(error));
    },
  },
  origin: sessionOrigin,
  reply: additionalContext,
  // PreCompress fires before every request to the model, whether or not anything is then compressed.
  transcript: {
    mark: (payload) => sizeOf(text(payload.transcript_path)),
    compactedSince(mark, payload) {
      const file = text(payload.transcript_path);
      const added = sizeOf(file) - mark;
      // With no transcript to ask, the event has to be believed.
      if (mark + added === 0) return true;
      return added > 0 && readTail(file, Math.min(added, MAX_TRANSCRIPT_BYTES)).includes(AFTER_SUMMARY);
    },
  },
  config: {
    userFiles: ({ home, variables }) => filesIn(variables.GEMINI_CLI_HOME || home),
    projectFiles: filesIn("."),
    entry: nestedEntry(TIMEOUT_SECONDS * 1000),
    serversKey: "mcpServers",
    powerShell: true,
    offSwitch: { in: "hooks", path: ["hooksConfig", "enabled"], value: false },
    nextStep: "Start a new Gemini CLI session, in a folder that you trust there.",
  },
};
