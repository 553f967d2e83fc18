import type { Environment, HookSettings } from "../environment.js";
import { type Host, isRecord, type Payload, text } from "../hosts/host.js";
import { respond } from "./respond.js";
import { noteTrouble } from "./trouble.js";

function payloadIn(input: string): Payload {
  let payload: unknown;
  try {
    // PowerShell puts a byte order mark in front of what it pipes.
    payload = JSON.parse(input.trimStart());
  } catch {}
  // The parser's own message would quote the input.
  if (!isRecord(payload)) throw new Error("The hook's input held no JSON object.");
  return payload;
}

/**
 * The JSON with which to answer a host's event, or "" when there is nothing to say. It never throws, since nothing may
 * disturb the host: a failure is noted for `doctor`.
 */
export async function answerHook(
  host: Host,
  input: string,
  settings: HookSettings,
  environment: Environment,
): Promise<string> {
  try {
    const payload = payloadIn(input);
    const eventName = text(payload.hook_event_name);
    const event = Object.hasOwn(host.events, eventName) ? host.events[eventName]?.(payload) : undefined;
    const reply = event && (await respond(host, event, payload, settings, environment));
    return reply ? JSON.stringify(host.reply(reply, eventName)) : "";
  } catch (error) {
    await noteTrouble(environment.records, error);
    return "";
  }
}
