import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { jsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/types.js";
import { messageOf, UsageError } from "./errors.js";
import { Peer } from "./peer.js";
import type { Connection, Prompt, Resources, Service } from "./service.js";
import { type Call, textResult } from "./tool.js";

/** The SDK uses this for elicited answers alone, which their asker validates. It spares loading Ajv at start-up. */
const acceptAnyAnswer: jsonSchemaValidator = {
  getValidator: () => (answer) => ({ valid: true, data: answer as never, errorMessage: undefined }),
};

/** The protocol's code, which the SDK has no name for. */
const RESOURCE_NOT_FOUND = -32002;

/** Other failures, such as an outage, stay internal errors. */
const callersFault = (code: number, data?: unknown) => (error: unknown) => {
  throw error instanceof UsageError ? new McpError(code, error.message, data) : error;
};

const onePage =
  <Page>(page: () => Page) =>
  ({ params }: { params?: { cursor?: string } }): Page => {
    if (params?.cursor) throw new McpError(ErrorCode.InvalidParams, "This list has one page. Send no cursor.");
    return page();
  };

function findNamed<Item extends { name: string }>(kind: string, items: readonly Item[], name: string): Item {
  const item = items.find((candidate) => candidate.name === name);
  if (item) return item;
  const names = items.map((candidate) => candidate.name).join(", ");
  throw new McpError(ErrorCode.InvalidParams, `No such ${kind}. Use one of: ${names}.`);
}

function servePrompts(server: Server, prompts: readonly Prompt[]): void {
  server.setRequestHandler(
    ListPromptsRequestSchema,
    onePage(() => ({
      prompts: prompts.map(({ name, description, argument }) => ({
        name,
        description,
        arguments: argument && [{ ...argument, required: true }],
      })),
    })),
  );
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    const { argument, text } = findNamed("prompt", prompts, params.name);
    const value = (argument && params.arguments?.[argument.name]) ?? "";
    if (argument && !value.trim()) throw new McpError(ErrorCode.InvalidParams, `This prompt needs ${argument.name}.`);
    return { messages: [{ role: "user", content: { type: "text", text: text(value) } }] };
  });
}

function serveResources<Dependencies>(server: Server, resources: Resources<Dependencies>, dependencies: Dependencies) {
  server.registerCapabilities({ resources: {} });
  server.setRequestHandler(
    ListResourceTemplatesRequestSchema,
    onePage(() => ({ resourceTemplates: [resources.template] })),
  );
  server.setRequestHandler(ListResourcesRequestSchema, ({ params }) =>
    resources.list(dependencies, params?.cursor).catch(callersFault(ErrorCode.InvalidParams)),
  );
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }) => ({
    contents: [await resources.read(dependencies, uri).catch(callersFault(RESOURCE_NOT_FOUND, { uri }))],
  }));
}

/** The SDK's server for one connection. */
export function createServer<Dependencies>(service: Service<Dependencies>, origin: Omit<Connection, "peer">): Server {
  const { name, version, instructions, tools, log } = service;
  const server = new Server(
    { name, version },
    { capabilities: { tools: {}, prompts: {} }, instructions, jsonSchemaValidator: acceptAnyAnswer },
  );
  const dependencies = service.connect({ ...origin, peer: new Peer(server) });
  server.onerror = (error) => log("warn", error.message);

  server.setRequestHandler(
    ListToolsRequestSchema,
    onePage(() => ({ tools: tools.map((tool) => tool.listing()) })),
  );
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const tool = findNamed("tool", tools, params.name);
    const progressToken = params._meta?.progressToken;
    const onProgress: Call["onProgress"] = (update) => {
      if (progressToken === undefined) return;
      sendNotification({ method: "notifications/progress", params: { ...update, progressToken } }).catch((error) =>
        log("debug", `Progress was not delivered: ${messageOf(error)}`),
      );
    };
    log("debug", `${tool.name} called`);
    try {
      return await tool.call(params.arguments ?? {}, dependencies, { signal, onProgress });
    } catch (error) {
      log("debug", `${tool.name} failed: ${messageOf(error)}`);
      return { ...textResult(messageOf(error)), isError: true };
    }
  });
  servePrompts(server, service.prompts);
  if (service.resources) serveResources(server, service.resources, dependencies);
  return server;
}
