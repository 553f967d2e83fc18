import type { IncomingHttpHeaders } from "node:http";
import { isIPv6 } from "node:net";
import { UsageError } from "../errors.js";

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];
const EVERY_INTERFACE = ["0.0.0.0", "[::]"];

/** The host name in an address, a Host header or an origin, as a URL spells it. */
export function hostnameOf(text: string): string {
  const url = text.includes("://") ? text : `http://${isIPv6(text) ? `[${text}]` : text}`;
  return URL.canParse(url) ? new URL(url).hostname : "";
}

export const isLoopback = (host: string): boolean => /^(localhost|\[::1\]|127(\.\d+){3})$/.test(hostnameOf(host));

/** Returns a check that names the header at fault, if any. It keeps out other sites' pages and DNS rebinding. */
export function checkHosts(boundTo: string, allowedHosts: readonly string[]) {
  if (EVERY_INTERFACE.includes(hostnameOf(boundTo)) && allowedHosts.length === 0) {
    throw new UsageError(`With --host ${boundTo}, list the names that clients use in --allowed-hosts.`);
  }
  const allowed = new Set([...LOOPBACK_NAMES, boundTo, ...allowedHosts].map(hostnameOf).filter(Boolean));
  return ({ host = "", origin }: IncomingHttpHeaders): "Host" | "Origin" | undefined => {
    if (!allowed.has(hostnameOf(host))) return "Host";
    if (origin !== undefined && !allowed.has(hostnameOf(origin))) return "Origin";
    return undefined;
  };
}
