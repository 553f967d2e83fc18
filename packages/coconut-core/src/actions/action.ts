import { type MaskOptions, maskCommand, maskEchoes, maskEdit, maskLine } from "@x/chain-store/secrets";
import { type Role, readCall } from "./call.js";
import { type Edit, editOf } from "./edits.js";
import { failureOf, isServiceError, linesOf, PASSED, stabilized, TESTS_RAN, timedOut } from "./failure.js";
import { withRootAs } from "./paths.js";
import { scriptOf } from "./shell.js";
import { decoded, digest, ends, isRecord, quote, setOf, textOf, wordsOf } from "./text.js";

export interface Project extends MaskOptions {
  /** The top folder of the checkout. Commands are quoted as they would be run from there. */
  root?: string;
}

export interface ToolCall {
  tool: string;
  /** The arguments. A shell call has `command`. */
  input?: unknown;
  /** Text, or any value that holds it. */
  output?: unknown;
  /** The host's own flag, if it has one. */
  failed?: boolean;
  exitCode?: number;
  /** The folder that the shell was in, before the command or after it. */
  cwd?: string;
  /** It is still running, so it has neither passed nor failed. Its end is a call of its own. */
  unfinished?: "background" | "timeout";
}

/** What is kept of a tool call: fingerprints and a few short, masked quotations. It is plain JSON. */
export interface Action {
  role: Role;
  label: string;
  call: string;
  /** Stands for the output. Two failures of one call are the same outcome, whatever they print. */
  result: string;
  /** It is a command line. */
  shell?: true;
  /** What a command runs, with its folder and variables, whatever it is piped through. */
  target?: { text: string; fed?: true; outsideProject?: true };
  /** A command that only sets variables or activates an environment, which some shells keep. */
  setup?: string;
  /** Tests ran, whatever came of them. */
  tested?: true;
  unfinished?: ToolCall["unfinished"];
  /** It waits for something, so its answer may rightly stay the same, and the world may have changed. */
  waits?: true;
  /** `key` stands for all that the output says of the error, without the call's own arguments. */
  error?: { text: string; key: string; missing?: string };
  edits?: Edit[];
  /** It may rightly be made again for the same answer. */
  repeatable?: true;
  /** It raised an alarm. */
  warned?: true;
}

export const passed = ({ error, waits, unfinished }: Action): boolean => !error && !waits && !unfinished;

/** In the middle of a task, tests that run and fail are as far as a command can get. */
export const ran = (action: Action): boolean =>
  passed(action) || (action.tested === true && !action.error?.missing && !action.unfinished);

export const gotFurther = (failure: Action, later: Action): boolean => (failure.tested ? passed(later) : ran(later));

const LABEL_LENGTH = 140;
const COMMAND_LENGTH = 400;
const ERROR_LENGTH = 200;
const MAX_EDITS = 8;

/** A job's report that it is not done. Longer outputs use these words for other things. */
const UNFINISHED =
  /\b(?:in[ _]progress|pending|queued|still running|process running|no new output|ContainerCreating)\b|\b(?:status|state|phase)\W{1,5}(?:running|waiting|starting|building)\b|^\W{0,2}(?:running|waiting|building)\W{0,4}$/im;
const MAX_REPORT_LINES = 30;
/** How tools and commands that drive another program are named. */
const MOVES_ON = setOf("press key keys click scroll type stdin input send step next continue debug debugger gdb pdb");

/**
 * Whether a call that worked may rightly be made again and again for the same answer. A key press or a debugger's
 * step moves something that its answer need not show, and a passing test is rerun to see whether it is flaky.
 */
function isRepeatable(label: string, args: unknown, answer: string): boolean {
  const isTyped = (isRecord(args) && String(args.is_input) === "true") || /^[a-z]$/.test(label);
  const movesOn = wordsOf(label.replaceAll("__", " ")).some((word) => MOVES_ON.has(word));
  return isTyped || movesOn || !/\w/.test(answer) || PASSED.test(answer.trim()) || /\b0 failures\b/.test(answer);
}

