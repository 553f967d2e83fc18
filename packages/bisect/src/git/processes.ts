import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify, stripVTControlCharacters } from "node:util";

export type Environment = Record<string, string | undefined>;

export interface Place {
  cwd: string;
  env: Environment;
  signal?: AbortSignal;
}

/** The end of a run's output, which is where a failure shows. */
const KEPT_OUTPUT = 4_000;
/** A process that outlives the command may hold its output open. */
const LINGER_MS = 200;

/** What one of the search's own tools, such as git, prints. It rejects if the tool fails. */
export async function outputOf(program: string, args: string[], place: Place): Promise<string> {
  return (await promisify(execFile)(program, args, { ...place, maxBuffer: 2 ** 30 })).stdout;
}

/** Has a shell run `script` once the returned function is called, or once this process dies, even by SIGKILL. */
export function atTheEnd(script: string, argument: string): () => Promise<unknown> {
  const shell = spawn("/bin/sh", ["-c", `read _; ${script}`, "sh", argument], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const exited = once(shell, "exit");
  return () => {
    shell.stdin.destroy();
    return exited;
  };
}

/** Kills a process group, and the groups of descendants that left it. Without `ps`, only the first. */
const KILL_TREE = `groups=$(ps -A -o pid= -o ppid= -o pgid= | awk -v top="$1" '
  { parent[$1] = $2; group[$1] = $3 }
  END { for (pid in parent) for (up = pid; up > 1; up = parent[up]) if (group[up] == top) print group[pid] }')
for group in "$1" $groups; do kill -s KILL -- "-$group"; done`;

/** Runs the user's command in a process group of its own, and leaves nothing of it running. */
export async function run([program = "", ...args]: string[], { signal, ...place }: Place, timeoutMs?: number) {
  signal?.throwIfAborted();
  const child = spawn(program, args, { ...place, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  // Most runs leave nothing behind, and are spared the search for it.
  const killTree = child.pid ? atTheEnd(`kill -s 0 -- "-$1" || exit; ${KILL_TREE}`, `${child.pid}`) : undefined;
  await once(child, "spawn");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output = (output + text).slice(-KEPT_OUTPUT);
    });
  }
  const timeout = timeoutMs === undefined ? undefined : AbortSignal.timeout(Math.ceil(timeoutMs));
  const stop = AbortSignal.any([signal, timeout].filter((one) => one !== undefined));
  const closed = once(child, "close");
  const [code, killedBy]: unknown[] = await once(child, "exit", { signal: stop }).catch(() => []);
  const isLate = timeout?.aborted;
  await killTree?.();
  await Promise.race([closed, sleep(LINGER_MS)]);
  child.stdout.destroy();
  child.stderr.destroy();
  signal?.throwIfAborted();
  const ending = isLate ? `timed out after ${Number(timeoutMs) / 1000} s` : killedBy;
  return { code, output: `${stripVTControlCharacters(output).trimEnd()}\n${ending ? `[${ending}]` : ""}`.trim() };
}
