import type { IncomingMessage, Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a call that runs to its default deadline. */
const CALLS_LIMIT_MS = 60_000;
/** A request that is still arriving has started no work, so its sender can safely take it to another replica. */
const ARRIVAL_LIMIT_MS = 2_000;
const POLL_MS = 10;

/** Gives a function that stops the server. It waits for calls, and not for connections, which may stay silent. */
export function drainerOf(http: Server): () => Promise<void> {
  const unanswered = new Set<IncomingMessage>();
  http.prependListener("request", (request, response) => {
    unanswered.add(request);
    response.once("close", () => unanswered.delete(request));
    if (!http.listening) response.setHeader("connection", "close");
  });

  return async () => {
    http.close();
    const start = performance.now();
    const isWaitedFor = ({ complete }: IncomingMessage) =>
      performance.now() - start < (complete ? CALLS_LIMIT_MS : ARRIVAL_LIMIT_MS);
    while ([...unanswered].some(isWaitedFor)) await sleep(POLL_MS);
    http.closeAllConnections();
  };
}
