import type { Host } from "../hosts/host.js";

export interface Launch {
  command: string;
  args: string[];
}

/** The server's flags that a hook reads too. */
const HOOK_FLAG = /^--(project-path|project-name|loop-warnings)\b/;

/** Where the program's own arguments start. */
const afterScript = (args: string[]) => args.findIndex((arg) => /main\.[jt]s$|coconut-server(@[^/]*)?$/.test(arg)) + 1;

/** Each flag with the values that follow it. */
function flagsOf(args: string[]): string[][] {
  const flags: string[][] = [];
  for (const arg of args.slice(afterScript(args))) {
    if (arg.startsWith("--") || flags.length === 0) flags.push([]);
    flags.at(-1)?.push(arg);
  }
  return flags;
}

/** Keeps an earlier entry's flags, except those that are given anew. */
export function withFlags(launch: Launch, earlier: string[]): Launch {
  const byName = new Map([earlier, launch.args].flatMap(flagsOf).map((flag) => [flag[0]?.split("=")[0], flag]));
  return { ...launch, args: [...launch.args.slice(0, afterScript(launch.args)), ...[...byName.values()].flat()] };
}

function quoted(word: string, shell: "sh" | "cmd" | "powershell"): string {
  if (/^[\w/.:=+-]+$/.test(word)) return word;
  if (shell === "cmd") return `"${word}"`;
  return `'${word.replaceAll("'", shell === "sh" ? `'\\''` : "''")}'`;
}

/** The line that the host hands to a shell. */
export function hookCommand(host: Host, { command, args }: Launch): string {
  const flags = flagsOf(args).filter((flag) => HOOK_FLAG.test(flag[0] ?? "") && !flag.join().includes("${"));
  const words = [command, ...args.slice(0, afterScript(args)), "hook", host.name, ...flags.flat()];
  if (process.platform !== "win32") return words.map((word) => quoted(word, "sh")).join(" ");
  // Forward slashes and double quotes mean the same to cmd and to Git Bash.
  const shell = host.config.powerShell ? "powershell" : "cmd";
  const line = words.map((word) => quoted(word.replaceAll("\\", "/"), shell)).join(" ");
  return shell === "powershell" ? `& ${line}` : line;
}

/** Whether a hook's command line runs CoConuT, from this place or an earlier one. */
export function isOurHook(host: Host, command: unknown): boolean {
  if (typeof command !== "string" || !new RegExp(` hook ${host.name}( --|$)`).test(command)) return false;
  return /coconut/i.test(command);
}

export const runsCoconut = ({ command, args }: Launch): boolean => afterScript([command, ...args]) > 0;
