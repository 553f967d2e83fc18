import type { Environment, HookSettings } from "../environment.js";
import { type HookEvent, type Host, type Payload, text } from "../hosts/host.js";
import type { Place } from "./notes.js";
import { append, contextIn, dropExpired, read, remove } from "./record.js";
import { noteTrouble } from "./trouble.js";
import { recordTurn, watch } from "./watch.js";

const WARNING_HEADING = "CoConuT's loop guard (a heuristic) noticed:";

/** The store, its driver and the search load only for the events that need them. */
const briefings = () => import("./brief.js");

/** What to tell the model about one event. Empty when there is nothing to say. */
export async function respond(
  host: Host,
  event: HookEvent,
  payload: Payload,
  settings: HookSettings,
  { records, variables }: Environment,
): Promise<string> {
  const { session, agent, opened } = host.origin(payload, variables);
  // With no session, one agent's calls could not be told from another's.
  if (!session) throw new Error("The event names no session.");
  const context = contextIn(records, host.name, session, agent);
  const place: Place = { ...settings, opened, cwd: text(payload.cwd), records };
  const note = (error: unknown) => noteTrouble(records, error);

  if (event.type === "compacting") {
    append(context, "compacting", { mark: host.transcript?.mark(payload) ?? 0 });
    return "";
  }
  // A record that cannot be written is no reason to hold a briefing back.
  if (event.type === "start") await Promise.resolve(records).then(dropExpired).catch(note);
  if (event.type === "start" && event.compacted) return (await briefings()).afterCompaction(context, place);
  if (event.type !== "tools") {
    await recordTurn(context).catch(note);
    const { atStart, onPrompt } = await briefings();
    return event.type === "start" ? atStart(context, place, event.resumed) : onPrompt(context, place, event.prompt);
  }

  const { alarm, notes } = await watch(
    context,
    event.calls.filter(({ tool }) => tool),
    place,
  );
  let warning = "";
  if (alarm && settings.loopWarnings) {
    const folder = settings.projectPath ?? (opened || place.cwd);
    append(context, "warnings", { at: new Date().toISOString(), host: host.name, folder, ...alarm });
    warning = `${WARNING_HEADING} ${alarm.message}`;
  }
  const said = [warning, notes].filter(Boolean).join("\n\n");
  const [flag] = read(context, "compacting");
  if (!flag || !remove(context, "compacting") || host.transcript?.compactedSince(flag.mark, payload) === false) {
    return said;
  }
  return (await briefings()).afterCompaction(context, place, said);
}
