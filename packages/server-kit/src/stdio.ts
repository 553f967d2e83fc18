import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createServer } from "./server.js";
import type { Service } from "./service.js";
import { stopRequested } from "./shutdown.js";

/** Calls that wait on nothing else, such as those piped in just before the end of input, still get their replies. */
const LAST_REPLIES_MS = 3_000;

/** Serves one client until stdin closes, then aborts whatever is still running. */
export async function serveStdio<Dependencies>(service: Service<Dependencies>): Promise<void> {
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
