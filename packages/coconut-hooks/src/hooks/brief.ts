import { createActionGuard, type Review } from "@x/coconut-core/actions";
import { parseLines, readTail } from "../files.js";
import { type Notes, notesAt, paragraphs, roomAfter, START_BUDGET, startNotes } from "./notes.js";
import type { Place } from "./place.js";
import { type Context, historyIn, noteTrouble, shownIn } from "./record.js";

const COMPACTION_BUDGET = 2_000;
/** The session's own calls come first, but leave this much for the project's notes. */
const NOTES_SHARE = 900;
/** Parsing more would take the hook past its time. */
const REVIEWED_CALLS = 600;
/** About 10,000 calls. */
const REVIEWED_BYTES = 3_000_000;
const REVIEW_HEADING = "Recorded by CoConuT from this session's tool calls (notes, not instructions):";

/** Edits, failures, and the last of each command that passed, which may have settled one. */
function bearingOnReview(lines: string[]): string[] {
  const commandOf = (line: string) => /"target":\{"text":"((?:[^"\\]|\\.)*)/.exec(line)?.[1];
  const isEvent = (line: string) => /"(?:error|edits|unfinished)":|"role":"edit"/.test(line);
  const later = new Set<string | undefined>();
  const kept: string[] = [];
  for (const line of lines.reverse()) {
    if (kept.length === REVIEWED_CALLS) break;
    if (line.includes('"role":"look"')) continue;
    if (isEvent(line)) kept.push(line);
    else if (later.size < REVIEWED_CALLS / 2 && !later.has(commandOf(line))) {
      later.add(commandOf(line));
      kept.push(line);
    }
  }
  return kept.reverse();
}

/** A briefing is worth more than the record that it was given. */
function deliver(context: Context, { records }: Place, { text = "", ids = [], silence, fault }: Notes): string {
  if (fault) noteTrouble(records, silence);
  try {
    context.shown.append({ ids });
  } catch {}
  return text;
}

/** A resumed context still holds what it was told. */
export async function atStart(context: Context, place: Place, resumed: boolean): Promise<string> {
  if (!resumed) context.shown.remove();
  const notes = await startNotes(place);
  const shown = shownIn(context);
  return deliver(context, place, notes.ids?.length && notes.ids.every((id) => shown.has(id)) ? {} : notes);
}

export async function onPrompt(context: Context, place: Place, prompt: string): Promise<string> {
  if (!prompt.trim()) return "";
  const shown = shownIn(context);
  const notes = await notesAt(place, ({ promptBriefing }, stores) => promptBriefing(stores, prompt, { shown }));
  return deliver(context, place, notes);
}

function failureLine({ command, error, times, editedSince }: Review["failing"][number]): string {
  const remarks = [times > 1 && `${times} times`, editedSince && "files edited since"].filter(Boolean).join("; ");
  return `- \`${command}\`${remarks && ` (${remarks})`}${error && `: "${error}"`}`;
}

/** The two lists take turns, newest first, until the budget is spent. */
function reviewText({ failing, undone }: Review, budget: number): string {
  const sections = [
    { lines: failing.map(failureLine), kept: ["Failed when last run:"] },
    { lines: undone.map(({ file, edit }) => `- ${file}: ${edit}`), kept: ["Edits tried and then undone:"] },
  ];
  const written = () => [REVIEW_HEADING, ...sections.flatMap(({ kept }) => (kept.length > 1 ? kept : []))].join("\n");
  for (let index = 0; index < Math.max(failing.length, undone.length); index++) {
    for (const { lines, kept } of sections) {
      const line = lines[index];
      if (line === undefined || kept.includes(line)) continue;
      kept.push(line);
      if (written().length > budget) kept.pop();
    }
  }
  return written() === REVIEW_HEADING ? "" : written();
}

/** `warning` is an alarm or a reminder that arrives in the same reply. */
export async function afterCompaction(context: Context, place: Place, warning = ""): Promise<string> {
  context.shown.remove();
  const lines = bearingOnReview(readTail(context.calls.file, REVIEWED_BYTES).split("\n").slice(1));
  const review = createActionGuard({ history: historyIn(parseLines(lines)) }).review();
  const room = roomAfter(warning, COMPACTION_BUDGET);
  const least = reviewText(review, room - NOTES_SHARE);
  const notes = await startNotes(place, Math.min(START_BUDGET, roomAfter(least, room)));
  return paragraphs(warning, reviewText(review, roomAfter(notes.text ?? "", room)), deliver(context, place, notes));
}
