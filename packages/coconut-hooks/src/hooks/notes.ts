import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ChainStore } from "@x/chain-store";
import { lessonBriefing } from "@x/coconut-core/actions";
import type { Briefing } from "@x/coconut-core/briefing";
import { cameWithClone, memoryFolders } from "@x/coconut-core/project";
import { reasonOf } from "../files.js";
import { openLessons, stateFolder } from "./lesson-log.js";
import type { Place } from "./place.js";

/** A briefing, or why there is none. `fault` marks a reason that the user would want mended. */
export interface Notes extends Partial<Briefing> {
  silence?: string;
  fault?: boolean;
}

export const START_BUDGET = 1_500;
/** Of a briefing's room, lessons may take this much. */
const LESSONS_SHARE = 0.6;

type Query = (briefings: typeof import("./stores.js"), stores: ChainStore[]) => Promise<Briefing | undefined>;

export const paragraphs = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join("\n\n");

/** What is left of a budget for one more paragraph. */
export const roomAfter = (text: string, budget: number): number => (text ? budget - `${text}\n\n`.length : budget);

export const storeIn = (folder: string) => join(folder, "coconut-data", "chains.db");

/** Asks the project's stores for a briefing. It creates nothing, and never throws. */
export async function notesAt({ shared, location, variables }: Place, query: Query): Promise<Notes> {
  if (shared) return { silence: "The chains are in a shared store, which a hook does not open." };
  if (!location) return { silence: "This folder is in no repository, and has no coconut-data/." };
  const found = memoryFolders(location).filter((folder) => existsSync(storeIn(folder)));
  if (found.length === 0) return { silence: `Nothing is recorded in ${location.folder} yet.` };
  const own = found.filter((folder) => !cameWithClone(folder, variables));
  if (own.length === 0) {
    const silence =
      `${storeIn(found[0] ?? "")} may be a stranger's, since git tracks it or, outside git, others can read its folder. ` +
      "If it is yours, run `git rm -r --cached coconut-data` or `chmod 700 coconut-data`.";
    return { silence, fault: true };
  }
  const stores: ChainStore[] = [];
  try {
    const briefings = await import("./stores.js");
    stores.push(...own.map((folder) => briefings.openSqliteStore(storeIn(folder), { readOnly: true })));
    return (
      (await query(briefings, stores)) ?? { silence: "No chain is open, and there are no dead ends or decisions." }
    );
  } catch (error) {
    const isOld = error instanceof Error && error.name === "OldFormatError";
    const advice = isOld ? " To do that now, run `coconut-server list`." : "";
    return { silence: `The store could not be read: ${reasonOf(error)}${advice}`, fault: true };
  } finally {
    await Promise.allSettled(stores.map((store) => store.close()));
  }
}

/** For an empty context: the project's lessons, then what its chains hold. */
export async function startNotes(place: Place, budget = START_BUDGET): Promise<Notes> {
  const { location, records } = place;
  const known = location ? openLessons(stateFolder(records, location)).list() : [];
  const lessons = lessonBriefing(known, budget * LESSONS_SHARE);
  const room = roomAfter(lessons.text, budget);
  const notes = await notesAt(place, ({ startBriefing }, stores) => startBriefing(stores, { budget: room }));
  if (!lessons.text) return notes;
  const ids = [...lessons.ids, ...(notes.ids ?? [])];
  return { ...(notes.fault && notes), text: paragraphs(lessons.text, notes.text), ids };
}
