import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { cursor } from "./cursor.js";
import { gemini } from "./gemini.js";

export const hosts = [claudeCode, codex, gemini, cursor];

export const hostNames = hosts.map(({ name }) => name).join(", ");

/** By its name, its title or its program: `claude-code`, `Claude Code`, `claude`, `gemini-cli`. */
export function hostNamed(typed: string) {
  const word = typed.toLowerCase().replace(/[ _-](code|cli)$/, "");
  return hosts.find(({ name }) => name.replace("-code", "") === word);
}
