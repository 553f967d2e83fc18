import * as z from "zod";
import type { FailureKind } from "./sampler.js";

/** For a 429 that names no wait. The usual backoff would spend the whole budget within two seconds. */
const RATE_LIMIT_WAIT_MS = 2000;

const OUT_OF_CREDIT =
  /insufficient[_ ](?:quota|credit|balance|funds)|credit[_ ]balance|spend(?:ing)?[_ ]limit|billing_(?:hard_limit|not_active)/i;
const BAD_KEY =
  /(?:invalid|incorrect|wrong|expired|missing)[_ ](?:x-)?api[_ -]?key|(?:api[_ -]?|\b(?:the|your) )key(?: provided)?[_ ](?:is |has )?(?:invalid|not valid|incorrect|expired)/i;

export const optionalText = z.string().optional().catch(undefined);
const errorFields = z
  .object({
    message: optionalText,
    type: optionalText,
    param: optionalText,
    code: z.union([z.string(), z.number()]).optional().catch(undefined),
    metadata: z.object({ raw: z.unknown() }).optional().catch(undefined),
  })
  .catch({});

/** What a provider said in place of a reply. */
export type Refusal = ReturnType<typeof readRefusal>;

const asText = (value: unknown): string => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

export function readRefusal(error: unknown, status?: number, headers?: Headers) {
  const { message = asText(error), type, param, code, metadata } = errorFields.parse(error);
  // A router's own message is only "Provider returned error".
  const reason = [message, metadata?.raw && asText(metadata.raw)].filter(Boolean).join(": ");
  // A number of seconds, or a date.
  const retryAfter = headers?.get("retry-after") || "none";
  const waitMs = Number.isNaN(Number(retryAfter)) ? Date.parse(retryAfter) - Date.now() : Number(retryAfter) * 1000;
  return {
    // An error that comes with status 200 has its real status as its code, or is taken for a server's fault.
    status: status ?? (typeof code === "number" && code >= 400 && code < 600 ? code : 502),
    reason,
    /** The reason with the error's type, code and parameter, for matching. */
    complaint: [param, type, code, reason].join(" "),
    retryAfterMs: Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs),
  };
}

/** `key` describes the key that was sent, if one was. */
export function explainRefusal(refusal: Refusal, model: string, key: string): [string, FailureKind] {
  const { status, reason, complaint, retryAfterMs } = refusal;
  const fatal = { fatal: true };
  const answer = `HTTP ${status} ${reason}`.trim();
  if (status === 402 || (status < 500 && OUT_OF_CREDIT.test(complaint))) return [`is out of credit: ${answer}`, fatal];
  if (status === 401 || status === 403 || (status < 500 && BAD_KEY.test(complaint))) {
    if (!key) return [`wants an API key (HTTP ${status}), and none is set.`, fatal];
    // The body of a 401 says no more than its status, and is where providers echo the key.
    return [`refused ${key}. Put a valid key there. (${status === 401 ? "HTTP 401" : answer})`, fatal];
  }
  if (status < 400) return [`redirects (HTTP ${status}), which is not followed. Set its final base URL.`, fatal];
  if (status === 404 || status === 405) {
    return [`did not find "${model}". Check it, and that the base URL ends in /v1. (${answer})`, fatal];
  }
  const retryable = status >= 500 || status === 408 || status === 409 || status === 429;
  const wait = retryAfterMs ?? (status === 429 ? RATE_LIMIT_WAIT_MS : undefined);
  return [`answered ${answer}`, { retryable, retryAfterMs: wait }];
}
