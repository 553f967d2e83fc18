import { type Action, gotFurther, passed, ran } from "./action.js";
import type { Edit } from "./edits.js";
import { type Form, formsIn, formsOf, hasSameOperands, installsFor, starts, wayOf } from "./forms.js";
import { ACTION_WINDOW } from "./guard.js";
import { type Fact, factsToKeep, isProven, type Lesson, type LessonEntry, lessonOf, merge } from "./lesson.js";
import { fileName, sameFile } from "./paths.js";
import { type Obstacle, obstacleOf, remedyOf } from "./remedies.js";
import { undoneEdits } from "./review.js";
import { fingerprint } from "./text.js";

export interface LessonBookOptions {
  /** An earlier book's `entries()`, or all that `onEntry` was given, in any order. */
  entries?: Iterable<LessonEntry>;
  /** Is given each change, to append to a log that parallel sessions share. */
  onEntry?(entry: LessonEntry): void;
  now?(): number;
}

/** When more go at once, the check's result cannot be laid to any one of them. */
const UNDONE_AT_ONCE = 2;
const MISTYPED = /syntax ?error|IndentationError/i;

const idOf = (cause: string): string => `lesson-${fingerprint(cause)}`;
const waysOf = (script: string): string => formsOf(script).map(wayOf).join();
const editId = ({ file, from, to }: Edit): string => idOf(`${fileName(file)} ${from} ${to}`);

/** Lets a lesson lapse when its failing form works or its remedy cannot start, and notes when the remedy is of use. */
function recheck(
  fact: Fact,
  history: readonly Action[],
  last: Action,
  forms: Form[],
  session: string,
): Partial<LessonEntry> | undefined {
  const { missing, remedy, scratch, kind } = fact;
  const isMade = missing && last.edits?.some(({ file }) => file.split(/[\\/]|\.\w+$/).includes(missing));
  if (isMade && !remedy) return { lapsed: true };

  const failed = formsOf(fact.command).at(-1);
  const fix = formsOf(remedy?.text).at(-1);
  if (!failed) return undefined;
  const install = missing && passed(last) && forms.find((form) => installsFor(form, missing));
  if (install && fact.helped !== session && (!remedy || remedy.holds === "returned")) {
    return { remedy: remedy ?? { text: "", holds: "returned" }, helped: session };
  }
  const works = kind === "tests" ? passed(last) : ran(last);
  if (fix && remedy?.holds !== "returned" && forms.some((form) => wayOf(form) === wayOf(fix))) {
    const cannotStart =
      starts(fix, last.error?.missing ?? "") ||
      last.error?.text.includes(`${fix.launcher.split(" ")[0]}: No such file`);
    if (cannotStart) return { remedy: null };
    if (remedy?.partly && passed(last) && forms.some(({ text }) => text === fix.text)) {
      return { remedy: { text: remedy.text, holds: remedy.holds } };
    }
    if (works && fact.helped !== session) return { helped: session };
  }
  const isSame = (form: Form) =>
    missing && starts(failed, missing)
      ? starts(form, missing) && `${form.setup} ${form.launcher}` === `${failed.setup} ${failed.launcher}`
      : !scratch &&
        !form.asks &&
        wayOf(form) === wayOf(failed) &&
        (hasSameOperands(failed, form) || (form.tests && kind !== "hang"));
  // What this session installed or set up may go with it.
  const isPrepared =
    (fact.helped === session && remedy?.holds === "returned") ||
    history.some((action) => action.setup || (passed(action) && formsIn(action).some(({ installs }) => installs)));
  if (works && !isPrepared && forms.some(isSame)) return { lapsed: true };
  return undefined;
}

