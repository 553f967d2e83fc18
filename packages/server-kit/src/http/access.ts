import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isIPv6 } from "node:net";
import { UsageError } from "../errors.js";
import { DEFAULT_SCOPE, type ServerSettings } from "../settings.js";

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];
const EVERY_INTERFACE = ["0.0.0.0", "[::]"];
/** Beyond loopback, anyone on the network can guess. */
const MIN_NETWORK_TOKEN_LENGTH = 16;

const digest = (token: string): Buffer => createHash("sha256").update(token).digest();

/** The host name in an address, a Host header or an origin, as a URL spells it. */
export function hostnameOf(text: string): string {
  const url = text.includes("://") ? text : `http://${isIPv6(text) ? `[${text}]` : text}`;
  return URL.canParse(url) ? new URL(url).hostname : "";
}

/** Reads `token` or `scope:token,scope:token`. Scopes are named so that a token can be replaced and keep its data. */
function grantsIn(setting: string, onLoopback: boolean) {
  const entries = setting.split(/[,\n]/).filter((entry) => entry.trim());
  if (entries.length === 0) throw new UsageError("The auth token setting holds no token.");
  const grants = entries.map((entry) => {
    const colon = entry.indexOf(":");
    if (colon < 0 && entries.length > 1) {
      throw new UsageError("With several auth tokens, name each one's scope: web:TOKEN1,data:TOKEN2.");
    }
    const scope = colon < 0 ? DEFAULT_SCOPE : entry.slice(0, colon).trim();
    const token = entry.slice(colon + 1).trim();
    if (!scope || !/^[!-~]+$/.test(token)) {
      throw new UsageError("An auth token is written TOKEN or scope:TOKEN, in ASCII with no spaces.");
    }
    if (!onLoopback && token.length < MIN_NETWORK_TOKEN_LENGTH) {
      throw new UsageError(`Beyond loopback, an auth token needs ${MIN_NETWORK_TOKEN_LENGTH} characters or more.`);
    }
    return { scope, hash: digest(token) };
  });
  if (new Set(grants.map(({ hash }) => hash.toString("hex"))).size < grants.length) {
    throw new UsageError("The same auth token is listed twice. Give each scope its own.");
  }
  return grants;
}

/** Who may call, by the settings. On loopback, a token is made up if none is set. */
export function accessOf({ host: boundTo, authToken, allowedHosts = [] }: ServerSettings) {
  const onLoopback = /^(localhost|\[::1\]|127(\.\d+){3})$/.test(hostnameOf(boundTo));
  if (!authToken && !onLoopback) throw new UsageError(`With --host ${boundTo}, set an auth token (see --help).`);
  const token = authToken ?? randomBytes(24).toString("base64url");
  const grants = grantsIn(token, onLoopback);
  if (EVERY_INTERFACE.includes(hostnameOf(boundTo)) && allowedHosts.length === 0) {
    throw new UsageError(`With --host ${boundTo}, list the names that clients use in --allowed-hosts.`);
  }
  const allowed = new Set([...LOOPBACK_NAMES, boundTo, ...allowedHosts].map(hostnameOf).filter(Boolean));

  /** Names the header at fault, if any. It keeps out other sites' pages and DNS rebinding. */
  function foreignHeader({ host = "", origin }: IncomingHttpHeaders) {
    if (!allowed.has(hostnameOf(host))) return "Host";
    return origin === undefined || allowed.has(hostnameOf(origin)) ? undefined : "Origin";
  }

  function scopeOf({ authorization = "" }: IncomingHttpHeaders): string | undefined {
    const presented = digest(/^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? "");
    return grants.find(({ hash }) => timingSafeEqual(hash, presented))?.scope;
  }

  return { token, foreignHeader, scopeOf };
}
