// Works out what setup would write. Nothing here changes a file.
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import { findProject } from "@x/coconut-core/project";
import type { Environment } from "../environment.js";
import type { ConfigFiles, Host } from "../hosts/host.js";
import { type ConfigFile, checkWritable, readConfig, refusal } from "./config-file.js";
import { formatOf, ShapeError, type Table, tableAt } from "./formats.js";
import { addHooks, allOurHooks, removeHooks, type Target, valuesOf } from "./hook-entries.js";
import { argsOf, isGone, mergedFlags, programOf, scriptOf } from "./launch.js";
import { addServer, ourServers, PROVIDER_VARIABLES, removeServers, wordsIn } from "./server-entries.js";

/** The second is for when somebody else's server has the first. */
const BOOSTER_NAMES = ["booster", "reasoning-booster"];

export interface Edit {
  file: ConfigFile;
  text: string;
  changes: string[];
  /** Nothing is left in it. */
  empty?: boolean;
}

export interface Scope extends Required<ConfigFiles> {
  project: boolean;
}

export interface Extras {
  /** The booster's script, to add it. */
  booster?: string;
  /** The script for a booster's entry whose own is gone. */
  spareBooster?: string;
  /** Variables that CoConuT has to be given. */
  variables?: string[];
}

/** The user's config, and then the project's. */
export function scopesOf(host: Host, environment: Environment, projectPath?: string): [Scope, ...Scope[]] {
  const { userFiles, projectFiles, serversKey } = host.config;
  // A host reads the checkout that it runs in, even when that is a linked worktree.
  const folder = projectPath ?? findProject(environment.cwd)?.checkout?.top ?? environment.cwd;
  const user = { serversAt: [serversKey], ...userFiles(environment), project: false };
  const others = projectFiles(folder, environment).map((files) => ({
    serversAt: [serversKey],
    ...files,
    project: true,
  }));
  return [user, ...others.filter(({ hooks }) => hooks !== user.hooks)];
}

/** Names the file in a complaint about its settings. */
function inFile<Result>(file: ConfigFile, use: (settings: Table) => Result): Result {
  try {
    return use(file.settings());
  } catch (error) {
    throw error instanceof ShapeError ? refusal(file.path, error.message) : error;
  }
}

export const hooksIn = (target: Target, { hooks }: Scope) =>
  inFile(readConfig(hooks), (settings) => allOurHooks(target, settings));

export const serversIn = ({ servers, serversAt }: Scope): Table =>
  inFile(readConfig(servers), (settings) => tableAt(settings, serversAt));

/** A script that is gone was ours, whatever its path, if it is both the server "coconut" and a hook. */
export function withFormer(target: Target, scope: Scope): Target {
  const { environment } = target;
  const former = scriptOf(wordsIn(serversIn(scope).coconut));
  const hooks = isGone(former, environment) ? hooksIn({ ...target, former }, scope) : [];
  return hooks.some(({ hook }) => valuesOf(hook, environment).includes(former)) ? { ...target, former } : target;
}

function editOf(file: ConfigFile, change: (settings: Table) => string[]): Edit {
  return inFile(file, (settings) => {
    const changes = change(settings);
    if (changes.length === 0) return { file, text: file.text, changes };
    checkWritable(file);
    return { file, text: formatOf(file.path).patch(file.text, settings), changes };
  });
}

function isTracked(path: string, { variables }: Environment): boolean {
  if (!existsSync(path)) return false;
  const real = realpathSync(path);
  const args = ["-c", "core.fsmonitor=false", "ls-files", "--error-unmatch", "--", basename(real)];
  // Git's own variables would point it at another repository.
  const env = {
    PATH: variables.PATH,
    HOME: variables.HOME,
    SystemRoot: variables.SystemRoot,
    NoDefaultCurrentDirectoryInExePath: "1",
  };
  return spawnSync("git", args, { cwd: dirname(real), env, stdio: "ignore" }).status === 0;
}

const addsPath = ({ changes }: Edit) => changes.some((line) => /^\+.*[\s'"=](\/|[a-z]:[\\/])/i.test(line));

function addBooster(target: Target, servers: Table, { booster, spareBooster }: Extras): string[] {
  const { environment, server } = target;
  const [entered] = ourServers(target, servers, "booster");
  const name = entered ?? BOOSTER_NAMES.find((name) => !(name in servers));
  if (!name && booster) throw new ShapeError(`already has other servers called ${BOOSTER_NAMES.join(" and ")}.`);
  const earlier = entered ? scriptOf(wordsIn(servers[entered])) : "";
  const script = booster ?? (isGone(earlier, environment) ? (spareBooster ?? earlier) : earlier);
  return name && script ? addServer(target, servers, name, [server[0] ?? "", script], PROVIDER_VARIABLES) : [];
}

const read = ({ servers, hooks }: Scope) => [...new Set([servers, hooks])].map(readConfig);

export function planSetup(given: Target, scope: Scope, extras: Extras): Edit[] {
  const { host, environment } = given;
  let target = withFormer(given, scope);
  function addServers(servers: Table): string[] {
    const [earlier] = ourServers(target, servers, "coconut");
    if ("coconut" in servers && !earlier) {
      throw new ShapeError(
        'already has a server "coconut" that is not this program on this machine. Rename or remove it.',
      );
    }
    const flags = mergedFlags(
      earlier ? argsOf(wordsIn(servers[earlier])) : (host.config.serverArgs ?? []),
      argsOf(given.server),
    );
    target = { ...target, server: [...programOf(given.server), ...flags] };
    return [
      ...addServer(target, servers, earlier ?? "coconut", target.server, extras.variables ?? []),
      ...addBooster(target, servers, extras),
    ];
  }
  const edits = read(scope).map((file) =>
    editOf(file, (settings) => [
      ...(file.path === scope.servers ? addServers(tableAt(settings, scope.serversAt, true)) : []),
      ...(file.path === scope.hooks ? addHooks(target, settings) : []),
    ]),
  );
  const own = host.config.userFiles(environment).servers;
  const shared =
    scope.project &&
    edits.find((edit) => edit.file.path !== own && addsPath(edit) && isTracked(edit.file.path, environment));
  if (!shared) return edits;
  const setup = `coconut-server setup ${host.name}`;
  throw refusal(
    shared.file.path,
    `is tracked by git, so this machine's paths are not written to it. Run \`${setup} --project --remove\` if CoConuT is in it, and then \`${setup}\`.`,
  );
}

const commentMarks = ({ text }: Edit) => text.match(/#|\/\/|\/\*/g)?.length ?? 0;

export function planRemoval(given: Target, scope: Scope): Edit[] {
  const target = withFormer(given, scope);
  const nothing = JSON.stringify(target.host.config.required ?? {});
  return read(scope).map((file) => {
    const without = (prune: boolean) =>
      editOf(file, (settings) => [
        ...(file.path === scope.servers ? removeServers(target, settings, scope.serversAt, prune) : []),
        ...(file.path === scope.hooks ? removeHooks(target, settings, prune) : []),
      ]);
    const [pruned, whole] = [without(true), without(false)];
    // An emptied section stays if the user has a comment in it.
    if (commentMarks(pruned) < commentMarks(whole)) return whole;
    return { ...pruned, empty: ["", "{}", nothing].includes(pruned.text.replace(/\s/g, "")) };
  });
}
