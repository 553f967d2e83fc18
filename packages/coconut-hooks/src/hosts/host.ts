import type { ToolCall } from "@x/coconut-core/actions";
import type { Environment } from "../environment.js";

/** A host's JSON. Nothing in it can be relied on. */
export type Payload = Record<string, unknown>;

/** A tool call, in any host. */
export interface HostCall extends ToolCall {
  /** The host's, by which a call that is delivered twice is counted once. */
  id?: string;
  /** The folder that the call names, or else the event's. Claude Code's is the one after a command's own `cd`. */
  cwd?: string;
  /** When the host tells it. */
  exitCode?: number;
  /** It is still running, so it has neither passed nor failed. Its end arrives as a call of its own. */
  unfinished?: "background" | "timeout";
}

export type HookEvent =
  | { type: "start"; compacted: boolean; resumed: boolean }
  | { type: "prompt"; prompt: string }
  /** A compaction may follow, and no event will say that it did. */
  | { type: "compacting" }
  | { type: "tools"; calls: HostCall[] };

export interface ConfigFiles {
  hooks: string;
  servers: string;
}

export interface Host {
  name: string;
  title: string;
  /** The events to listen to, by the host's names, and how to read each. */
  events: Record<string, (payload: Payload) => HookEvent>;
  /** Whose event it is, and the folder that the host has open, if it says. */
  origin(payload: Payload, variables: Environment["variables"]): { session: string; agent: string; opened?: string };
  reply(text: string, eventName: string): object;
  /** For a host whose `compacting` can be idle: where its transcript ends, and whether it was compacted past there. */
  transcript?: { mark(payload: Payload): number; compactedSince(mark: number, payload: Payload): boolean };
  config: {
    userFiles(environment: Environment): ConfigFiles;
    /** Relative to the project. */
    projectFiles: ConfigFiles;
    /** An element of the list that the host keeps under `hooks.<event>`. */
    entry(command: string): object;
    /** What a hooks file needs beside `hooks`. */
    required?: Record<string, unknown>;
    serversKey: string;
    /** Added to CoConuT's arguments. */
    serverArgs?: string[];
    /** On Windows, it runs hooks in PowerShell. */
    powerShell?: boolean;
    /** The setting that turns all hooks off, and the value with which it does. */
    offSwitch?: { in: keyof ConfigFiles; path: string[]; value: boolean };
    /** What the user has to do before the hooks run. */
    nextStep: string;
  };
}

/** A hook needs a few hundredths of a second. This only ends one that is stuck on a dead disk. */
export const TIMEOUT_SECONDS = 10;

export const text = (value: unknown): string => (typeof value === "string" ? value : "");

export const isRecord = (value: unknown): value is Payload => typeof value === "object" && value !== null;

export const started = ({ source }: Payload): HookEvent => ({
  type: "start",
  compacted: source === "compact",
  resumed: source === "resume",
});

export const prompted = ({ prompt }: Payload): HookEvent => ({ type: "prompt", prompt: text(prompt) });

export const callIn = (payload: Payload, output: unknown, failed = false) => ({
  id: text(payload.tool_use_id) || undefined,
  tool: text(payload.tool_name),
  input: payload.tool_input,
  cwd: text(payload.cwd) || undefined,
  output,
  failed,
});

/** A call that the user interrupted says nothing about the agent. */
export const called = (payload: Payload, output: unknown, failed = false): HookEvent => ({
  type: "tools",
  calls: payload.is_interrupt === true ? [] : [callIn(payload, output, failed)],
});

// Codex and Gemini CLI took these three from Claude Code.

export const sessionOrigin = (payload: Payload) => ({
  session: text(payload.session_id),
  agent: text(payload.agent_id),
});

export const additionalContext = (context: string, hookEventName: string) => ({
  hookSpecificOutput: { hookEventName, additionalContext: context },
});

export const nestedEntry = (timeout: number) => (command: string) => ({
  hooks: [{ type: "command", command, timeout }],
});
