/** What the library needs to know of the process that it runs in. It reads none of this itself. */
export interface Environment {
  variables: Record<string, string | undefined>;
  home: string;
  cwd: string;
  platform: NodeJS.Platform;
  /** The folder for the record of tool calls. No repository should hold it. */
  records: string;
}

/** The server's settings that bear on a hook. */
export interface HookSettings {
  projectPath?: string;
  loopWarnings: boolean;
  /** The chains are in a shared store, which a hook does not open. */
  shared: boolean;
  /** The hooks say and record nothing. */
  off?: boolean;
}
