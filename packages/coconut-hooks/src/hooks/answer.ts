import { withoutMarkup } from "@x/coconut-core/briefing";
import type { Environment, HookSettings } from "../environment.js";
import { readTail, sizeOf } from "../files.js";
import type { HookEvent, Host } from "../hosts/host.js";
import { hosts, scopesOf } from "../hosts/index.js";
import { fieldsIn, text } from "../json.js";
import { afterCompaction, atStart, onPrompt } from "./brief.js";
import { paragraphs } from "./notes.js";
import { placeOf, switchedOffBy } from "./place.js";
import { attempt, contextOf, dropExpired, type Log } from "./record.js";
import { type Hook, recordTurn, watch } from "./watch.js";

/** A log's lines, for the one process that removes them. */
function take<Line>(log: Log<Line>): Line[] {
  const lines = log.read();
  return lines.length > 0 && log.remove() ? lines : [];
}

/** What to tell the model about one event. Empty when there is nothing to say. */
async function respond(hook: Hook, event: HookEvent): Promise<string> {
  const { host, context, place, transcript } = hook;
  if (event.type === "compacting") {
    context.compacting.append({ mark: sizeOf(transcript) });
    return "";
  }
  if (event.type === "tools" && !event.mute) {
    const said = paragraphs(await watch(hook, event), take(context.held).at(-1)?.text);
    const [flag] = take(context.compacting);
    const isCompacted = flag && host.compactedSince?.(transcript, flag.mark) !== false;
    return isCompacted ? afterCompaction(context, place, said) : said;
  }
  // A record that cannot be written is no reason to hold a briefing back.
  await attempt(place.records, async () => {
    const text = await watch(hook, event);
    if (text) context.held.append({ text });
  });
  if (event.type === "tools") return "";
  if (event.type === "start") await attempt(place.records, () => dropExpired(place.records));
  if (event.type === "start" && event.compacted) return afterCompaction(context, place);
  await attempt(place.records, () => recordTurn(context));
  return event.type === "start" ? atStart(context, place, event.resumed) : onPrompt(context, place, event.prompt);
}

/** Then a hook that it took from another host's settings would say everything twice. */
const hasOwnHooks = (host: Host, folder: string, environment: Environment): boolean =>
  scopesOf(host, folder, environment).some(({ hooks }) => readTail(hooks).includes(` hook ${host.name}`));

async function answer(named: Host, input: string, settings: HookSettings, environment: Environment) {
  // PowerShell puts a byte order mark in front of what it pipes.
  const payload = fieldsIn(input.trimStart());
  if (Object.keys(payload).length === 0) throw new Error("The hook's input held no JSON object.");
  const { variables, records } = environment;
  // Only Claude Code's hooks are run or imported by other hosts.
  const host = (named.name === "claude-code" && hosts.find(({ sent }) => sent?.(payload, variables))) || named;
  const hookEventName = text(payload.hook_event_name) || (host.eventName?.(payload) ?? "");
  const event = Object.hasOwn(host.events, hookEventName) && host.events[hookEventName]?.(payload);
  if (!event) return "";

  const origin = host.origin?.(payload, variables) ?? {};
  const { opened, session = text(payload.session_id), agent = text(payload.agent_id) } = origin;
  const place = placeOf(settings, { ...environment, cwd: text(payload.cwd) }, opened);
  if (switchedOffBy(place) || (host !== named && hasOwnHooks(host, opened || place.cwd, environment))) return "";
  // With no session, one agent's calls could not be told from another's.
  if (!session) throw new Error("The event names no session.");

  const context = contextOf(records, host.name, session, agent);
  const said = await respond({ host, context, place, transcript: text(payload.transcript_path) }, event);
  if (!said) return "";
  const additionalContext = withoutMarkup(said);
  return JSON.stringify(
    host.reply?.(additionalContext) ?? { hookSpecificOutput: { hookEventName, additionalContext } },
  );
}

/**
 * The JSON with which to answer a host's event, or "" when there is nothing to say. It never throws, since nothing may
 * disturb the host: a failure is noted for `doctor`.
 */
export async function answerHook(host: Host, input: string, settings: HookSettings, environment: Environment) {
  if (settings.off) return "";
  return (await attempt(environment.records, () => answer(host, input, settings, environment))) ?? "";
}
