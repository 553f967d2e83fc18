import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { copilot } from "./copilot.js";
import { cursor } from "./cursor.js";
import { gemini } from "./gemini.js";

/** In the order in which an event is tried on them: the signs of Copilot CLI are the weakest. */
export const hosts = [claudeCode, codex, gemini, cursor, copilot];

export const hostNames = hosts.map(({ name }) => name).join(", ");

/** By its name, its title or its program: `claude-code`, `Claude Code`, `claude`, `gemini-cli`. */
export function hostNamed(typed: string) {
  const word = typed.toLowerCase().replace(/^github[ _-]|[ _-](code|cli)$/g, "");
  return hosts.find(({ name }) => name.replace("-code", "") === word);
}
