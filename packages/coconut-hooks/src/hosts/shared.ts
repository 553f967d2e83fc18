// What the hosts have in common. Most took it from Claude Code.
import { resolve } from "node:path";
import type { HookEvent, HostCall, Outcome, Payload } from "./host.js";

/** A hook needs a few hundredths of a second. This only ends one that is stuck on a dead disk. */
export const TIMEOUT_SECONDS = 10;

export const text = (value: unknown): string => (typeof value === "string" ? value : "");

export const isRecord = (value: unknown): value is Payload => typeof value === "object" && value !== null;

export const fieldsOf = (value: unknown): Payload => (isRecord(value) ? value : {});

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The fields of a JSON text, and none if it is torn or no JSON. */
export function fieldsIn(json: unknown): Payload {
  try {
    return fieldsOf(JSON.parse(text(json)));
  } catch {
    return {};
  }
}

export const started = ({ source }: Payload): HookEvent => ({
  type: "start",
  compacted: source === "compact",
  resumed: source === "resume",
});

export const prompted = ({ prompt }: Payload): HookEvent => ({ type: "prompt", prompt: text(prompt) });

export const NO_CALLS: HookEvent = { type: "tools", calls: [] };

/** `code` is an exit code as a number or in digits, or anything else when the host gave none. */
export function exited(output: unknown, code: unknown, failed = false): Outcome {
  const exitCode = Number.parseInt(String(code), 10);
  return Number.isNaN(exitCode) ? { output, failed } : { output, failed: failed || exitCode !== 0, exitCode };
}

export function callIn(payload: Payload, outcome: Outcome): HostCall {
  const input = fieldsOf(payload.tool_input);
  const named = text(input.workdir ?? input.dir_path ?? input.working_directory ?? input.cwd);
  const cwd = text(payload.cwd);
  return {
    id: text(payload.tool_use_id) || undefined,
    tool: text(payload.tool_name),
    input: payload.tool_input,
    cwd: (cwd && named ? resolve(cwd, named) : cwd || named) || undefined,
    ...outcome,
  };
}

/** A call that the user interrupted says nothing about the agent. */
export const called = (payload: Payload, outcome: Outcome): HookEvent =>
  payload.is_interrupt === true ? NO_CALLS : { type: "tools", calls: [callIn(payload, outcome)] };

export const sessionOrigin = (payload: Payload) => ({
  session: text(payload.session_id),
  agent: text(payload.agent_id),
});

export const additionalContext = (context: string, hookEventName: string) => ({
  hookSpecificOutput: { hookEventName, additionalContext: context },
});

export const commandHook = (command: string, timeout = TIMEOUT_SECONDS) => ({ type: "command", command, timeout });
