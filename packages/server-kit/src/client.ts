import { type ChildProcess, spawn } from "node:child_process";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { getDefaultEnvironment, StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  type CallToolResult,
  type CreateMessageRequest,
  CreateMessageRequestSchema,
  type ElicitRequest,
  ElicitRequestSchema,
  type ElicitResult,
  ListRootsRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";

/** What the client offers the server. */
export interface ClientFeatures {
  sample?(request: CreateMessageRequest["params"]): Promise<{ text: string; model: string }>;
  elicit?(request: ElicitRequest["params"]): Promise<ElicitResult>;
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
    client.setRequestHandler(CreateMessageRequestSchema, async ({ params }) => {
      const { text, model } = await sample(params);
      return { role: "assistant", model, content: { type: "text", text } };
    });
  }
  if (elicit) client.setRequestHandler(ElicitRequestSchema, ({ params }) => elicit(params));
  if (roots) client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: roots.map((uri) => ({ uri })) }));
  await client.connect(transport);

  /** The whole result, with the text of its first item. */
  async function call(name: string, args: object = {}, options?: RequestOptions) {
    const result = (await client.callTool({ name, arguments: { ...args } }, undefined, options)) as CallToolResult;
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

/** Starts a server and connects the SDK's client to it. For the demo, the tests and the benchmarks. */
export async function connectStdio({ script, args = [], env, cwd, ...features }: Launch & ClientFeatures) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [script, ...args],
    env,
    cwd,
    stderr: "pipe",
  });
  let stderr = "";
  transport.stderr?.on("data", (chunk) => {
    stderr += chunk;
  });
  const client = await connect(transport, features).catch((cause) => {
    throw new Error(`The server did not start. ${stderr}`, { cause });
  });
  return { ...client, pid: transport.pid as number, stderr: () => stderr };
}

export function connectHttp(url: string, token: string): Promise<McpClient> {
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  return connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }), {});
}

/** Starts a server with `--http`, on a free port unless `port` names one, and resolves once it listens. */
export function startHttp({ script, args = [], env, cwd, port = 0 }: Launch & { port?: number }) {
  const child = spawn(process.execPath, [script, "--http", String(port), ...args], {
    env: { ...getDefaultEnvironment(), ...env },
    cwd,
    stdio: ["ignore", "ignore", "pipe"],
  });
  return new Promise<{ url: string; process: ChildProcess; stderr(): string }>((resolve, reject) => {
    let stderr = "";
    child.stderr.on("data", (chunk) => {
      stderr += chunk;
      const url = /listening on (\S+)\n/.exec(stderr)?.[1];
      if (url) resolve({ url, process: child, stderr: () => stderr });
    });
    child.once("close", () => reject(new Error(`The server did not start. ${stderr}`)));
  });
}
