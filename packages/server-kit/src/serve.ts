import type { Service } from "./service.js";
import type { ServerSettings } from "./settings.js";
import { within } from "./shutdown.js";
import { serveStdio } from "./stdio.js";

/** A database that has stopped answering must not keep the process alive. */
const CLOSE_LIMIT_MS = 2_000;

/** Serves on the transport that the settings choose, until the client or a signal ends it. */
export async function serve<Dependencies>(service: Service<Dependencies>, settings: ServerSettings) {
  if (settings.http === undefined) await serveStdio(service);
  else await (await import("./http/index.js")).serveHttp(service, settings);
  await within(CLOSE_LIMIT_MS, service.close());
  return 0;
}
