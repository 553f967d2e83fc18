// The rules that tell, from one agent's latest calls, what was in its way and what got past it.
import { MASK } from "@x/chain-store/secrets";
import { editDistance } from "@x/similarity";
import type { Action } from "./action.js";
import { stabilized } from "./failure.js";
import {
  areAlternatives,
  type Form,
  formsIn,
  formsOf,
  getsPast,
  hasSameOperands,
  installsFor,
  starts,
  wayOf,
} from "./forms.js";
import { USER_TURN } from "./guard.js";
import { fromRoot, sameFile } from "./paths.js";
import { partsOf } from "./shell.js";

export interface Obstacle {
  kind: "missing" | "hang" | "error" | "tests";
  /** The same whenever this obstacle is met. */
  cause: string;
  form: Form;
  /** The command runs a script of the agent's own, which no other session will have. */
  scratch: boolean;
}

export interface Remedy {
  /** Empty for an install that nothing has yet shown to help. */
  text: string;
  /** `now`: from the next session on. `again`: once a second session bears it out. `returned`: an install, once the obstacle has come back after it. */
  holds: "now" | "again" | "returned";
  /** It got past the error, but has not been seen to pass. */
  partly?: true;
}

const NO_SUCH_PATH = /no such file|not found|can't open|cannot find|does not exist|no module named|no tests? /i;

