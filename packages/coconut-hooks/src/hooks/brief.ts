import { dirname } from "node:path";
import { createActionGuard, type Review } from "@x/coconut-core/actions";
import { type Notes, notesAt, type Place, START_BUDGET, startNotes } from "./notes.js";
import { append, readCalls, remove, shownIn } from "./record.js";
import { noteTrouble } from "./trouble.js";

const COMPACTION_BUDGET = 2_000;
/** The session's own calls come first, but leave this much for the project's notes. */
const NOTES_SHARE = 900;
/** Parsing more would take the hook past its time. */
const REVIEWED_CALLS = 600;
/** The bytes hold about 10,000 calls. */
const REVIEWED = { bytes: 3_000_000, count: REVIEWED_CALLS, sift: bearingOnReview };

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
async function deliver(context: string, { text = "", ids = [], silence, fault }: Notes): Promise<string> {
  if (fault) await noteTrouble(dirname(context), silence);
  try {
    append(context, "shown", { ids });
  } catch {}
  return text;
}

/** A resumed context still holds what it was told. */
export async function atStart(context: string, place: Place, resumed: boolean): Promise<string> {
  if (!resumed) remove(context, "shown");
  const notes = await startNotes(place);
  const shown = shownIn(context);
  return deliver(context, notes.ids?.length && notes.ids.every((id) => shown.has(id)) ? {} : notes);
}

export async function onPrompt(context: string, place: Place, prompt: string): Promise<string> {
  if (!prompt.trim()) return "";
  const shown = shownIn(context);
  return deliver(
    context,
    await notesAt(place, ({ promptBriefing }, stores) => promptBriefing(stores, prompt, { shown })),
  );
}

/** The two lists take turns, newest first, until the budget is spent. */
function reviewText({ failing, undone }: Review, budget: number): string {
  const sections = [
    {
      title: "Failed when last run:",
      lines: failing.map(({ command, error, times, editedSince }) => {
        const remarks = [times > 1 ? `${times} times` : "", editedSince ? "files edited since" : ""].filter(Boolean);
        return `- \`${command}\`${remarks.length > 0 ? ` (${remarks.join("; ")})` : ""}${error ? `: "${error}"` : ""}`;
      }),
    },
    { title: "Edits tried and then undone:", lines: undone.map(({ file, edit }) => `- ${file}: ${edit}`) },
  ].map((section) => ({ ...section, kept: [] as string[] }));
  const written = () =>
    [REVIEW_HEADING, ...sections.flatMap(({ title, kept }) => (kept.length > 0 ? [title, ...kept] : []))].join("\n");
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
export async function afterCompaction(context: string, place: Place, warning = ""): Promise<string> {
  remove(context, "shown");
  const joined = (...parts: (string | undefined)[]) => parts.filter(Boolean).join("\n\n");
  const roomAfter = (...parts: (string | undefined)[]) => COMPACTION_BUDGET - joined(...parts, "x").length + 1;
  const review = createActionGuard({ history: readCalls(context, REVIEWED).history }).review();
  const least = reviewText(review, roomAfter(warning) - NOTES_SHARE);
  const notes = await startNotes(place, Math.min(START_BUDGET, roomAfter(warning, least)));
  return joined(warning, reviewText(review, roomAfter(warning, notes.text)), await deliver(context, notes));
}
