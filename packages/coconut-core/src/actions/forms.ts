// A form is one program of a command line, read so that two ways to do the same job can be compared.
import type { Action } from "./action.js";
import { folderAfter } from "./script.js";
import { isSetup, partsOf, type ShellPart, unquote } from "./shell.js";
import { setOf } from "./text.js";

export interface Form {
  /** This part alone, with the folder and the setup that it had. */
  text: string;
  folder: string;
  /** Its variables, and the commands that prepared the shell. */
  setup: string[];
  /** What starts the tool, as typed: `.venv/bin/python -m`, `npx`, or the tool's own path. */
  launcher: string;
  tool: string;
  /** The subcommand, script or target, as in `go test`. Empty for a test runner. */
  verb: string;
  /** What the tool is to work on, with the verb. */
  operands: string[];
  /** Flags and their values, but for those that only change what is printed. */
  options: string[];
  /** The options that leave some of the work out. */
  selection: string[];
  tests: boolean;
  installs: boolean;
  /** It only asks something, such as a version. */
  asks: boolean;
}

/** The words before the tool that does the work. */
const LAUNCHER =
  /^(?:(?:(?:uv|poetry|pipenv|pdm|hatch|pixi|conda|rye) run|\w+ exec|uv(?= pip)|npx|bunx|uvx|xvfb-run)(?: (?:-n|--with|--extra|--group) \S+| -\S+)* )?(?:(?:python[\d.]*|py|node|ruby|(?:ba|z)?sh)(?: -\S+)*? (?:-m |(?=[^-]\S*[./]\w)))?/;
const ONLY_PRINTING =
  /^(?:-[vqsx]+|-r[aAfEsxX]{1,2}|--(?:verbos\w+|quiet|silent|tb|(?:no-)?colou?r|no-header|reporter|nocapture)(?:=.*)?|--)$/;
const onlyPrints = (arg: string): boolean => arg[0] === "-" && ONLY_PRINTING.test(arg);
const SELECTING =
  /^(?:-[kmtg]|-run|-Dtest)(?:[= ]|$)|^-.*(?:skip|ignore|exclude|deselect|grep|filter|pattern|no-verify|no-run|-(?:lib|bins?|doc|lf)$)/i;
const ASKING = setOf(
  "--version -version --help -help -h -V --collect-only --co --list --dry-run version list show freeze info",
);
/** Those of one group can stand in for each other. */
const PACKAGE_MANAGERS = [
  "pip uv poetry pipenv conda mamba",
  "npm pnpm yarn bun",
  "apt apt-get apk dnf yum brew",
  "gem bundle",
  "cargo",
  "go",
  "composer",
].map(setOf);
const INSTALLING = setOf("install add i ci sync get download");
const TESTING = /test|spec\b|\b(?:jest|mocha|tape|tox|nox|check)\b/;
/** Which flags take a value is not known. After one, a file or a test is still what the tool works on. */
const OPERAND =
  /^(?:install|build)$|::|\.\.\.$|\.(?:py|[cm]?[jt]sx?|rb|go|rs|java|c|cpp)$|^\.$|(?:^|\/)(?:tests?|spec)\b/;
const PATH = /[/.]\w|::|^\./;