export function createLessonBook({ entries = [], onEntry, now = Date.now }: LessonBookOptions = {}) {
  const facts = new Map<string, Fact>();
  for (const entry of [...entries].sort((a, b) => a.at - b.at)) merge(facts, entry);

  function change(id: string, fields: Partial<LessonEntry>): void {
    // Entries are put in order by their times, so two of one lesson must not share one.
    const entry = { ...fields, id, at: Math.max(now(), (facts.get(id)?.at ?? 0) + 1) };
    merge(facts, entry);
    onEntry?.(entry);
  }

  /** Counts a session once. */
  function noteSession(id: string, session: string, fields: Partial<LessonEntry>): void {
    const { sessions = [], times = 0, firstSeen = now(), remedy, helped } = facts.get(id) ?? {};
    const isNew = !sessions.includes(session);
    const cameBack = remedy?.holds === "returned" && helped !== session;
    const seen = { sessions: [session], times: times + Number(isNew), firstSeen, lastSeen: now() };
    change(id, { ...fields, ...seen, ...(cameBack && { returned: true }) });
  }

  const described = ({ kind, form, scratch }: Obstacle, { error }: Action): Partial<LessonEntry> => ({
    kind,
    command: form.text,
    // Which tests failed is some task's own matter.
    error: kind === "tests" || kind === "hang" ? "" : error?.text,
    missing: error?.missing,
    scratch: scratch && !form.tests && !starts(form, error?.missing ?? ""),
  });

  function meetObstacle(history: readonly Action[], last: Action, session: string): string[] {
    // Tests that run and fail are no news, and a hook need not read their command to know it.
    const obstacle = ran(last) && last.tested ? undefined : obstacleOf(history);
    if (!obstacle || obstacle.kind === "tests") return [];
    const id = idOf(obstacle.cause);
    const { remedy, command, helped } = facts.get(id) ?? {};
    if (!command && obstacle.kind === "error") return [];
    const fix = formsOf(remedy?.text).at(-1);
    const hasFailed = remedy?.holds === "returned" ? helped === session : fix && wayOf(fix) === wayOf(obstacle.form);
    if (hasFailed) change(id, { remedy: null });
    noteSession(id, session, described(obstacle, last));
    return facts.get(id)?.remedy?.text ? [id] : [];
  }

  /** Each obstacle among the latest actions that the last one is the first to get past. */
  function findRemedies(history: readonly Action[], last: Action, session: string): string[] {
    return history.slice(0, -1).flatMap((failure, at) => {
      if (!gotFurther(failure, last)) return [];
      const since = history.slice(at + 1);
      // Once the very command has passed, what comes later has nothing to get past.
      if (since.slice(0, -1).some((later) => passed(later) && later.target?.text === failure.target?.text)) return [];
      const obstacle = obstacleOf(history.slice(0, at + 1));
      const remedy = obstacle && remedyOf(failure, obstacle, since);
      if (!remedy || since.some((_, end) => remedyOf(failure, obstacle, since.slice(0, end)))) return [];
      // Tests fail for many reasons, so there it is the remedy that has to recur.
      const id = idOf(obstacle.cause + (obstacle.kind === "tests" ? formsOf(remedy.text).at(-1)?.setup : ""));
      const { remedy: known, helped } = facts.get(id) ?? {};
      // Chance does not pick the same remedy in two sessions.
      const isConfirmed = known && helped !== session && waysOf(known.text) === waysOf(remedy.text);
      if (remedy.holds === "again" && isConfirmed) remedy.holds = "now";
      const isWorse = remedy.holds !== "now" && known?.holds === "now";
      noteSession(id, session, { ...described(obstacle, failure), ...(!isWorse && { remedy }), helped: session });
      return [id];
    });
  }

  /** Keeps an edit that the last action took back, if a check failed while it was in. */
  function keepUndone(history: readonly Action[], session: string): string[] {
    const before = undoneEdits(history.slice(0, -1));
    const undone = undoneEdits(history).filter((edit) => !before.includes(edit));
    return (undone.length > UNDONE_AT_ONCE ? [] : undone).flatMap((edit) => {
      const made = history.findIndex(({ edits }) => edits?.includes(edit));
      const check = history.slice(made, -1).findLast(({ target, tested, error }) => target && (tested || error));
      // An edit by line number means nothing later, and a check that could not start says nothing of the edit.
      if (edit.prints || edit.kind === "other" || !check?.error?.text || check.error.missing) return [];
      if (MISTYPED.test(check.error.text)) return [];
      const [command, error] = [check.target?.text, check.error.text];
      noteSession(editId(edit), session, { kind: "undone", file: edit.file, edit: edit.summary, command, error });
      return [editId(edit)];
    });
  }

  /** An undone edit is in again, and this time its check passes. */
  function dropIfPassing(history: readonly Action[], last: Action): void {
    for (const edit of history.flatMap(({ edits = [] }) => edits)) {
      const isItsCheck = facts.get(editId(edit))?.command === last.target?.text;
      if (isItsCheck && !undoneEdits(history).includes(edit)) change(editId(edit), { lapsed: true });
    }
  }

  const list = () => factsToKeep(facts, now()).filter(isProven).map(lessonOf);
  function setRetracted(id: string, retracted: boolean): Lesson | undefined {
    if (list().some((lesson) => lesson.id === id)) change(id, { retracted });
    return list().find((lesson) => lesson.id === id);
  }

  return {
    /** Most useful first, with the retracted ones. */
    list,
    retract: (id: string) => setRetracted(id, true),
    restore: (id: string) => setRetracted(id, false),
    /** All that is worth keeping, as plain JSON of bounded size. */
    entries: (): LessonEntry[] => factsToKeep(facts, now()),
    /**
     * Learns from the last action of a guard's `history`. `recalled` are the lessons that it ran into, and `learned`
     * the ids of those that it has just taught, which this agent need not be told.
     */
    observe(all: readonly Action[], sessionId: string): { recalled: Lesson[]; learned: string[] } {
      const history = all.slice(-ACTION_WINDOW);
      const last = history.at(-1);
      if (!last) return { recalled: [], learned: [] };
      const session = fingerprint(sessionId);
      const repeated = (last.edits ?? []).filter((edit) => sameFile(facts.get(editId(edit))?.file ?? "", edit.file));
      const met = [...repeated.map(editId), ...meetObstacle(history, last, session)];
      const recalled = met.length > 0 ? list().filter(({ id, retracted }) => met.includes(id) && !retracted) : [];
      const learned = [
        ...(last.target ? findRemedies(history, last, session) : []),
        ...(last.edits ? keepUndone(history, session) : []),
      ];
      if (last.target && passed(last)) dropIfPassing(history, last);
      const known = [...facts.values()].filter(({ id, kind }) => kind !== "undone" && !learned.includes(id));
      const forms = known.length > 0 && last.shell ? formsOf(last.target?.text ?? last.label) : [];
      for (const fact of known) {
        // Most facts have nothing to do with this action, and reading their commands would slow every call.
        const commands = `${fact.command} ${fact.remedy?.text}`;
        const isNamed = forms.some(({ tool, installs }) => installs || commands.includes(tool));
        if (!isNamed && !(fact.missing && last.label.includes(fact.missing))) continue;
        const news = recheck(fact, history, last, forms, session);
        if (news) change(fact.id, news);
      }
      return { recalled, learned };
    },
  };
}

export type LessonBook = ReturnType<typeof createLessonBook>;
