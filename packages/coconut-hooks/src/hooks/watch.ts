// Records an agent's tool calls, and says what they repeat.
import { maskCommand, maskLine } from "@x/chain-store/secrets";
import {
  ACTION_WINDOW,
  type Action,
  type Alarm,
  createActionGuard,
  lessonNotes,
  USER_TURN,
} from "@x/coconut-core/actions";
import { findProject, type Location, projectNames } from "@x/coconut-core/project";
import { readRange, sizeOf } from "../files.js";
import type { HookEvent, Host, HostCall } from "../hosts/host.js";
import { fieldsOf, text } from "../json.js";
import { repeatedDeadEnd } from "./dead-ends.js";
import { openLessons, stateFolder } from "./lesson-log.js";
import { paragraphs } from "./notes.js";
import type { Place } from "./place.js";
import { attempt, type Context, historyIn, shownIn } from "./record.js";

export interface Hook {
  host: Host;
  context: Context;
  place: Place;
  /** The path of the host's own record of the session. */
  transcript: string;
}

const WARNING_HEADING = "CoConuT's loop guard (a heuristic) noticed:";
/** Of a transcript's new part. More would take the hook past its time. */
const TRANSCRIPT_BYTES = 2_000_000;

/** The calls that the transcript has gained since the context's last event. A new context skips what it inherits. */
function transcribed({ host: { callsIn }, context, transcript }: Hook, isNew: boolean): HostCall[] {
  const size = callsIn && sizeOf(transcript);
  if (!size) return [];
  const mark = isNew ? size : (context.transcript.read().at(-1)?.mark ?? 0);
  const from = Math.min(size, Math.max(mark, size - TRANSCRIPT_BYTES));
  const added = readRange(transcript, from, size);
  // A line that is still being written is left for the next event.
  const whole = added.lastIndexOf("\n") + 1;
  context.transcript.append({ mark: from + whole });
  const lines = added.toString("utf8", 0, whole).split("\n");
  return lines.flatMap((line) => callsIn(line, transcript));
}

/** The report of a task's end does not say what it ran. A command that may hold a secret is not kept for it. */
function keepRunning({ running }: Context, { id, tool, input, cwd, task }: HostCall, folder: string): void {
  const command = text(fieldsOf(input).command);
  if (!task || !command) return;
  const masked = maskLine(maskCommand(command, { isKnown: projectNames(folder) }));
  running.append({ task, call: masked === command ? { id, tool, input: { command }, cwd } : undefined });
}

/** Every call that has become known with this event, in order. A host may tell of one call in several pieces. */
function callsAt(hook: Hook, event: HookEvent, folder: string): HostCall[] {
  const found = transcribed(hook, event.type === "start" && !event.compacted);
  if (event.type !== "tools") return found;
  const { calls = [], ended = [] } = event;
  for (const call of calls) keepRunning(hook.context, call, folder);
  const finished = ended.flatMap(({ task, ...outcome }) => {
    const call = hook.context.running.read().findLast((running) => running.task === task)?.call;
    return call ? [{ ...call, ...outcome, id: `${call.id ?? task}:end` }] : [];
  });
  const own = calls.map((call) => {
    const { failed = call.failed, exitCode = call.exitCode } = found.find(({ id }) => id === call.id) ?? {};
    return { ...call, failed, exitCode };
  });
  const others = found.filter(({ id }) => !own.some((call) => call.id === id));
  return [...others, ...finished, ...own].filter(({ tool }) => tool);
}

/** The worktree that the agent is in, which need not be the one that the host has open. */
function rootOf({ checkout, folder }: Location, cwd: string): string {
  const here = checkout && cwd !== checkout.top && findProject(cwd)?.checkout;
  return here && here.main === checkout.main ? here.top : (checkout?.top ?? folder);
}

/** Learns from the last action, and gives what is known about it that this context has not been told. */
async function remind({ context, place }: Hook, location: Location, history: readonly Action[]): Promise<string> {
  const { recalled, learned } = openLessons(stateFolder(place.records, location)).observe(history, context.session);
  const { text, ids } = lessonNotes(recalled.filter(({ id }) => !shownIn(context).has(id)));
  if (ids.length + learned.length > 0) context.shown.append({ ids: [...ids, ...learned] });
  return paragraphs(text, await repeatedDeadEnd(context, place, location, history));
}

/** Records an event's calls. Gives the last alarm that they raise, and the notes on what they repeat. */
export async function watch(hook: Hook, event: HookEvent): Promise<string> {
  const { location, records, projectPath, opened, cwd, loopWarnings } = hook.place;
  const folder = projectPath ?? (opened || cwd);
  const calls = callsAt(hook, event, folder);
  const root = calls.length > 0 && location && rootOf(location, cwd);
  const project = root ? { root, isKnown: projectNames(root) } : {};
  let alarm: Alarm | undefined;
  let notes = "";
  for (const { id, ...call } of calls) {
    const recent = hook.context.calls.read(ACTION_WINDOW);
    if (id && recent.some((line) => line.id === id)) continue;
    const guard = createActionGuard({ history: historyIn(recent), project });
    alarm = guard.observe(call) ?? alarm;
    const action = guard.history.at(-1);
    if (action) hook.context.calls.append({ id: id?.slice(0, 200), action });
    // Most calls only read a file, which teaches nothing.
    if (!location || (action?.role === "look" && !action.shell)) continue;
    notes = paragraphs(notes, await attempt(records, () => remind(hook, location, guard.history)));
  }
  if (!alarm || !loopWarnings) return notes;
  hook.context.warnings.append({ at: new Date().toISOString(), host: hook.host.name, folder, ...alarm });
  return paragraphs(`${WARNING_HEADING} ${alarm.message}`, notes);
}

export function recordTurn({ calls }: Context): void {
  if (sizeOf(calls.file) > 0) calls.append({ action: USER_TURN });
}
