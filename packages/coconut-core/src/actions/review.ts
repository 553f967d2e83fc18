import type { Action } from "./action.js";
import type { Edit } from "./edits.js";

/** What an agent that lost its context would otherwise find out again. Both lists are newest first. */
export interface Review {
  /** Commands whose last run failed. `times` counts the runs with this error. */
  failing: { command: string; error: string; times: number; editedSince: boolean }[];
  undone: { file: string; edit: string }[];
}

/** More open failures or edits than these fit no briefing, and comparing all with all would be quadratic. */
const MAX_OPEN = 50;

/** `pytest -q` passing settles `pytest -x tests/a.py`, and `pytest tests` settles `pytest tests/a.py::b`. */
function covers(passed: string[], failed: string[]): boolean {
  const within = (word: string, index: number) =>
    failed[index] === word ||
    (index > 0 && /^(\/|::|\.)/.test(failed[index]?.replace(word.replace(/\/$/, ""), "") ?? ""));
  return passed.every(within) && (passed.length === failed.length || passed.some((word) => /test/.test(word)));
}

const commandOf = ({ target, label }: Action): string => target?.text ?? label;

const operands = (command: string): string[] => command.split(" ").filter((word) => word[0] !== "-");

function failing(actions: readonly Action[]): Review["failing"] {
  let open: { action: Action; words: string[]; times: number; at: number }[] = [];
  let lastEdit = -1;
  actions.forEach((action, at) => {
    if (action.edits || (action.role === "edit" && !action.error)) lastEdit = at;
    if (action.role !== "run" || (action.waits && !action.error)) return;
    const command = commandOf(action);
    const words = operands(command);
    if (!action.error) {
      // Asking a program for its version or its help runs nothing.
      if (open.length > 0 && !/ --(version|help|collect-only|list)/.test(command)) {
        open = open.filter((failure) => !covers(words, failure.words));
      }
      return;
    }
    const earlier = open.find((failure) => commandOf(failure.action) === command);
    const times = earlier?.action.error?.key === action.error.key ? earlier.times + 1 : 1;
    open = [{ action, words, times, at }, ...open.filter((failure) => failure !== earlier)].slice(0, MAX_OPEN);
  });
  return open.map(({ action, times, at }) => ({
    command: commandOf(action),
    error: action.error?.text ?? "",
    times,
    editedSince: lastEdit > at,
  }));
}

const slashed = (path: string): string => `/${path.replaceAll("\\", "/").replace(/^\.?\/|\/$/g, "")}/`;

/** One call names a file by its whole path, and the next from the working directory. */
const sameFile = (a: string, b: string): boolean =>
  a === b || slashed(a).endsWith(slashed(b)) || slashed(b).endsWith(slashed(a));

/** The standing edits that this one takes back, oldest first. A → B, B → C and C → A takes back two. */
function takenBack(edit: Edit, standing: Edit[]): Edit[] {
  if (edit.kind === "revert") {
    // A file that was only ever written whole is probably new, and git leaves those alone.
    const inFolder = ({ kind, file }: Edit) =>
      kind !== "write" && (edit.file === "." || slashed(file).includes(slashed(edit.file)));
    return standing.filter((earlier) => sameFile(earlier.file, edit.file) || inFolder(earlier));
  }
  const own = standing.filter(({ file }) => sameFile(file, edit.file));
  if (edit.kind === "undo") return own.slice(-1);
  if (edit.kind === "write") {
    const same = own.findLastIndex(({ kind, to }) => kind === "write" && to === edit.to);
    return same < 0 ? [] : own.slice(same + 1);
  }
  const chain: Edit[] = [];
  for (const earlier of edit.kind === "replace" ? own.toReversed() : []) {
    if (earlier.kind !== "replace" || earlier.to !== (chain[0] ?? edit).from) continue;
    chain.unshift(earlier);
    if (earlier.from === edit.to) return chain;
  }
  return [];
}

function undone(actions: readonly Action[]): Review["undone"] {
  let standing: Edit[] = [];
  let gone: Edit[] = [];
  for (const edit of actions.flatMap(({ edits }) => edits ?? [])) {
    const back = edit.kind === "commit" ? [] : takenBack(edit, standing);
    const redone = ({ file, to, from }: Edit) =>
      to !== undefined && to === edit.to && from === edit.from && sameFile(file, edit.file);
    gone = [...back.toReversed(), ...gone.filter((earlier) => !redone(earlier))].slice(0, MAX_OPEN);
    if (edit.kind === "commit") standing = [];
    else if (back.length > 0) standing = standing.filter((earlier) => !back.includes(earlier));
    else if (edit.summary && edit.file) standing = [...standing.slice(-MAX_OPEN), edit];
  }
  return gone.map(({ file, summary = "" }) => ({ file, edit: summary }));
}

export const reviewOf = (actions: readonly Action[]): Review => ({
  failing: failing(actions),
  undone: undone(actions),
});
