import { withoutMarkup } from "@x/coconut-core/briefing";
import type { Environment, HookSettings } from "../environment.js";
import type { Host, Payload } from "../hosts/host.js";
import { hosts } from "../hosts/index.js";
import { fieldsIn, text } from "../hosts/shared.js";
import { readTail } from "./files.js";
import type { Place } from "./notes.js";
import { switchedOffBy } from "./off.js";
import { contextIn } from "./record.js";
import { respond } from "./respond.js";
import { noteTrouble } from "./trouble.js";

const CONFIG_BYTES = 1_000_000;

/** Then a hook that it took from another host's settings would say everything twice. */
function hasOwnHooks({ name, config }: Host, folder: string, environment: Environment): boolean {
  return [config.userFiles(environment), ...config.projectFiles(folder, environment)].some(({ hooks }) =>
    readTail(hooks, CONFIG_BYTES).includes(` hook ${name}`),
  );
}

async function answer(named: Host, payload: Payload, settings: HookSettings, environment: Environment) {
  const { variables, records } = environment;
  // Only Claude Code's hooks are run or imported by other hosts.
  const host = (named.name === "claude-code" && hosts.find(({ sent }) => sent?.(payload, variables))) || named;
  const eventName = host.eventName?.(payload) ?? text(payload.hook_event_name);
  const { session, agent, opened } = host.origin(payload, variables);
  const place: Place = { ...settings, opened, cwd: text(payload.cwd), records, variables };
  const event = Object.hasOwn(host.events, eventName) && host.events[eventName]?.(payload);
  if (!event || switchedOffBy(place)) return "";
  if (host !== named && hasOwnHooks(host, opened || place.cwd, environment)) return "";
  // With no session, one agent's calls could not be told from another's.
  if (!session) throw new Error("The event names no session.");
  const context = contextIn(records, host.name, session, agent);
  const said = await respond(host, event, context, place, text(payload.transcript_path));
  return said ? JSON.stringify(host.reply(withoutMarkup(said), eventName)) : "";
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
  if (settings.off) return "";
  try {
    // PowerShell puts a byte order mark in front of what it pipes.
    const payload = fieldsIn(input.trimStart());
    if (Object.keys(payload).length === 0) throw new Error("The hook's input held no JSON object.");
    return await answer(host, payload, settings, environment);
  } catch (error) {
    await noteTrouble(environment.records, error);
    return "";
  }
}
