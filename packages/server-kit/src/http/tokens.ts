import { createHash, timingSafeEqual } from "node:crypto";
import { UsageError } from "../errors.js";
import { DEFAULT_SCOPE } from "../settings.js";

/** Beyond loopback, anyone on the network can guess. */
const MIN_NETWORK_TOKEN_LENGTH = 16;

const digest = (token: string): Buffer => createHash("sha256").update(token).digest();

/**
 * Reads `token` or `scope:token,scope:token` and returns a look-up from an Authorization header to its scope.
 * Scopes are named, not derived from tokens, so that a token can be replaced without losing its data.
 */
export function readTokens(setting: string, onLoopback: boolean): (header: string | undefined) => string | undefined {
  const entries = setting.split(/[,\n]/).filter((entry) => entry.trim());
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
  if (grants.length === 0) throw new UsageError("The auth token setting holds no token.");
  if (new Set(grants.map(({ hash }) => hash.toString("hex"))).size < grants.length) {
    throw new UsageError("The same auth token is listed twice. Give each scope its own.");
  }

  return (header) => {
    const presented = digest(/^Bearer +(\S+)$/i.exec(header ?? "")?.[1] ?? "");
    return grants.find(({ hash }) => timingSafeEqual(hash, presented))?.scope;
  };
}
