import { MASK } from "@x/chain-store/secrets";
import { type Action, passed } from "./action.js";
import type { Edit } from "./edits.js";
import { type Form, formsIn, getsPast, selectsAsMuch } from "./forms.js";
import { enclosed, fileName, sameFile } from "./paths.js";

/** What an agent that lost its context would otherwise find out again. Both lists are newest first. */
export interface Review {
  /** Commands whose last run failed. `times` counts the runs with this error. */
  failing: { command: string; error: string; times: number; editedSince: boolean }[];
  undone: { file: string; edit: string }[];
}

/** More failures, or edits of one file, than these fit no briefing, and comparing all with all would be quadratic. */
const MAX_LISTED = 20;

/** `pytest -q` passing settles `pytest -x tests/a.py`, and `pytest tests` settles `pytest tests/a.py::b`. */
function covers(pass: Form, failed: Form): boolean {
  const isWithin = (narrow: string, wide: string) =>
    `${narrow}/`.replace(/::|\./g, "/").startsWith(`${wide.replace(/\/(?:\.\.\.)?$/, "")}/`.replace(/::|\./g, "/"));
  // With no folder given, an absolute one may be where the shell was anyway.
  const isSameFolder = pass.folder === failed.folder || [pass.folder, failed.folder].sort().join().startsWith(".,/");
  return (
    isSameFolder &&
    pass.tool === failed.tool &&
    pass.setup.join() === failed.setup.join() &&
    (pass.launcher === failed.launcher || !`${pass.launcher}${failed.launcher}`.includes("/")) &&
    selectsAsMuch(pass, failed) &&
    pass.operands.every((wide) => failed.operands.some((narrow) => isWithin(narrow, wide))) &&
    (pass.tests || pass.operands.length === failed.operands.length)
  );
}

/** Whether what passed later shows that a failure is over, or beside the point. */
function isSettled(action: Action, passes: Map<string, Action>): boolean {
  const missing = action.error?.missing;
  const forms = formsIn(action).filter(({ installs }, _, all) => !installs || all.length === 1);
  const settles = (failed: Form, later: Action, pass: Form) =>
    covers(pass, failed) || (missing && (pass.installs || getsPast(action, failed, later, pass)));
  const isOver = (failed: Form) =>
    [...passes.values()].some((later) => formsIn(later).some((pass) => settles(failed, later, pass)));
  return forms.length > 0 && (missing ? forms.some(isOver) : forms.every(isOver));
}

/** Walks back from the newest action, so that a long session costs no more than it takes to fill the list. */
function failing(actions: readonly Action[]): Review["failing"] {
  const found = new Map<string, { failure: Review["failing"][number]; key?: string }>();
  const passes = new Map<string, Action>();
  const removed: string[] = [];
  let editedSince = false;
  for (const action of actions.toReversed()) {
    const { role, error, edits, target, label } = action;
    const command = target?.text ?? label;
    const later = found.get(command);
    const operands = /(?:^|[;&] )rm ([^;&|]+)/.exec(label)?.[1]?.trim().split(" ") ?? [];
    removed.push(...operands.filter((word) => /\.\w/.test(word)));
    if (later) {
      if (error && error.key === later.key) later.failure.times++;
      else later.key = undefined;
    } else if (role === "run" && !passes.has(command)) {
      // Nothing can be run again that was typed in, is deleted, or is a tool's call that the quote does not show.
      const isGone =
        target?.fed || (!target && label.includes(MASK)) || command.split(" ").some((word) => removed.includes(word));
      if (passed(action)) passes.set(command, action);
      else if (error && !isGone && !isSettled(action, passes)) {
        if (found.size === MAX_LISTED) break;
        found.set(command, { failure: { command, error: error.text, times: 1, editedSince }, key: error.key });
      }
    }
    editedSince ||= edits !== undefined || (role === "edit" && !error);
  }
  return [...found.values()].map(({ failure }) => failure);
}

/** The standing edits that this one takes back, oldest first. A → B, B → C and C → A takes back two. */
function takenBack(edit: Edit, standing: Edit[]): Edit[] {
  if (edit.kind === "revert") {
    // A file that was only ever written whole is probably new, and git leaves those alone.
    const inFolder = ({ kind, file }: Edit) =>
      kind !== "write" && (edit.file === "." || enclosed(file).includes(enclosed(edit.file)));
    return standing.filter((earlier) => sameFile(earlier.file, edit.file) || inFolder(earlier));
  }
  const own = standing.filter(({ file }) => sameFile(file, edit.file));
  if (edit.kind === "undo") return own.slice(-1);
  if (edit.kind === "write") {
    const same = own.findLastIndex(({ kind, to }) => kind === "write" && to === edit.to);
    return same < 0 ? [] : own.slice(same + 1);
  }
  const chain: Edit[] = [];
  for (const earlier of edit.kind === "replace" ? own.reverse() : []) {
    if (earlier.kind !== "replace" || earlier.to !== (chain[0] ?? edit).from) continue;
    chain.unshift(earlier);
    if (earlier.from === edit.to) return chain;
  }
  return [];
}

/** The edits that were taken back and not made again, newest first. */
export function undoneEdits(actions: readonly Action[]): Edit[] {
  /** By the last part of the file's name, so that an edit is compared with few others. */
  const standing = new Map<string, Edit[]>();
  /** A replacement can only take something back by restoring one of these. */
  const replaced = new Set<string | undefined>();
  let gone: Edit[] = [];
  for (const edit of actions.flatMap(({ edits }) => edits ?? [])) {
    const { kind, file, from, to } = edit;
    if (kind === "commit") standing.clear();
    if (to !== undefined) gone = gone.filter((old) => old.to !== to || old.from !== from || !sameFile(old.file, file));
    const name = fileName(file);
    const own = standing.get(name) ?? [];
    const candidates = kind === "revert" ? [...standing.values()].flat() : own;
    const back = kind === "replace" && !replaced.has(to) ? [] : takenBack(edit, candidates);
    replaced.add(from);
    if (back.length > 0) {
      gone = [...back.toReversed(), ...gone].slice(0, MAX_LISTED);
      for (const key of kind === "revert" ? standing.keys() : [name]) {
        standing.set(key, standing.get(key)?.filter((earlier) => !back.includes(earlier)) ?? []);
      }
    } else if (edit.summary && file) standing.set(name, [...own.slice(-MAX_LISTED), edit]);
  }
  return gone;
}

export const reviewOf = (actions: readonly Action[]): Review => ({
  failing: failing(actions),
  undone: undoneEdits(actions).map(({ file, summary = "" }) => ({ file, edit: summary })),
});
