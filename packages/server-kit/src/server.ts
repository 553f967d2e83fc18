import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import * as mcp from "@modelcontextprotocol/sdk/types.js";
import type { jsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/types.js";
import { messageOf, UsageError } from "./errors.js";
import type { Log } from "./log.js";
import { type Peer, peerOf } from "./peer.js";
import { type Call, type Tool, textResult } from "./tool.js";

export interface Prompt {
  name: string;
  description: string;
  /** The one thing that the person fills in, if any. */
  argument?: { name: string; description: string };
  text(argument: string): string;
}

/** A `UsageError` from `list` reaches the client as a bad cursor, and one from `read` as a missing resource. */
export interface Resources<Dependencies> {
  template: mcp.ResourceTemplate;
  list(dependencies: Dependencies, cursor?: string): Promise<mcp.ListResourcesResult>;
  read(dependencies: Dependencies, uri: string): Promise<mcp.TextResourceContents>;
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

/** The SDK uses this for elicited answers alone, which their asker validates. It spares loading Ajv at start-up. */
const acceptAnyAnswer: jsonSchemaValidator = {
  getValidator: () => (answer) => ({ valid: true, data: answer as never, errorMessage: undefined }),
};

/** The protocol's code, which the SDK has no name for. */
const RESOURCE_NOT_FOUND = -32002;

const invalid = (message: string) => new mcp.McpError(mcp.ErrorCode.InvalidParams, message);

/** Other failures, such as an outage, stay internal errors. */
const callersFault = (code: number, data?: unknown) => (error: unknown) => {
  throw error instanceof UsageError ? new mcp.McpError(code, error.message, data) : error;
};

function onlyPage<Page>({ params }: { params?: { cursor?: string } }, page: Page): Page {
  if (params?.cursor) throw invalid("This list has one page. Send no cursor.");
  return page;
}

function findNamed<Item extends { name: string }>(kind: string, items: readonly Item[], wanted: string): Item {
  const item = items.find(({ name }) => name === wanted);
  if (!item) throw invalid(`No such ${kind}. Use one of: ${items.map(({ name }) => name).join(", ")}.`);
  return item;
}

function servePrompts(server: Server, prompts: readonly Prompt[]): void {
  const listed = prompts.map(({ name, description, argument }) => ({
    name,
    description,
    arguments: argument && [{ ...argument, required: true }],
  }));
  server.setRequestHandler(mcp.ListPromptsRequestSchema, (request) => onlyPage(request, { prompts: listed }));
  server.setRequestHandler(mcp.GetPromptRequestSchema, ({ params }) => {
    const { argument, text } = findNamed("prompt", prompts, params.name);
    const value = (argument && params.arguments?.[argument.name]) ?? "";
    if (argument && !value.trim()) throw invalid(`This prompt needs ${argument.name}.`);
    return { messages: [{ role: "user", content: { type: "text", text: text(value) } }] };
  });
}

function serveResources<Dependencies>(server: Server, resources: Resources<Dependencies>, dependencies: Dependencies) {
  const templates = { resourceTemplates: [resources.template] };
  server.registerCapabilities({ resources: {} });
  server.setRequestHandler(mcp.ListResourceTemplatesRequestSchema, (request) => onlyPage(request, templates));
  server.setRequestHandler(mcp.ListResourcesRequestSchema, ({ params }) =>
    resources.list(dependencies, params?.cursor).catch(callersFault(mcp.ErrorCode.InvalidParams)),
  );
  server.setRequestHandler(mcp.ReadResourceRequestSchema, async ({ params: { uri } }) => ({
    contents: [await resources.read(dependencies, uri).catch(callersFault(RESOURCE_NOT_FOUND, { uri }))],
  }));
}

/** The SDK's server for one connection. */
export function createServer<Dependencies>(service: Service<Dependencies>, origin: Omit<Connection, "peer">): Server {
  const { name, version, instructions, tools, log } = service;
  const options = { capabilities: { tools: {}, prompts: {} }, instructions, jsonSchemaValidator: acceptAnyAnswer };
  const server = new Server({ name, version }, options);
  const dependencies = service.connect({ ...origin, peer: peerOf(server) });
  server.onerror = (error) => log("warn", error.message);

  server.setRequestHandler(mcp.ListToolsRequestSchema, (request) =>
    onlyPage(request, { tools: tools.map((tool) => tool.listing()) }),
  );
  server.setRequestHandler(mcp.CallToolRequestSchema, ({ params }, { signal, sendNotification }) => {
    const tool = findNamed("tool", tools, params.name);
    const progressToken = params._meta?.progressToken;
    const onProgress: Call["onProgress"] = (update) => {
      if (progressToken === undefined) return;
      sendNotification({ method: "notifications/progress", params: { ...update, progressToken } }).catch((error) =>
        log("debug", `Progress was not delivered: ${messageOf(error)}`),
      );
    };
    log("debug", `${tool.name} called`);
    return tool.call(params.arguments ?? {}, dependencies, { signal, onProgress }).catch((error) => {
      log("debug", `${tool.name} failed: ${messageOf(error)}`);
      return { ...textResult(messageOf(error)), isError: true };
    });
  });
  servePrompts(server, service.prompts);
  if (service.resources) serveResources(server, service.resources, dependencies);
  return server;
}
