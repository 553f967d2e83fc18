import { MAX_STEP_LENGTH, shorten } from "../text.js";

/** Clients refuse replies over 25,000 tokens, and JSON takes about three bytes a token. */
export const MAX_REPLY_BYTES = 72_000;

/** The fields that may be shortened, with the length that each keeps whatever happens. */
const FLOORS = new Map([
  ...["rationale", "howToVerify", "label", "hints", "rawSamples", "lastRawResponse"].map((key) => [key, 20] as const),
  ...["task", "text", "solution", "errors", "answer", "arbiterPicks"].map((key) => [key, MAX_STEP_LENGTH] as const),
]);

export const sizeOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** The reply with its longest texts shortened just enough to fit, and as a last resort without its steps' outcomes. */
export function fit<Reply>(reply: Reply, bytes = MAX_REPLY_BYTES): Reply {
  if (sizeOf(reply) <= bytes) return reply;
  const shortest = capped(reply, 0) as Reply;
  if (sizeOf(shortest) > bytes) return shortest;
  let [fits, tooLong] = [0, bytes];
  while (tooLong - fits > 1 + fits / 16) {
    const middle = Math.ceil(Math.sqrt((fits + 1) * (tooLong - 1)));
    if (sizeOf(capped(reply, middle)) <= bytes) fits = middle;
    else tooLong = middle;
  }
  return capped(reply, fits) as Reply;
}

function capped(value: unknown, max: number, key = ""): unknown {
  if (typeof value === "string") return shorten(value, Math.max(max, FLOORS.get(key) ?? value.length));
  if (Array.isArray(value)) return value.map((item) => capped(item, max, key));
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).filter(([name]) => max > 0 || name !== "verification");
  return Object.fromEntries(fields.map(([name, field]) => [name, capped(field, max, name)]));
}
