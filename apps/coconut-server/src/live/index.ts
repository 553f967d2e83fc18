import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { type ChainReader, findPage } from "./pages.js";

export interface LiveView {
  /** Holds the secret that grants access. */
  url: string;
  close(): Promise<void>;
}

interface Reply {
  status: number;
  body?: string;
  headers?: OutgoingHttpHeaders;
}

const HEADERS = {
  "Content-Type": "text/plain; charset=utf-8",
  "Cache-Control": "no-store",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

/** Any other name is a site that points its DNS here. The port is free to differ, as it does through an SSH tunnel. */
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

async function answer(request: IncomingMessage, reader: ChainReader, secretPath: string): Promise<Reply> {
  const [path = "", query] = (request.url ?? "").split("?");
  if (!isLocal(request) || !timingSafeEqual(digest(path), digest(secretPath))) {
    return { status: 403, body: "Open the address that coconut-server view printed." };
  }
  if (request.method !== "GET" && request.method !== "HEAD") {
    return { status: 405, body: "The view is read-only.", headers: { Allow: "GET, HEAD" } };
  }
  const page = await findPage(reader, new URLSearchParams(query));
  if (!page) return { status: 404, body: "Not found. It may have been deleted." };
  const ETag = `"${digest(page.version).toString("base64url")}"`;
  if (request.headers["if-none-match"] === ETag) return { status: 304, headers: { ETag } };
  return { status: 200, body: page.render(), headers: { ETag, "Content-Type": "text/html; charset=utf-8" } };
}

/** Serves a project's chains on loopback, read-only, to whoever has the URL. With no port it takes a free one. */
export async function serveLiveView({
  reasoner,
  port = 0,
}: {
  reasoner: ChainReader;
  port?: number;
}): Promise<LiveView> {
  // In the path, not in a cookie: browsers send a host's cookies to all its ports, other users' servers included.
  const secretPath = `/${randomBytes(24).toString("base64url")}/`;
  const server = createServer(async (request, response) => {
    const { status, body, headers } = await answer(request, reasoner, secretPath).catch(
      (error: Error): Reply => ({ status: 500, body: error.message }),
    );
    response.writeHead(status, { ...HEADERS, ...headers }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${secretPath}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
