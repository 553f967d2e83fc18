import { join } from "node:path";
import { findProject } from "@x/coconut-core/project";
import type { Environment } from "../environment.js";
import type { ConfigFiles, Host } from "../hosts/host.js";
import { type ConfigFile, checkWritable, readConfig, refusal, textWith } from "./config-file.js";
import { addHooks, addServer, type Changes, removeHooks, removeServer, ShapeError, serverIn } from "./entries.js";
import type { Table } from "./formats.js";
import { hookCommand, type Launch, runsCoconut, withFlags } from "./launch.js";

export interface Edit {
  file: ConfigFile;
  text: string;
  changes: Changes;
  /** Nothing is left in it. */
  empty?: boolean;
}

export function configFiles(
  host: Host,
  scope: "user" | "project",
  environment: Environment,
  projectPath?: string,
): ConfigFiles {
  if (scope === "user") return host.config.userFiles(environment);
  // A host reads the checkout that it runs in, even when that is a linked worktree.
  const folder = projectPath ?? findProject(environment.cwd)?.checkout?.top ?? environment.cwd;
  const { hooks, servers } = host.config.projectFiles;
  return { hooks: join(folder, hooks), servers: join(folder, servers) };
}

/** Names the file in a complaint about its settings. */
export function inFile<Result>(file: ConfigFile, use: (settings: Table) => Result): Result {
  try {
    return use(file.settings());
  } catch (error) {
    throw error instanceof ShapeError ? refusal(file.path, error.message) : error;
  }
}

function editOf(file: ConfigFile, change: (settings: Table) => Changes): Edit {
  return inFile(file, (settings) => {
    const changes = change(settings);
    if (changes.length === 0) return { file, text: file.text, changes };
    checkWritable(file);
    return { file, text: textWith(file, settings), changes };
  });
}

const read = ({ servers, hooks }: ConfigFiles) => [...new Set([servers, hooks])].map(readConfig);

/** Every file is read and edited in memory before any is written. */
export function planSetup(host: Host, files: ConfigFiles, own: Launch, booster?: Launch): Edit[] {
  let launch = own;
  return read(files).map((file) =>
    editOf(file, (settings) => {
      const changes: Changes = [];
      if (file.path === files.servers) {
        const earlier = serverIn(host, settings, "coconut");
        if (earlier && !runsCoconut(earlier)) {
          throw new ShapeError(
            'already has a server "coconut" that is not this program on this machine. Rename or remove it.',
          );
        }
        launch = withFlags(own, earlier?.args ?? host.config.serverArgs ?? []);
        changes.push(...addServer(host, settings, "coconut", launch));
        if (booster) {
          const args = serverIn(host, settings, "booster")?.args ?? [];
          const flags = args.findIndex((arg) => arg.startsWith("--"));
          changes.push(
            ...addServer(host, settings, "booster", {
              ...booster,
              args: [...booster.args, ...(flags < 0 ? [] : args.slice(flags))],
            }),
          );
        }
      }
      return file.path === files.hooks ? [...changes, ...addHooks(host, settings, hookCommand(host, launch))] : changes;
    }),
  );
}

function removeServers(host: Host, settings: Table, prune: boolean): Changes {
  const coconut = serverIn(host, settings, "coconut");
  if (!coconut || !runsCoconut(coconut)) return [];
  // A booster that setup added is started by the same Node.
  const names = serverIn(host, settings, "booster")?.command === coconut.command ? ["coconut", "booster"] : ["coconut"];
  return names.flatMap((name) => removeServer(host, settings, name, prune));
}

const commentMarks = ({ text }: Edit) => text.match(/#|\/\/|\/\*/g)?.length ?? 0;

export function planRemoval(host: Host, files: ConfigFiles): Edit[] {
  const nothing = JSON.stringify(host.config.required ?? {});
  return read(files).map((file) => {
    const without = (prune: boolean) =>
      editOf(file, (settings) => [
        ...(file.path === files.servers ? removeServers(host, settings, prune) : []),
        ...(file.path === files.hooks ? removeHooks(host, settings, prune) : []),
      ]);
    const [pruned, whole] = [without(true), without(false)];
    // An emptied section stays if the user has a comment in it.
    if (commentMarks(pruned) < commentMarks(whole)) return whole;
    return { ...pruned, empty: ["", "{}", nothing].includes(pruned.text.replace(/\s/g, "")) };
  });
}
