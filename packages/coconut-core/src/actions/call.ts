import { type Change, changesOfPart, changesOfPatch, changesOfTool, pathOf } from "./edits.js";
import { isMove, isSetup, partsOf, type ShellPart, withoutDocuments } from "./shell.js";
import { decoded, isRecord, setOf, textOf, wordsOf } from "./text.js";

/** A look changes nothing, an edit changes files, and a run may do anything. */
export type Role = "look" | "edit" | "run";

export interface Call {
  role: Role;
  waits: boolean;
  /** It runs a program, whose errors may be anywhere in the output. */
  executes: boolean;
  /** All that it asks for. */
  whole: string;
  label: string;
  isCommand?: true;
  /** A command's programs, with each `cd` and setup, and without the filters and the edits around them. */
  steps?: ShellPart[];
  /** Those programs are fed a text, which `steps` leaves out. */
  fed?: boolean;
  /** A filter or a look comes last, so the exit status is not that of what ran. */
  hidesStatus?: boolean;
  changes: Change[];
}

/** Verbs in the names of tools. Some agents run the same tools as shell commands. */
const LOOKING = setOf("read view open goto scroll grep glob search find list ls get fetch");
const EDITING = setOf("edit editor write replace patch insert create delete remove append undo");
const EXECUTING = setOf("run exec execute test tests build python");
const WAITING = setOf("wait await sleep poll watch monitor");
/** With a job's id, these ask how it is getting on. */
const ASKING = setOf("output status result logs");

