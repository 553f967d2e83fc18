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
  /** The name under which the host will report the end of an unfinished call. */
  task?: string;
}

export type Outcome = Pick<HostCall, "output" | "failed" | "exitCode" | "unfinished" | "task">;

export type HookEvent =
  | { type: "start"; compacted: boolean; resumed: boolean }
  | { type: "prompt"; prompt: string }
  /** A compaction may follow, and no event will say that it did. */
  | { type: "compacting" }
  /** `ended` tells how unfinished calls came out. With `mute`, no reply can reach the model here. */
  | { type: "tools"; calls: HostCall[]; ended?: Outcome[]; mute?: boolean };

export interface ConfigFiles {
  hooks: string;
  servers: string;
  /** The keys that lead to the table of servers, where they are not the host's usual ones. */
  serversAt?: string[];
}

export interface HostConfig {
  userFiles(environment: Environment): ConfigFiles;
  /** Those that only this user has come first, if the host has such. */
  projectFiles(folder: string, environment: Environment): [ConfigFiles, ...ConfigFiles[]];
  /** An element of the list that the host keeps under `hooks.<event>`. */
  entry(command: string, event: string): object;
  /** What a hooks file needs beside `hooks`. */
  required?: Record<string, unknown>;
  serversKey: string;
  /** Added to CoConuT's arguments. */
  serverArgs?: string[];
  /** For a host that withholds variables from its servers: changes a server's entry so that it gets these. */
  passVariables?(server: Payload, names: string[]): void;
  /** It gives a server no provider key, however it is asked. */
  keepsKeys?: boolean;
  /** On Windows, it always runs hooks in PowerShell. */
  powerShell?: boolean;
  /** The setting that turns all hooks off, and the value with which it does. */
  offSwitch?: { in: "hooks" | "servers"; path: string[]; value: boolean };
  /** What the user has to do before the hooks run. */
  nextStep: string;
}

export interface Host {
  name: string;
  title: string;
  /** The events to listen to, by the host's names, and how to read each. Undefined is nothing to act on. */
  events: Record<string, (payload: Payload) => HookEvent | undefined>;
  /** The event's name, when `hook_event_name` may be missing. */
  eventName?(payload: Payload): string;
  /** Whether an event is this host's, although the command names another: hosts read and import each other's hooks. */
  sent?(payload: Payload, variables: Environment["variables"]): boolean;
  /** Whose event it is, and the folder that the host has open, if it says. */
  origin(payload: Payload, variables: Environment["variables"]): { session: string; agent: string; opened?: string };
  reply(text: string, eventName: string): object;
  /** For a host whose `compacting` can be idle: whether its transcript was compacted past this many bytes. */
  compactedSince?(transcript: string, mark: number): boolean;
  /** For a host whose events leave out calls or their outcomes: the calls that these lines of its transcript end. */
  callsIn?(lines: string[], transcript: string): HostCall[];
  config: HostConfig;
}