/** An edit above an error moves it without changing it. */
const withoutPositions = (text: string): string => text.replace(/\bline \d+|:\d+(?::\d+)?|\(\d+,\d+\)/g, "");

/** `cat: a.txt: No such file` and `cat: b.txt: No such file` are one error. */
function withoutArguments(evidence: string, call: string): string {
  const name = /[\w./@-]+/g;
  const given = new Set(ends(call).match(name));
  return evidence.replace(name, (word, at: number) => {
    // A plain word of the message may be in the call by chance.
    const isName = /[a-z][\d./_]|[./_][a-z]/i.test(word) || /['"`:]/.test(evidence.charAt(at + word.length));
    return isName && given.has(word) ? "" : word;
  });
}

export function actionOf(given: ToolCall, project: Project = {}): Action {
  const { tool, input, output, failed, exitCode, cwd } = given;
  const call = readCall(String(tool), input);
  const { role, whole, label, changes, waits, fed } = call;
  const mask = (text: string) => (call.isCommand ? maskCommand : maskEdit)(ends(text), project);
  const shown = mask(whole);
  // Only its keys show that a service's answer is an error.
  const isRefusal = typeof output === "string" && output[0] === "{" && isServiceError(output);
  const answer = isRefusal ? ends(output).replace(/\s+/g, " ") : ends(textOf(decoded(output)));
  const lines = linesOf(answer);
  const said = lines.join("\n");
  const failure = given.unfinished ? undefined : failureOf(lines, call, failed === true || Boolean(exitCode), exitCode);
  const shownLabel = call.isCommand ? mask(label) : label.replace(/(?<= ).*/s, mask);
  // What a script is fed is code, whose names an error has every reason to repeat, so only the line itself counts.
  const withoutEchoes = (text: string) => maskEchoes(text, ends(label), shownLabel);
  const action: Action = {
    role,
    label: quote(shownLabel, LABEL_LENGTH),
    call: digest(whole, shown),
    // An output may be a password and little else.
    result: failure?.headline ? "failed" : digest(withoutEchoes(stabilized(said)), String(lines.length)),
  };

  if (call.isCommand) action.shell = true;
  const { text, ...where } = scriptOf(call.steps ?? [], cwd, project.root);
  const script = quote(text === label ? shownLabel : mask(text), COMMAND_LENGTH);
  if (script && role === "run") action.target = { text: script, ...where, ...(fed && { fed }) };
  else if (script && role === "look" && !failure) action.setup = script;
  if (call.executes && TESTS_RAN.test(said)) action.tested = true;
  const unfinished = given.unfinished ?? (call.executes && timedOut(lines) ? "timeout" : undefined);
  if (unfinished) action.unfinished = unfinished;

  // A file that holds such words is no report, and neither is a failure that has a cause.
  const reports = role === "look" ? lines.length <= 3 : role === "run" && lines.length <= MAX_REPORT_LINES;
  if (waits || given.unfinished || (reports && !failure?.explained && UNFINISHED.test(said))) action.waits = true;
  if (failure && (failure.headline || role === "run")) {
    // Another worktree has another root.
    const headline = withoutEchoes(project.root ? withRootAs(failure.headline, project.root, ".") : failure.headline);
    const text = quote(headline, ERROR_LENGTH);
    const general = (lines: string) => withoutEchoes(withoutArguments(withoutPositions(stabilized(lines)), whole));
    const [evidence, stored] = [general(failure.evidence), general(failure.headline).slice(0, ERROR_LENGTH)];
    // The hash tells little more than the line that is stored beside it.
    action.error = { text, key: digest(evidence, evidence.includes(stored) ? maskLine(stored) : "") };
    if (failure.missing && maskLine(headline).includes(failure.missing)) action.error.missing = failure.missing;
  }
  if (changes.length > 0 && !(failure && role === "edit")) {
    action.edits = changes.slice(0, MAX_EDITS).map((change) => editOf(change, project));
  }
  if (role === "run" && !failure && isRepeatable(action.label, decoded(input), answer)) action.repeatable = true;
  return action;
}
