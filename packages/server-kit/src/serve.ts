import { setTimeout as sleep } from "node:timers/promises";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createServer, type Service } from "./server.js";
import type { ServerSettings } from "./settings.js";

/** Calls that wait on nothing else, such as those piped in just before the end of input, still get their replies. */
const LAST_REPLIES_MS = 3_000;
/** A database that has stopped answering must not keep the process alive. */
const CLOSE_LIMIT_MS = 2_000;

/** Resolves when the process is asked to stop. A second signal kills it, as usual. */
export const stopRequested = (): Promise<unknown> =>
  new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));

/** Serves one client until stdin closes, then aborts whatever is still running. */
async function serveStdio<Dependencies>(service: Service<Dependencies>): Promise<void> {
  const input = new AbortController();
  const server = createServer(service, { ended: input.signal });
  const disconnected = new Promise<unknown>((resolve) => {
    server.onclose = () => resolve(undefined);
    process.stdout.on("error", resolve);
    process.stdin.once("end", () => {
      input.abort(new Error("The client closed the connection."));
      process.once("beforeExit", resolve);
      setTimeout(resolve, LAST_REPLIES_MS).unref();
    });
  });
  await server.connect(new StdioServerTransport());
  await Promise.race([disconnected, stopRequested()]);
  await server.close();
}

/** Serves on the transport that the settings choose, until the client or a signal ends it. */
export async function serve<Dependencies>(service: Service<Dependencies>, settings: ServerSettings) {
  if (settings.http === undefined) await serveStdio(service);
  else await (await import("./http/index.js")).serveHttp(service, settings, stopRequested());
  await Promise.race([service.close(), sleep(CLOSE_LIMIT_MS, undefined, { ref: false })]);
  return 0;
}
