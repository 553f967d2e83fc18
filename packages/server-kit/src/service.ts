import type { Resource, ResourceTemplate, TextResourceContents } from "@modelcontextprotocol/sdk/types.js";
import type { Log } from "./log.js";
import type { Peer } from "./peer.js";
import type { Tool } from "./tool.js";

export interface Prompt {
  name: string;
  description: string;
  /** The one thing that the person fills in, if any. */
  argument?: { name: string; description: string };
  text(argument: string): string;
}

/** A `UsageError` from `list` reaches the client as a bad cursor, and one from `read` as a missing resource. */
export interface Resources<Dependencies> {
  template: ResourceTemplate;
  list(dependencies: Dependencies, cursor?: string): Promise<{ resources: Resource[]; nextCursor?: string }>;
  read(dependencies: Dependencies, uri: string): Promise<TextResourceContents>;
}

export interface Connection {
  peer: Peer;
  /** Over HTTP, the scope of the caller's token. A local client has none. */
  scope?: string;
  /** On stdio, aborts when the input ends. Whatever waits on a model or a person stops then. */
  ended?: AbortSignal;
}

/** An MCP server, apart from its transport. */
export interface Service<Dependencies> {
  name: string;
  version: string;
  instructions: string;
  tools: readonly Tool<Dependencies>[];
  prompts: readonly Prompt[];
  resources?: Resources<Dependencies>;
  /** Its tools send progress, so HTTP replies must be streams. */
  sendsProgress?: boolean;
  log: Log;
  /** Builds what the tools of one connection work with. Over HTTP, each request is a connection. */
  connect(connection: Connection): Dependencies;
  /** Rejects while calls cannot be served. */
  checkHealth(): Promise<void>;
  close(): Promise<void>;
}
