// What a host is, and what the hosts have in common. Most took it from Claude Code, whose ways are the defaults.
import { resolve } from "node:path";
import type { ToolCall } from "@x/coconut-core/actions";
import type { Environment } from "../environment.js";
import { type Fields, fieldsOf, text } from "../json.js";

export interface Host {
  name: string;
  title: string;
  /** The events to listen to, by the host's names, and how to read each. Undefined is nothing to act on. */
  events: Record<string, (payload: Fields) => HookEvent | undefined>;
  /** The name of an event that has no `hook_event_name`. */
  eventName?(payload: Fields): string;
  /** Whether an event is this host's, although the command names another: hosts read and import each other's hooks. */
  sent?(payload: Fields, variables: Environment["variables"]): boolean;
  /** The folder that the host has open, and whose event it is where `session_id` and `agent_id` do not say. */
  origin?(payload: Fields, variables: Environment["variables"]): { opened?: string; session?: string; agent?: string };
  reply?(text: string): object;
  /** For a host whose `compacting` can be idle: whether its transcript was compacted past this many bytes. */
  compactedSince?(transcript: string, mark: number): boolean;
  /** For a host whose events leave out calls or their outcomes: the calls that this line of its transcript ends. */
  callsIn?(line: string, transcript: string): HostCall[];

  /** Its config files, from the home folder. */
  userFiles: { hooks: string; servers: string };
  /** The variable that moves them, and the start of their paths that it stands for. */
  movedBy?: { variable: string; folder: string };
  /** Where they are not as the user's. The private ones come first. With no `servers`, those go in the user's file. */
  projectFiles?: { hooks: string; servers?: string }[];
  serversKey?: string;
  /** An element of the list that the host keeps under `hooks.<event>`. */
  entry(command: string, event: string): object;
  /** What a hooks file needs beside `hooks`. */
  required?: Fields;
  /** Added to CoConuT's arguments. */
  serverArgs?: string[];
  /** For a host that withholds variables from its servers: the fields with which a server's entry gets these. */
  passVariables?(server: Fields, names: string[]): Fields;
  /** It gives a server no provider key, however it is asked. */
  keepsKeys?: boolean;
  /** On Windows, it always runs hooks in PowerShell. */
  powerShell?: boolean;
  /** The setting that turns all hooks off, and the value with which it does. */
  offSwitch?: { in: "hooks" | "servers"; path: string[]; value: boolean };
  /** What the user has to do before the hooks run. */
  nextStep: string;
}

export interface HostCall extends ToolCall {
  /** The host's, by which a call that is delivered twice is counted once. */
  id?: string;
  /** The name under which the host will report the end of an unfinished call. */
  task?: string;
}

export type Outcome = Omit<HostCall, "tool">;

export type HookEvent =
  | { type: "start"; compacted: boolean; resumed: boolean }
  | { type: "prompt"; prompt: string }
  /** A compaction may follow, and no event will say that it did. */
  | { type: "compacting" }
  /** `ended` tells how unfinished calls came out. With `mute`, no reply can reach the model here. */
  | { type: "tools"; calls?: HostCall[]; ended?: Outcome[]; mute?: boolean };

export const NO_CALLS: HookEvent = { type: "tools" };

export const started = ({ source }: Fields): HookEvent => ({
  type: "start",
  compacted: source === "compact",
  resumed: source === "resume",
});

export const prompted = ({ prompt }: Fields): HookEvent => ({ type: "prompt", prompt: text(prompt) });

/** `code` is an exit code as a number or in digits, or anything else when the host gave none. */
export function exited(output: unknown, code: unknown, failed = false): Outcome {
  const exitCode = Number.parseInt(String(code), 10);
  return Number.isNaN(exitCode) ? { output, failed } : { output, failed, exitCode };
}

export function callIn(payload: Fields, outcome: Outcome): HostCall {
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
export const called = (payload: Fields, outcome: Outcome, mute = false): HookEvent =>
  payload.is_interrupt === true ? NO_CALLS : { type: "tools", calls: [callIn(payload, outcome)], mute };

/** A hook needs a few hundredths of a second. This only ends one that is stuck on a dead disk. */
export const TIMEOUT_SECONDS = 10;

export const commandHook = (command: string, timeout = TIMEOUT_SECONDS) => ({ type: "command", command, timeout });
