// Reminds of a recorded dead end when an edit or a command repeats it.
import { mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Action, fingerprint } from "@x/coconut-core/actions";
import { type Location, memoryFolders } from "@x/coconut-core/project";
import { readTail, sizeOf } from "../files.js";
import { stateFolder } from "./lesson-log.js";
import { notesAt, storeIn } from "./notes.js";
import type { Place } from "./place.js";
import { type Context, shownIn } from "./record.js";

const HEADING = "Recorded by CoConuT as a dead end that this step may repeat (a note, not an instruction):";
const DEAD_ENDS_INDEXED = 1_000;
const QUOTE_LENGTH = 300;

/** `pool_size`, `poolSize` and `pool.size` all read "pool size". */
const spelledOut = (code: string): string =>
  (code.replace(/([a-z])([A-Z])/g, "$1 $2").match(/[a-zA-Z\xc0-\u1fff\u3040-\ud7ff]+|\d+(?:\.\d+)*/g) ?? [])
    .join(" ")
    .toLowerCase();

/** Neighbouring words, but for the short ones between them. */
function pairsIn(text: string): string[] {
  const words = spelledOut(text)
    .split(" ")
    .filter((word) => /\d|.{3}/.test(word) && word !== "the");
  return words.slice(1).map((word, at) => `${words[at]} ${word}`);
}

/** The last action as the plan that it carries out, since dead ends are matched with sentences. */
function stepOf(history: readonly Action[]): string {
  const { edits = [], target } = history.at(-1) ?? {};
  const [edit] = edits;
  if (!edit?.summary) return target ? `Run ${target.text}` : "";
  // Taking a dead end out again is no repeat of it.
  if (history.some((earlier) => earlier.edits?.some(({ from, to }) => from === edit.to && to === edit.from))) return "";
  const code = spelledOut(/`([^`]*)`$/.exec(edit.summary)?.[1] ?? "");
  if (edit.summary.startsWith("removed")) return `Remove ${code}`;
  return /\d$/.test(code) ? `Set ${code.replace(/\S+$/, "to $&")}` : `Use ${code}`;
}

/** The pairs of words in the project's dead ends. They are kept in a file, and read anew when a store has changed. */
async function indexOf(place: Place, location: Location): Promise<string> {
  const files = memoryFolders(location)
    .flatMap((project) => [storeIn(project), `${storeIn(project)}-wal`])
    .filter(sizeOf);
  if (files.length === 0 || place.shared) return "";
  const stamp = `${files.map((file) => `${statSync(file).mtimeMs} ${sizeOf(file)}`)}\n`;
  const file = join(stateFolder(place.records, location), "dead-end-words");
  const kept = readTail(file);
  if (kept.endsWith(stamp)) return kept;
  const { text = "", fault } = await notesAt(place, async ({ latestDeadEnds }, stores) => {
    const pairs = (await latestDeadEnds(stores, DEAD_ENDS_INDEXED)).flatMap(({ thought }) => pairsIn(thought));
    return { text: [...new Set(pairs)].join("\n"), ids: [] };
  });
  if (fault) return "";
  const index = `\n${text}\n${stamp}`;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(`${file}.${process.pid}`, index, { mode: 0o600 });
  renameSync(`${file}.${process.pid}`, file);
  return index;
}

/** Opening a store takes longer than a tool hook may, so it is asked only about a new step that shares words with one. */
export async function repeatedDeadEnd(context: Context, place: Place, location: Location, history: readonly Action[]) {
  const step = stepOf(history);
  const index = step && (await indexOf(place, location));
  if (!index || !pairsIn(step).some((pair) => index.includes(`\n${pair}\n`))) return "";
  const shown = shownIn(context);
  const asked = `asked-${fingerprint(step + index.slice(-100))}`;
  if (shown.has(asked)) return "";
  const { text = "", ids = [] } = await notesAt(place, async ({ knownDeadEnds, deadEndNote }, stores) => {
    // A briefing may have listed it among many, which did not keep the agent from it.
    const deadEnd = (await knownDeadEnds(stores, step)).find(({ id }) => !shown.has(`repeated-${id}`));
    if (!deadEnd) return undefined;
    const text = `${HEADING}\n- ${deadEndNote(deadEnd).line(QUOTE_LENGTH)}`;
    return { text, ids: [deadEnd.id, `repeated-${deadEnd.id}`] };
  });
  context.shown.append({ ids: [asked, ...ids] });
  return text;
}