function formOf({ typed, words }: ShellPart, folder: string, prepared: string[], before: string): Form {
  const prefix = typed.slice(0, typed.length - words.length);
  const launched = (LAUNCHER.exec(`${words.join(" ")} `)?.[0] ?? "").split(" ").length - 1;
  const [name = "", ...args] = words.slice(Math.min(launched, words.length - 1));
  const tool = name.replace(/^.*\//, "").replace(/(?<=^[a-z]+)[\d.]+$|(?<=^mvn|^gradle)w$/, "");
  const toolchain = args[0]?.startsWith("+") ? args.splice(0, 1) : [];
  const operands: string[] = [];
  const options: string[] = [];
  args.forEach((arg, at) => {
    if (onlyPrints(arg) || (at === 0 && arg === "run")) return;
    const flag = args[at - 1] ?? "";
    const isValue = /^-[^=]+$/.test(flag) && !onlyPrints(flag) && (SELECTING.test(flag) || !OPERAND.test(arg));
    if (arg[0] === "-" || /^[A-Z_]+=/.test(arg)) options.push(arg);
    else if (isValue) options.push(`${options.pop()} ${arg}`);
    else operands.push(arg);
  });
  const subcommand = args.find((arg) => arg[0] !== "-" && arg !== "pip" && arg !== "mod");
  const installs = PACKAGE_MANAGERS.some((group) => group.has(tool)) && INSTALLING.has(subcommand ?? "");
  return {
    text: before + typed.join(" "),
    folder,
    setup: [...prepared, ...toolchain, ...prefix.filter((word) => /^\w+=|^sudo$/.test(word))],
    launcher: typed
      .slice(prefix.length, prefix.length + Math.max(1, launched))
      .map(unquote)
      .join(" "),
    tool,
    verb: TESTING.test(tool) || PATH.test(operands[0] ?? ".") ? "" : (operands[0] ?? ""),
    operands,
    options,
    selection: options.filter((option) => SELECTING.test(option)),
    tests: !installs && TESTING.test(`${tool} ${operands[0] ?? ""}`),
    installs,
    asks: args.some((arg) => ASKING.has(arg)),
  };
}

export function formsOf(script: string): Form[] {
  const forms: Form[] = [];
  const prepared: string[] = [];
  let folder = ".";
  let before = "";
  for (const part of partsOf(script)) {
    if (part.words[0] === "cd") folder = folderAfter(folder, part.words[1]);
    else if (isSetup(part)) prepared.push(part.typed.join(" ").replace(/^export |^\. |^source /, ""));
    else {
      forms.push(formOf(part, folder, prepared, before));
      continue;
    }
    before += `${part.typed.join(" ")} && `;
  }
  return forms;
}

const parsed = new WeakMap<Action, Form[]>();

/** What an action ran, but for the questions. */
export function formsIn(action: Action): Form[] {
  const forms = parsed.get(action) ?? formsOf(action.target?.text ?? "").filter(({ asks }) => !asks);
  parsed.set(action, forms);
  return forms;
}

export const passed = ({ error, waits, unfinished }: Action): boolean => !error && !waits && !unfinished;

/** In the middle of a task, tests that run and fail are as far as a command can get. */
export const ran = (action: Action): boolean =>
  passed(action) || (action.tested === true && !action.error?.missing && !action.unfinished);

/** How a job is started, whatever it is to work on. */
export const wayOf = ({ folder, setup, launcher, tool, verb, options, selection }: Form): string =>
  [folder, ...setup, launcher, tool, verb, ...options.filter((option) => !selection.includes(option))].join(" ");

/** Whether what is missing is the very thing that the command starts. */
export const starts = ({ launcher, tool, operands }: Form, name: string): boolean =>
  [...launcher.split(" "), tool, operands[0]].includes(name);

/** An install of a package that is named after it, as `pyyaml` and `python3-six` are. */
export function installsFor({ installs, operands }: Form, name: string): boolean {
  const simple = (word: string) => `-${word.toLowerCase().replace(/[^a-z\d]+/g, "-")}-`;
  return (
    installs && operands.some((word) => simple(word).replace("-py", "-").includes(simple(name).replace("-py", "-")))
  );
}

/** `tests/admin/test_a.py`, `admin.test_a` and `admin` may all name one thing. */
function nameAlike(failed: string, working: string): boolean {
  const segments = (operand: string) =>
    operand.replace(/\.(?:py|[cm]?[jt]sx?|rb)\b/, "").match(/[^/.:]+/g) ?? [operand];
  return segments(failed).some((segment) => segment === segments(working).at(-1));
}

export const areAlternatives = (a: Form, b: Form): boolean =>
  PACKAGE_MANAGERS.some((group) => group.has(a.tool) && group.has(b.tool));

/** An operand that follows a new flag was read as its value. */
export const hasSameOperands = (failed: Form, working: Form): boolean =>
  failed.operands.every(
    (one) =>
      working.operands.some((other) => nameAlike(one, other)) ||
      working.options.some((option) => option.endsWith(` ${one}`)),
  ) && working.operands.every((other) => failed.operands.some((one) => nameAlike(one, other)));

/** Whether `working` did the job that `failed` was meant to do, and no smaller or other one. */
export function getsPast(failure: Action, failed: Form, success: Action, working: Form): boolean {
  const missing = failure.error?.missing;
  const works = failure.tested ? passed(success) : ran(success);
  const [outer = "", inner = ""] = [failed.folder, working.folder].sort((a, b) => a.length - b.length);
  if (!works || !(outer === "." || `${inner}/`.startsWith(`${outer}/`))) return false;
  const neverStarted =
    missing !== undefined && (starts(failed, missing) || /not found|not recognized/.test(failure.error?.text ?? ""));
  if (neverStarted && failed.tests && success.tested && !working.installs) {
    return working.tests || working === formsIn(success).at(-1);
  }
  // `docker-compose` has become a subcommand.
  if (missing === `${working.tool}-${working.verb}`) return working.operands[1] === failed.verb;
  if (!hasSameOperands(failed, working) || working.selection.some((option) => !failed.selection.includes(option))) {
    return false;
  }
  if (failed.tool === working.tool || (neverStarted && failed.verb)) return true;
  // A test file that is run as a script passes without running a test.
  if (failed.tests) return success.tested === true && !failure.tested;
  return areAlternatives(failed, working);
}