/** A connection or a lock, which the next try may find otherwise. */
const TRANSIENT = /connection|ECONN|timed ?out|network|temporar|in ?use\b|\block(?:ed)?\b|\b(?:429|50[234])\b/i;
/** A compiler's or a linter's finding, or an exception of the kind that bugs raise. */
const IN_THE_CODE =
  /^\S+[:(]\d+|^error\[|\d (?:error|problem)|\b(?:Type|Key|Value|Index|Name|Attribute|Assertion|Reference|Range)Error|NullPointer|panic|COMPILATION|import name|module '\./;
/** An activation, a toolchain, or a variable that says which copy of a tool or of the code is run. */
const CHOOSES_TOOLS = /^[^=]*(?:$|PATH|HOME|VERSION|TOOLCHAIN)/;
/** By a flag, as in `--update`, or by a variable, as in `UPDATE_SNAPSHOTS=1`. */
const REWRITES_CODE = /(?: --|(?<![^ _])(?=\w+=))(?:fix|write|update|bless)|\bgit (?:stash|checkout|switch)\b/i;

/** It is whole, and overrides no safeguard: that was for one occasion. */
const canBeOffered = (text: string): boolean =>
  !text.includes(MASK) && !text.endsWith("…") && !/ --force(?: |$)/.test(text);

/** The part of a line that the error names, or else the last. None if that part is only a `cd` or a look. */
function partAtFault({ error, label, target }: Action): Form | undefined {
  const forms = formsOf(target?.text);
  const { missing, text = "" } = error ?? {};
  // A missing filter is in the label alone.
  const named = missing && [...forms, ...formsOf(label)].find((form) => starts(form, missing));
  const speaker = /^(?:\S*sh: (?:(?:line )?\d+: )?)?([^\s:]+):/.exec(text)?.[1];
  const blamed = named || forms.find(({ tool, launcher }) => [tool, ...launcher.split(" ")].includes(speaker ?? ""));
  if (blamed) return blamed;
  const isOtherPart = speaker && !missing && partsOf(label).some(({ words }) => words[0] === speaker);
  return isOtherPart ? undefined : forms.findLast(({ asks }) => !asks);
}

const isInline = ({ options, installs }: Form): boolean =>
  !installs && options.some((option) => /^-[ce]?( |$)/.test(option));

function isScratch(form: Form, history: readonly Action[]): boolean {
  const written = history.flatMap(({ edits = [] }) => edits.filter(({ kind }) => kind === "write"));
  const names = [form.tool, ...form.operands].map((name) => fromRoot(name));
  const isWritten = written.some(({ file }) => names.some((name) => sameFile(file, name)));
  return isWritten || (!form.tests && isInline(form)) || history.at(-1)?.target?.fed === true;
}

/** What kept the last of these actions from its job, unless that was a wrong path. */
export function obstacleOf(history: readonly Action[]): Obstacle | undefined {
  const action = history.at(-1);
  const hangs = action?.unfinished === "timeout";
  if (!action?.shell || !(action.error || hangs) || action.target?.outsideProject) return undefined;
  const form = partAtFault(action);
  if (!form) return undefined;
  const scratch = isScratch(form, history);
  const { text = "", missing } = action.error ?? {};
  const obstacle = (kind: Obstacle["kind"], cause: string) => ({ kind, cause: `${kind} ${cause}`, form, scratch });
  if (missing) return obstacle("missing", missing);
  // What git refuses depends on the moment's branches and files.
  if (scratch || form.tool === "git") return undefined;
  if (hangs) return obstacle("hang", [form.folder, form.tool, ...form.operands].join(" "));
  if (action.tested) return obstacle("tests", form.tool);
  // A message may start with the program or the file that was found.
  const message = text.replace(/^\S+:\d+:|^\S+: (?=.*: )/, "");
  const paths = [form.launcher, form.tool, ...form.operands].filter((word) => /[./]/.test(word));
  const namesArgument = paths.some((path) => message.includes(path));
  if (!text || (NO_SUCH_PATH.test(text) && namesArgument)) return undefined;
  return obstacle("error", `${form.tool} ${stabilized(text).replace(/\d+|\S*\/\S*/g, "")}`);
}

/** `pytets` for `pytest`, but not `python` for `python3`. */
function isTypo(failed: string[], working: string[], error: string): boolean {
  const letters = (word: string) => word.replace(/[\d.]+$/, "");
  const isNear = (a: string, b: string) =>
    a !== b && a.length > 2 && editDistance(a, b, 2) <= (a.length === b.length ? 2 : 1);
  const wrong = failed.filter((word) => !working.includes(word) && error.includes(word));
  return wrong.some((a) => working.some((b) => !failed.includes(b) && isNear(letters(a), letters(b))));
}

function wordsOf({ launcher, tool, verb, setup, options }: Form): string[] {
  return [...launcher.split(" "), tool, verb, ...setup, ...options];
}

/** How the last of `since`, the actions after a failure, got past it, if it did. */
export function remedyOf(failure: Action, obstacle: Obstacle, since: readonly Action[]): Remedy | undefined {
  const { kind, form: failed, scratch } = obstacle;
  const success = since.at(-1);
  const working = success && formsIn(success).find((form) => getsPast(failure, failed, success, form));
  if (!success || !working || success.target?.outsideProject || success.target?.text.includes(" || ")) return undefined;

  const { missing = "", text: error = "" } = failure.error ?? {};
  const cannotStart = kind === "missing" && starts(failed, missing);
  const changesCode = ({ role, edits, error, call, label }: Action) =>
    edits || (role === "edit" && !error) || call === USER_TURN.call || REWRITES_CODE.test(label);
  const steps = since.filter((action) => action === success || !action.error).flatMap(formsIn);
  const earlier = steps.slice(0, steps.indexOf(working));
  const installs = earlier.filter((form) => form.installs);
  // No edit brings a program or a package.
  if (since.some(changesCode) && !cannotStart && !(kind === "missing" && installs.length > 0)) return undefined;

  const remedy = (holds: Remedy["holds"], ...texts: string[]): Remedy | undefined =>
    texts.every(canBeOffered) ? { text: texts.join(" && "), holds, ...(success.error && { partly: true }) } : undefined;
  const added = working.setup.filter((word) => !failed.setup.includes(word));
  const isOtherEnvironment =
    added.length > 0 || (working.launcher !== failed.launcher && /\/| run\b/.test(working.launcher));
  if (installs.length > 0 && !isOtherEnvironment) {
    // A package need not be named as its module is, but then it must be all that changed.
    const only = installs.length === 1 && !since.some(changesCode) ? installs[0] : undefined;
    const install = (missing && installs.findLast((form) => installsFor(form, missing))) || only;
    // When the form has changed too, either may be what helped.
    const otherForm = wayOf(working) === wayOf(failed) ? [] : [working.text];
    return install && kind !== "tests" ? remedy("returned", install.text, ...otherForm) : undefined;
  }
  if (!scratch && isScratch(working, since)) return undefined;

  const setups = since.flatMap(({ setup }) => setup ?? []).filter((setup) => !working.text.includes(setup));
  if (wayOf(working) === wayOf(failed)) {
    const isUnexplained = setups.length === 0 || kind === "tests" || !hasSameOperands(failed, working);
    return isUnexplained ? undefined : remedy("now", ...setups, working.text);
  }
  // Without its variable or its folder, a command may well pass on some other copy of the code.
  const dropped = [...failed.setup, ...failed.options].filter((word) => !wordsOf(working).includes(word));
  const isBlamed = (word: string) => error.includes(word.split(/[= ]/)[0] ?? word);
  const addsNothing =
    working.folder === failed.folder && wordsOf(working).every((word) => wordsOf(failed).includes(word));
  if ((addsNothing && !dropped.some(isBlamed)) || (kind === "tests" && added.length === 0)) return undefined;

  // Some other step may be what helped, or chance.
  const hasOtherStep = earlier.some((form) => !form.tests && !isInline(form));
  const hasOtherTools =
    (working.launcher !== failed.launcher && working.options.every((option) => failed.options.includes(option))) ||
    added.some((word) => CHOOSES_TOOLS.test(word) || isBlamed(word));
  // Any other flag or variable may only switch the tests off, so they must be seen to run.
  const isSameRunner = working.launcher === failed.launcher && working.folder === failed.folder;
  if (failed.tests && !success.tested && isSameRunner && !hasOtherTools && !dropped.some(isBlamed)) return undefined;
  // Every task tests, installs and builds. Any other program may be the one that the task is about, or judge its work.
  const isRoutine = failed.tests || failed.installs || (failed.verb === "build" && areAlternatives(failed, working));
  const mayBeTheTask = !isRoutine && working.folder === failed.folder && !dropped.some(isBlamed);
  // A flag or a variable may only steer around the task's own bug.
  const mayBeBug =
    (mayBeTheTask || IN_THE_CODE.test(error)) &&
    !/No such file|does not exist/.test(error) &&
    (hasOtherStep || !hasOtherTools);
  const mayBeChance = kind === "error" && (mayBeBug || TRANSIENT.test(error));
  if (mayBeChance && hasOtherStep) return undefined;
  // A program that started, or that is a package manager, was spelled right.
  const isSpelledRight = !cannotStart || areAlternatives(failed, working);
  const typed = wordsOf(failed).filter((word) => !(isSpelledRight && word === failed.tool));
  // Another value for the same flag may be another job.
  const flagOf = (word: string) => /^-[^= ]+/.exec(word)?.[0];
  const hasOtherValue = dropped.some((word) => working.options.some((option) => flagOf(option) === flagOf(word)));
  // A session starts at the root, so the agent may only have strayed.
  const cameBack = working.folder === "." && failed.folder !== ".";
  const isDoubtful =
    cameBack ||
    mayBeChance ||
    hasOtherValue ||
    kind === "hang" ||
    kind === "tests" ||
    isTypo(typed, wordsOf(working), error) ||
    (!cannotStart && ((hasOtherStep && !isOtherEnvironment) || (scratch && working.launcher === failed.launcher)));
  return remedy(isDoubtful ? "again" : "now", ...setups, working.text);
}
