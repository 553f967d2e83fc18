import { spawn } from "node:child_process";
import { on } from "node:events";
import type { Stream } from "node:stream";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { getDefaultEnvironment, StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import * as mcp from "@modelcontextprotocol/sdk/types.js";

/** What the client offers the server. */
export interface ClientFeatures {
  sample?(request: mcp.CreateMessageRequest["params"]): Promise<{ text: string; model: string }>;
  elicit?(request: mcp.ElicitRequest["params"]): Promise<mcp.ElicitResult>;
  /** `file:` URLs. */
  roots?: string[];
}

export interface Launch {
  script: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
}

async function connect(transport: Transport, { sample, elicit, roots }: ClientFeatures) {
  const capabilities = { sampling: sample && {}, elicitation: elicit && {}, roots: roots && { listChanged: true } };
  const client = new Client({ name: "server-kit-client", version: "1" }, { capabilities });
  if (sample) {
    client.setRequestHandler(mcp.CreateMessageRequestSchema, async ({ params }) => {
      const { text, model } = await sample(params);
      return { role: "assistant", model, content: { type: "text", text } };
    });
  }
  if (elicit) client.setRequestHandler(mcp.ElicitRequestSchema, ({ params }) => elicit(params));
  if (roots) client.setRequestHandler(mcp.ListRootsRequestSchema, () => ({ roots: roots.map((uri) => ({ uri })) }));
  await client.connect(transport);

  /** The whole result, with the text of its first item. */
  async function call(name: string, args: object = {}, options?: RequestOptions) {
    const result = (await client.callTool({ name, arguments: { ...args } }, undefined, options)) as mcp.CallToolResult;
    const [first] = result.content;
    return { ...result, text: first?.type === "text" ? first.text : "" };
  }

  /** The reply's JSON. A tool error is thrown. */
  async function json<Reply = Record<string, unknown>>(name: string, args?: object, options?: RequestOptions) {
    const { text, isError } = await call(name, args, options);
    if (isError) throw new Error(text);
    return JSON.parse(text) as Reply;
  }

  return { client, call, json, close: () => client.close() };
}

export type McpClient = Awaited<ReturnType<typeof connect>>;

/** Gives a function that returns all that a stream has written so far. */
function record(stream: Stream | null): () => string {
  let text = "";
  stream?.on("data", (chunk) => {
    text += chunk;
  });
  return () => text;
}

/** Starts a server and connects the SDK's client to it. For the demo, the tests and the benchmarks. */
export async function connectStdio({ script, args = [], env, cwd, ...features }: Launch & ClientFeatures) {
  const command = process.execPath;
  const transport = new StdioClientTransport({ command, args: [script, ...args], env, cwd, stderr: "pipe" });
  const stderr = record(transport.stderr);
  const client = await connect(transport, features).catch((cause) => {
    throw new Error(`The server did not start. ${stderr()}`, { cause });
  });
  return { ...client, pid: transport.pid as number, stderr };
}

export function connectHttp(url: string, token: string): Promise<McpClient> {
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  return connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }), {});
}

/** Starts a server with `--http`, on a free port unless `port` names one, and resolves once it listens. */
export async function startHttp({ script, args = [], env, cwd, port = 0 }: Launch & { port?: number }) {
  const child = spawn(process.execPath, [script, "--http", String(port), ...args], {
    env: { ...getDefaultEnvironment(), ...env },
    cwd,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const stderr = record(child.stderr);
  for await (const _ of on(child.stderr, "data", { close: ["end"] })) {
    const url = /listening on (\S+)\n/.exec(stderr())?.[1];
    if (url) return { url, process: child, stderr };
  }
  throw new Error(`The server did not start. ${stderr()}`);
}
