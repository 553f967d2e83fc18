import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { ReasonerError } from "@x/coconut-core";
import { renderChainPage } from "../page.js";
import { pathTo } from "../paths.js";
import { type Memory, renderHome, unlessDeleted } from "./home.js";

export type { Memory } from "./home.js";
export type { Lesson } from "./links.js";

export interface LiveView {
  /** Holds the secret that grants access. */
  url: string;
  close(): Promise<void>;
}

type Reply = { status: number; body?: string; headers?: OutgoingHttpHeaders };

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

/** All that the page may change. Each is a query parameter that holds a note's id. */
const CHANGES = ["retract", "restore"] as const;

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** `version` changes whenever the page would, so a long chain that has not changed is never rendered again. */
function pageReply({ headers }: IncomingMessage, version: string, render: () => string): Reply {
  const ETag = `"${digest(version).toString("base64url")}"`;
  if (headers["if-none-match"] === ETag) return { status: 304, headers: { ETag } };
  return { status: 200, body: render(), headers: { ETag, "Content-Type": "text/html; charset=utf-8" } };
}

async function read(request: IncomingMessage, memory: Memory, query: URLSearchParams): Promise<Reply> {
  const chainId = query.get("chain");
  if (!chainId) {
    const page = await renderHome(memory, query);
    return pageReply(request, page, () => page);
  }
  const chain = await memory.reasoner.get(chainId).catch(unlessDeleted);
  if (!chain) return { status: 303, headers: { Location: "./?gone" } };
  // The dead ends that it was reminded of change with other chains.
  const reminders = chain.thoughts.flatMap(({ recalled = [] }) => recalled);
  const version = JSON.stringify([chain.createdAt, chain.version, reminders]);
  const home = { name: memory.name, path: pathTo({ q: query.get("q") }) };
  return pageReply(request, version, () => renderChainPage(chain, home));
}

async function answer(request: IncomingMessage, memory: Memory, secretPath: string): Promise<Reply> {
  const { host = "", origin } = request.headers;
  const isLocal = LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
  const [path = "", ...rest] = (request.url ?? "").split("?");
  if (!isLocal || !timingSafeEqual(digest(path), digest(secretPath))) {
    return { status: 403, body: "Open the address that coconut-server view printed." };
  }
  const query = new URLSearchParams(rest.join("?"));
  const change = CHANGES.find((name) => query.has(name));
  const allowed = change ? ["POST"] : ["GET", "HEAD"];
  if (!allowed.includes(request.method ?? "")) {
    return { status: 405, body: `Use ${allowed.join(" or ")}.`, headers: { Allow: allowed.join(", ") } };
  }
  if (!change) return read(request, memory, query);
  // A browser names the page behind every POST, and `isLocal` has matched that name.
  if (!origin) return { status: 403, body: "A change must come from the page itself." };
  const id = query.get(change) ?? "";
  const isLesson = (await memory.lessons?.list())?.some((lesson) => lesson.id === id);
  await (isLesson ? memory.lessons : memory.reasoner)?.[change](id);
  return { status: 204 };
}

const failure = (error: Error): Reply =>
  error instanceof ReasonerError
    ? { status: 404, body: "Not found. It may have been deleted." }
    : { status: 500, body: error.message };

/** Serves a project's memory on loopback, to whoever has the URL. With no port it takes a free one. */
export async function serveLiveView({ port = 0, ...memory }: Memory & { port?: number }): Promise<LiveView> {
  // In the path, not in a cookie: browsers send a host's cookies to all its ports, other users' servers included.
  const secretPath = `/${randomBytes(24).toString("base64url")}/`;
  const server = createServer(async (request, response) => {
    const { status, body, headers } = await answer(request, memory, secretPath).catch(failure);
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