const LOOKING_PROGRAMS = setOf(
  "cat head tail nl sed awk rg egrep wc sort uniq cut tr diff tree pwd which stat file echo printf jq less cd true set",
);
const EDITING_PROGRAMS = setOf("rm mv cp mkdir touch tee chmod ln");
const WAITING_COMMANDS = setOf("sleep start-sleep wait watch logs ps pgrep jobs");
/** A script that is typed in to edit a file. */
const WRITING_SCRIPT = /\.write(_text|lines|FileSync)\(|open\([^()]{1,200}['"][wa]['"]\)/;
const LOOKING_GIT = setOf("status diff log show grep blame ls-files");
const EDITING_GIT = setOf("checkout switch restore reset apply stash revert add commit pull merge rebase");

/** Arguments that describe a call or limit its time, and so change while the call stays the same. */
const NARRATION = /^(description|explanation|justification|instruction|thought|security_risk|timeout.*|yield_time_ms)$/;

function roleOfName(name: string): Role {
  const words = wordsOf(name);
  if (words.some((word) => LOOKING.has(word))) return "look";
  return words.some((word) => EDITING.has(word)) ? "edit" : "run";
}

function roleOfPart(part: ShellPart): Role {
  const [program = "", ...args] = part.words;
  const [verb = ""] = args;
  if (isSetup(part)) return "look";
  if (program === "git" && LOOKING_GIT.has(verb)) return "look";
  if (program === "git") return EDITING_GIT.has(verb) ? "edit" : "run";
  if (["sed", "perl"].includes(program) && args.some((arg) => /^(-[a-zA-Z]?i|--in-place)/.test(arg))) return "edit";
  if (LOOKING_PROGRAMS.has(program)) return part.writes ? "edit" : "look";
  if (EDITING_PROGRAMS.has(program)) return "edit";
  if (program.includes(".")) return "run";
  return roleOfName(program.endsWith("editor") ? verb : program);
}

function readCommand(command: string): Call {
  const { script, documents } = withoutDocuments(command);
  let parts = partsOf(script);
  const [program = "", flag = "", inner] = parts[0]?.words ?? [];
  if (/^(ba|z)?sh$/.test(program) && /^-l?c$/.test(flag) && inner && parts.length === 1) return readCommand(inner);
  // The lines after an editing tool's name are its text.
  if (program === "edit" || program === "insert") parts = parts.slice(0, 1);
  const runs = parts.filter((part) => roleOfPart(part) === "run");
  const edits = parts.filter((part) => roleOfPart(part) === "edit" && !(part.after === "|" && runs.length > 0));
  const steps = parts.filter((part) => runs.includes(part) || isSetup(part) || isMove(part));
  const isPipedIn = runs.some((run) => run.after === "|" && !runs.includes(parts[parts.indexOf(run) - 1] ?? run));
  const changes = edits.flatMap((part) => changesOfPart(part, documents));
  const isEditingScript = edits.length === 0 && runs.length > 0 && WRITING_SCRIPT.test(command);
  if (isEditingScript) changes.push({ kind: "other", file: "", after: command });
  return {
    isCommand: true,
    role: runs.length > 0 ? "run" : edits.length > 0 ? "edit" : "look",
    waits: parts.length === 0 || parts.some(waitsIn),
    executes: runs.length > 0,
    whole: command.trim(),
    label: script.trimEnd().replace(/\n;$/, ""),
    steps,
    fed: isPipedIn || (edits.length === 0 && documents !== ""),
    hidesStatus: parts.at(-1) !== runs.at(-1) || runs.slice(1).some(({ after }) => after !== "&&"),
    changes,
  };
}

/** `sleep 5`, `gh run watch`, `docker logs web`, `tail build.log`, `pgrep make`. */
function waitsIn(part: ShellPart): boolean {
  const [program = "", ...args] = part.words;
  if (program === "tail") return args.some((arg) => /\.(log|out|output)$/.test(arg));
  return roleOfPart(part) === "run" && part.words.slice(0, 3).some((word) => WAITING_COMMANDS.has(word.toLowerCase()));
}

/** A model's arguments often arrive as the JSON text that it wrote. */
function argumentsOf(given: unknown, tool: string): Record<string, unknown> {
  const input = decoded(given);
  if (isRecord(input)) return input;
  return /bash|shell|exec|run|terminal|cmd/i.test(tool) ? { command: input } : { input };
}

/** An argument vector as the line that it stands for. */
const lineOf = (command: unknown): unknown =>
  Array.isArray(command)
    ? command.map((word) => (/\s/.test(word) ? `'${String(word).replaceAll("'", `'"'"'`)}'` : word)).join(" ")
    : command;

/** Tells what a call does from its arguments and the words of its name, so that no host's tools need listing. */
export function readCall(tool: string, input: unknown): Call {
  const args = argumentsOf(input, tool);
  const command = lineOf(args.command ?? args.cmd);
  const path = pathOf(args);
  const isAsked = ([name]: [string, unknown]) => !((command || path) && NARRATION.test(name));
  const asked = Object.fromEntries(Object.entries(args).filter(isAsked));
  const words = wordsOf(tool);
  const patch = Object.values(args).find((value) => typeof value === "string" && value.startsWith("*** Begin Patch"));
  if (typeof command === "string" && !path && !patch) {
    const call = readCommand(command);
    return { ...call, whole: `${call.whole}\n${textOf({ ...asked, command: null, cmd: null }, true)}` };
  }
  const changes = patch ? changesOfPatch(String(patch)) : changesOfTool(args);
  const named = roleOfName(typeof command === "string" ? command : tool);
  // `TodoWrite` and `create_issue` change no file.
  const role = changes.length > 0 ? "edit" : named === "edit" && !path && words.length > 1 ? "run" : named;
  const asksAfterJob =
    words.some((word) => ASKING.has(word)) && Object.keys(args).some((name) => /(^|_)id$|Id$/.test(name));
  // Typing nothing into a running program is how some hosts poll it.
  const waits = args.chars === "" || asksAfterJob || words.some((word) => WAITING.has(word));
  const subject = path ?? changes[0]?.file ?? textOf(asked, true);
  const whole = `${tool}\n${textOf(asked, true)}`;
  const executes = role === "run" && words.some((word) => EXECUTING.has(word));
  return { role, waits, executes, whole, label: `${tool} ${subject}`, changes };
}
