import { once } from "node:events";
import { createServer as createHttpServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { messageOf } from "../errors.js";
import { createServer, type Service } from "../server.js";
import type { ServerSettings } from "../settings.js";
import { accessOf, hostnameOf } from "./access.js";
import { drainerOf } from "./drain.js";
import { createPacer } from "./pace.js";

/** Longer than common load balancers keep an idle connection, so that they close it first. */
const KEEP_ALIVE_MS = 75_000;

function reply(response: ServerResponse, status: number, body: unknown, headers: Record<string, string> = {}): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

function refuse(response: ServerResponse, status: number, message: string, headers?: Record<string, string>): void {
  reply(response, status, { jsonrpc: "2.0", id: null, error: { code: -32000, message } }, headers);
}

/** Serves stateless Streamable HTTP at `/mcp` until `stop` resolves, then lets the calls in flight finish. */
export async function serveHttp<Dependencies>(
  service: Service<Dependencies>,
  settings: ServerSettings,
  stop: Promise<unknown>,
) {
  const { host, authToken, databaseUrl, maxRequestBytes } = settings;
  const { token, foreignHeader, scopeOf } = accessOf(settings);
  // Loading SQLite looks up each connected client's name on this thread, so it comes before there are any.
  // If it fails, the first call that needs it says so.
  if (!databaseUrl) await import("@x/chain-store/sqlite").then(({ loadSqlite }) => loadSqlite()).catch(() => {});

  async function reportHealth(response: ServerResponse): Promise<void> {
    try {
      await service.checkHealth();
      reply(response, 200, { status: "ok" });
    } catch (error) {
      // The check needs no token, so the cause goes to the log alone.
      service.log("warn", messageOf(error));
      reply(response, 503, { status: "unavailable" });
    }
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.split("?")[0]?.replace(/\/$/, "");
    if (path === "/health") return reportHealth(response);
    const header = foreignHeader(request.headers);
    if (header) return refuse(response, 403, `This ${header} is not among the server's --allowed-hosts.`);
    if (path !== "/mcp") return refuse(response, 404, "The MCP endpoint is /mcp.");
    const scope = scopeOf(request.headers);
    if (scope === undefined) {
      return refuse(response, 401, "Send a valid token as Authorization: Bearer.", { "www-authenticate": "Bearer" });
    }
    if (request.method !== "POST") return refuse(response, 405, "Use POST.", { allow: "POST" });

    await turnOf(scope, Number(request.headers["content-length"] ?? maxRequestBytes));
    if (response.closed) return;
    const server = createServer(service, { scope });
    const transport = new StreamableHTTPServerTransport({
      enableJsonResponse: !service.sendsProgress,
      maxRequestBodySize: maxRequestBytes,
    });
    response.once("close", () => server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response);
  }

  const http = createHttpServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    handle(request, response).catch((error) => {
      service.log("error", messageOf(error));
      response.destroy();
    });
  });
  const turnOf = createPacer(http);
  const drain = drainerOf(http);
  await once(http.listen(settings.http, host), "listening");
  const url = `http://${hostnameOf(host)}:${(http.address() as AddressInfo).port}/mcp`;
  process.stderr.write(`${service.name} is listening on ${url}\n${authToken ? "" : `Bearer token: ${token}\n`}`);

  await stop;
  service.log("info", "Finishing the calls in flight");
  await drain();
}
