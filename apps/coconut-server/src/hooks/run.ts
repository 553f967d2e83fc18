import { writeSync } from "node:fs";
import { text } from "../hosts/host.js";
import { hostNamed, hostNames } from "../hosts/index.js";
import { readPayload } from "./payload.js";
import { respond } from "./respond.js";
import type { HookSettings } from "./settings.js";
import { noteTrouble } from "./trouble.js";

/** Answers the event on stdin. Nothing that goes wrong here may disturb the host, so it is only noted for `doctor`. */
export async function runHook(name: string, settings: HookSettings): Promise<void> {
  const host = hostNamed(name);
  try {
    if (!host) return void writeSync(2, `Usage: coconut-server hook <host>, which is one of ${hostNames}.\n`);
    const payload = readPayload();
    const eventName = text(payload.hook_event_name);
    const event = Object.hasOwn(host.events, eventName) ? host.events[eventName]?.(payload) : undefined;
    const reply = event && (await respond(host, event, payload, settings));
    // process.stdout would load Node's streams.
    if (reply) writeSync(1, `${JSON.stringify(host.reply(reply, eventName))}\n`);
  } catch (error) {
    await noteTrouble(error);
  }
}
