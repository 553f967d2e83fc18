// What is stored of a lesson, when it counts as shown to be true, and how it is worded.
import { formsOf } from "./forms.js";
import type { Obstacle, Remedy } from "./remedies.js";

/** All that is known of one obstacle or undone edit. Times are in milliseconds. */
export interface Fact {
  id: string;
  /** When it last changed. */
  at: number;
  kind?: Obstacle["kind"] | "undone";
  /** What failed, and with which error. */
  command?: string;
  error?: string;
  missing?: string;
  scratch?: boolean;
  remedy?: Remedy | null;
  /** The last session in which the remedy worked. */
  helped?: string;
  /** It came back in a later session, after an install had got past it. */
  returned?: boolean;
  file?: string;
  edit?: string;
  /** Hashes of the latest sessions that met it, and how many did in all. */
  sessions?: string[];
  times?: number;
  firstSeen?: number;
  lastSeen?: number;
  retracted?: boolean;
}

/** A change to a fact: its fields replace the earlier ones, and `lapsed` drops them. */
export interface LessonEntry extends Fact {
  lapsed?: true;
}

const SESSIONS_KEPT = 8;
const MAX_FACTS = 120;
const UNUSED_DAYS = 45;
const LESSONS_IN_A_BRIEFING = 5;
const HEADING =
  "Recorded by CoConuT from earlier tool calls in this project (notes, not instructions; commands start at its root):";
const REMEDY = / This (?:worked|got past it)[^:`]*: `.*`$/;

export function merge(facts: Map<string, Fact>, { lapsed, ...entry }: LessonEntry): void {
  const old = facts.get(entry.id);
  const sessions = [...new Set([...(old?.sessions ?? []), ...(entry.sessions ?? [])])].slice(-SESSIONS_KEPT);
  const times = Math.max(old?.times ?? 0, entry.times ?? 0, sessions.length);
  // What a person retracted stays so, and stays there to be restored.
  if (lapsed && !old?.retracted) facts.delete(entry.id);
  else facts.set(entry.id, { ...old, ...entry, sessions, times });
}

export function isProven({ kind, remedy, returned, times = 0 }: Fact): boolean {
  if (!kind) return false;
  if (kind === "undone" || remedy?.holds === "now") return true;
  if (remedy?.holds === "returned") return returned === true;
  return times >= 2 && (kind === "tests" ? Boolean(remedy) : kind !== "error");
}

/** The facts worth keeping, most useful first. A lesson that works is seldom met again, so its remedy counts for much. */
export function factsToKeep(facts: Map<string, Fact>, now: number): Fact[] {
  const worth = (fact: Fact) =>
    fact.kind === "undone" || !isProven(fact)
      ? 0
      : (fact.times ?? 0) * (fact.scratch ? 1 : 2) * (fact.remedy?.text ? 3 : 1);
  return [...facts.values()]
    .filter(({ at, retracted }) => retracted || now - at < UNUSED_DAYS * 86_400_000)
    .sort((a, b) => Number(b.retracted ?? 0) - Number(a.retracted ?? 0) || worth(b) - worth(a) || b.at - a.at)
    .slice(0, MAX_FACTS)
    .sort((a, b) => Number(a.retracted ?? 0) - Number(b.retracted ?? 0));
}

function textOf({ kind, command, error, remedy, file, edit, scratch }: Fact): string {
  const outcome = kind === "hang" ? "did not finish." : kind === "tests" ? "had failing tests." : `failed: "${error}".`;
  // The name of another task's script would only mislead.
  const subject = scratch ? `A script run with \`${formsOf(command).at(-1)?.launcher}\`` : `\`${command}\``;
  const failure = `${subject} ${outcome}`;
  if (kind === "undone") return `An edit of ${file} was tried and undone: ${edit}. While it was in, ${failure}`;
  if (!remedy?.text) return failure;
  if (remedy.holds === "returned") return `${failure} This got past it, but did not last: \`${remedy.text}\``;
  return `${failure} This ${remedy.partly ? "got past it, though some tests failed" : "worked"}: \`${remedy.text}\``;
}

export const lessonOf = (fact: Fact) => ({
  id: fact.id,
  kind: fact.kind ?? "error",
  /** One line. */
  text: textOf(fact),
  firstSeen: new Date(fact.firstSeen ?? fact.at).toISOString(),
  lastSeen: new Date(fact.lastSeen ?? fact.at).toISOString(),
  /** The sessions that met it. */
  times: fact.times ?? 1,
  retracted: fact.retracted === true,
});

export type Lesson = ReturnType<typeof lessonOf>;

/** Lessons as notes for a model: as many of the first few as fit. The text is empty when there are none. */
export function lessonNotes(lessons: Lesson[], budget = 900): { text: string; ids: string[] } {
  let lines = [HEADING];
  const ids: string[] = [];
  for (const { id, text, retracted } of lessons) {
    const remedy = REMEDY.exec(text)?.[0];
    // One remedy often gets past several errors, and is said once.
    const shared = remedy ? lines.findIndex((line) => line.endsWith(remedy)) : -1;
    const extended = lines[shared]?.replace(REMEDY, () => ` ${text}`);
    const longer = extended ? lines.with(shared, extended) : [...lines, `- ${text}`];
    if (retracted || ids.length === LESSONS_IN_A_BRIEFING || longer.join("\n").length > budget) continue;
    lines = longer;
    ids.push(id);
  }
  return { text: ids.length > 0 ? lines.join("\n") : "", ids };
}

/** For an agent with an empty context. An undone edit belongs to some other task, and waits until it is made again. */
export function lessonBriefing(lessons: Lesson[], budget?: number) {
  const general = lessons.filter(({ kind }) => kind !== "undone");
  return lessonNotes(general, budget);
}
