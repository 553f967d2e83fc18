import { projectNames } from "@x/chain-store/secrets";
import {
  ACTION_WINDOW,
  type Action,
  type Alarm,
  createActionGuard,
  lessonNotes,
  USER_TURN,
} from "@x/coconut-core/actions";
import { findProject, type Location } from "@x/coconut-core/project";
import type { HostCall } from "../hosts/host.js";
import { repeatedDeadEnd } from "./dead-ends.js";
import { openLessons, stateFolder } from "./lesson-log.js";
import { locate, type Place } from "./notes.js";
import { append, read, readCalls, sessionOf, shownIn } from "./record.js";
import { noteTrouble } from "./trouble.js";

/** The worktree that the agent is in, which need not be the one that the host has open. */
function rootOf({ checkout, folder }: Location, cwd: string): string {
  const here = checkout && cwd !== checkout.top && findProject(cwd)?.checkout;
  return here && here.main === checkout.main ? here.top : (checkout?.top ?? folder);
}

/** Learns from the last action, and gives what is known about it that this context has not been told. */
async function remind(context: string, place: Place, location: Location, history: Action[]): Promise<string[]> {
  const folder = stateFolder(place.records, location);
  const { recalled, learned } = openLessons(folder).observe(history, sessionOf(context));
  const shown = recalled.length > 0 ? shownIn(context) : undefined;
  const { text, ids } = lessonNotes(recalled.filter(({ id }) => !shown?.has(id)));
  if (ids.length + learned.length > 0) append(context, "shown", { ids: [...ids, ...learned] });
  return [text, await repeatedDeadEnd(context, place, { location, folder }, history)];
}

/** Records the calls. Gives the last alarm that they raise, and the notes on what they repeat. */
export async function watch(
  context: string,
  calls: HostCall[],
  place: Place,
): Promise<{ alarm?: Alarm; notes: string }> {
  const location = locate(place);
  const root = location && rootOf(location, place.cwd);
  const project = root ? { root, isKnown: projectNames(root) } : {};
  let raised: Alarm | undefined;
  const notes: string[] = [];
  for (const { id, ...call } of calls) {
    const { ids, history } = readCalls(context, { count: ACTION_WINDOW });
    if (id && ids.has(id)) continue;
    const guard = createActionGuard({ history, project });
    raised = guard.observe(call) ?? raised;
    const action = guard.history.at(-1);
    if (!action) continue;
    append(context, "calls", { id: id?.slice(0, 200), action });
    // Most calls only read a file, which teaches nothing.
    if (!location || (action.role === "look" && !action.shell)) continue;
    try {
      notes.push(...(await remind(context, place, location, [...history, action])));
    } catch (error) {
      await noteTrouble(place.records, error);
    }
  }
  return { alarm: raised, notes: notes.filter(Boolean).join("\n\n") };
}

export async function recordTurn(context: string): Promise<void> {
  if (read(context, "calls", { count: 1 }).length === 0) return;
  append(context, "calls", { action: USER_TURN });
}
