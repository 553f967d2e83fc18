// A form is one program of a command line, read so that two ways to do the same job can be compared.
import { type Action, gotFurther } from "./action.js";
import { folderAfter, isWithin } from "./paths.js";
import { isMove, isSetup, partsOf, type ShellPart, unquote } from "./shell.js";
import { setOf } from "./text.js";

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

function formOf({ typed, words }: ShellPart, folder: string, prepared: string[], before: string) {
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
  const launcher = typed.slice(prefix.length, prefix.length + Math.max(1, launched));
  return {
    /** This part alone, with the folder and the setup that it had. */
    text: before + typed.join(" "),
    folder,
    /** Its variables, and the commands that prepared the shell. */
    setup: [...prepared, ...toolchain, ...prefix.filter((word) => /^\w+=|^sudo$/.test(word))],
    /** What starts the tool, as typed: `.venv/bin/python -m`, `npx`, or the tool's own path. */
    launcher: launcher.map(unquote).join(" "),
    tool,
    /** The subcommand, script or target, as in `go test`. Empty for a test runner. */
    verb: TESTING.test(tool) || PATH.test(operands[0] ?? ".") ? "" : (operands[0] ?? ""),
    /** What the tool is to work on, with the verb. */
    operands,
    /** Flags and their values, but for those that only change what is printed. */
    options,
    /** The options that leave some of the work out. */
    selection: options.filter((option) => SELECTING.test(option)),
    tests: !installs && TESTING.test(`${tool} ${operands[0] ?? ""}`),
    installs,
    /** It only asks something, such as a version. */
    asks: args.some((arg) => ASKING.has(arg)),
  };
}

export type Form = ReturnType<typeof formOf>;

export function formsOf(script = ""): Form[] {
  const forms: Form[] = [];
  const prepared: string[] = [];
  let folder = ".";
  let before = "";
  for (const part of partsOf(script)) {
    if (isMove(part)) folder = folderAfter(folder, part.words[1]);
    else if (isSetup(part)) prepared.push(part.typed.join(" ").replace(/^export |^\. |^source /, ""));
    else forms.push(formOf(part, folder, prepared, before));
    if (isMove(part) || isSetup(part)) before += `${part.typed.join(" ")} && `;
  }
  return forms;
}

const parsed = new WeakMap<Action, Form[]>();

/** What an action ran, but for the questions. */
export function formsIn(action: Action): Form[] {
  const forms = parsed.get(action) ?? formsOf(action.target?.text).filter(({ asks }) => !asks);
  parsed.set(action, forms);
  return forms;
}

/** How a job is started, whatever it is to work on. */
export const wayOf = ({ folder, setup, launcher, tool, verb, options, selection }: Form): string =>
  [folder, ...setup, launcher, tool, verb, ...options.filter((option) => !selection.includes(option))].join(" ");

/** Whether what is missing is the very thing that the command starts. */
export const starts = ({ launcher, tool, operands }: Form, name: string): boolean =>
  [...launcher.split(" "), tool, operands[0]].includes(name);

/** An install of a package that is named after it, as `pyyaml` and `python3-six` are. */
export function installsFor({ installs, operands }: Form, name: string): boolean {
  const simple = (word: string) => `-${word.toLowerCase().replace(/[^a-z\d]+/g, "-")}-`.replace("-py", "-");
  return installs && operands.some((word) => simple(word).includes(simple(name)));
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
export function hasSameOperands({ operands: wanted }: Form, { operands, options }: Form): boolean {
  const isKept = (one: string) =>
    operands.some((other) => nameAlike(one, other)) || options.some((option) => option.endsWith(` ${one}`));
  return wanted.every(isKept) && operands.every((other) => wanted.some((one) => nameAlike(one, other)));
}

/** Whether it leaves out none of the work that the other does. */
export const selectsAsMuch = (form: Form, other: Form): boolean =>
  form.selection.every((option) => other.selection.includes(option));

/** Whether `working` did the job that `failed` was meant to do, and no smaller or other one. */
export function getsPast(failure: Action, failed: Form, success: Action, working: Form): boolean {
  const missing = failure.error?.missing;
  const [outer = "", inner = ""] = [failed.folder, working.folder].sort((a, b) => a.length - b.length);
  if (!gotFurther(failure, success) || !(outer === "." || isWithin(inner, outer))) return false;
  const neverStarted =
    missing !== undefined && (starts(failed, missing) || /not found|not recognized/.test(failure.error?.text ?? ""));
  if (neverStarted && failed.tests && success.tested && !working.installs) {
    return working.tests || working === formsIn(success).at(-1);
  }
  // `docker-compose` has become a subcommand.
  if (missing === `${working.tool}-${working.verb}`) return working.operands[1] === failed.verb;
  if (!hasSameOperands(failed, working) || !selectsAsMuch(working, failed)) return false;
  if (failed.tool === working.tool || (neverStarted && failed.verb)) return true;
  // A test file that is run as a script passes without running a test.
  if (failed.tests) return success.tested === true && !failure.tested;
  return areAlternatives(failed, working);
}
