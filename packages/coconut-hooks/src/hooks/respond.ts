import type { HookEvent, Host } from "../hosts/host.js";
import { afterCompaction, atStart, onPrompt } from "./brief.js";
import { callsAt } from "./calls.js";
import { sizeOf } from "./files.js";
import type { Place } from "./notes.js";
import { append, dropExpired, read, remove } from "./record.js";
import { noteTrouble } from "./trouble.js";
import { recordTurn, watch } from "./watch.js";

const WARNING_HEADING = "CoConuT's loop guard (a heuristic) noticed:";

/** The lines of a kind, for the one process that removes them. */
function take<K extends "compacting" | "held">(context: string, kind: K) {
  const lines = read(context, kind);
  return lines.length > 0 && remove(context, kind) ? lines : [];
}

const joined = (parts: (string | undefined)[]) => parts.filter(Boolean).join("\n\n");

/** What to tell the model about one event. Empty when there is nothing to say. */
export async function respond(
  host: Host,
  event: HookEvent,
  context: string,
  place: Place,
  transcript: string,
): Promise<string> {
  const folder = place.projectPath ?? (place.opened || place.cwd);
  const note = (error: unknown) => noteTrouble(place.records, error);
  async function aboutCalls(): Promise<string> {
    const calls = callsAt(host, event, context, transcript, folder);
    const { alarm, notes } = calls.length > 0 ? await watch(context, calls, place) : {};
    if (!alarm || !place.loopWarnings) return notes ?? "";
    append(context, "warnings", { at: new Date().toISOString(), host: host.name, folder, ...alarm });
    return joined([`${WARNING_HEADING} ${alarm.message}`, notes]);
  }
  const hold = (text: string) => text && append(context, "held", { text });

  if (event.type === "compacting") {
    append(context, "compacting", { mark: sizeOf(transcript) });
    return "";
  }
  if (event.type !== "tools") {
    // A record that cannot be written is no reason to hold a briefing back.
    await aboutCalls().then(hold).catch(note);
    if (event.type === "start") await Promise.resolve(place.records).then(dropExpired).catch(note);
    if (event.type === "start" && event.compacted) return afterCompaction(context, place);
    await recordTurn(context).catch(note);
    return event.type === "start" ? atStart(context, place, event.resumed) : onPrompt(context, place, event.prompt);
  }
  if (event.mute) {
    hold(await aboutCalls());
    return "";
  }
  const said = joined([await aboutCalls(), take(context, "held").at(-1)?.text]);
  const [flag] = take(context, "compacting");
  if (!flag || host.compactedSince?.(transcript, flag.mark) === false) return said;
  return afterCompaction(context, place, said);
}
