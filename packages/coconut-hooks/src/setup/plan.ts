// Works out what setup would write. Nothing here changes a file.
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Fields } from "../json.js";
import { type Edit, inConfig, planEdit } from "./config-file.js";
import { tableAt } from "./formats.js";
import { addHooks, ourHooks, removeHooks } from "./hook-entries.js";
import { isGone, scriptOf } from "./launch.js";
import { addServers, type Extras, removeServers, withEarlierFlags, wordsIn } from "./server-entries.js";
import { setupCommand, type Target } from "./target.js";

export const hooksIn = (target: Target) => inConfig(target.scope.hooks, (settings) => ourHooks(target, settings));

export const serversIn = ({ scope }: Target) =>
  inConfig(scope.servers, (settings) => tableAt(settings, scope.serversAt));

/** A script that is gone was ours, whatever its path, if it is both the server "coconut" and a hook. */
export function withFormer(target: Target, servers = serversIn(target)): Target {
  const former = scriptOf(wordsIn(servers.coconut));
  const hooks = isGone(former, target.environment) ? hooksIn({ ...target, former }) : [];
  return hooks.some(({ words }) => words.includes(former)) ? { ...target, former } : target;
}

/** One edit for each file, since some hosts keep their servers and their hooks in the same. */
function planEdits({ scope }: Target, change: Record<"servers" | "hooks", (settings: Fields) => string[]>): Edit[] {
  return [...new Set([scope.servers, scope.hooks])].map((path) =>
    planEdit(path, (settings) => [
      ...(path === scope.servers ? change.servers(settings) : []),
      ...(path === scope.hooks ? change.hooks(settings) : []),
    ]),
  );
}

function isTracked(path: string, { environment }: Target): boolean {
  if (!existsSync(path)) return false;
  const real = realpathSync(path);
  const args = ["-c", "core.fsmonitor=false", "ls-files", "--error-unmatch", "--", basename(real)];
  // Git's own variables would point it at another repository.
  const { PATH, HOME, SystemRoot } = environment.variables;
  const env = { PATH, HOME, SystemRoot, NoDefaultCurrentDirectoryInExePath: "1" };
  return spawnSync("git", args, { cwd: dirname(real), env, stdio: "ignore" }).status === 0;
}

const addsPath = ({ changes }: Edit) => changes.some((line) => /^\+.*[\s'"=](\/|[a-z]:[\\/])/i.test(line));

export function planSetup(given: Target, extras: Extras): Edit[] {
  const servers = serversIn(given);
  const found = withFormer(given, servers);
  const target = { ...found, server: withEarlierFlags(found, servers) };
  const edits = planEdits(target, {
    servers: (settings) => addServers(target, settings, extras),
    hooks: (settings) => addHooks(target, settings),
  });
  const { scope, host } = target;
  const inProject = edits.filter(({ path }) => scope.project && !(scope.hasOwnServers && path === scope.servers));
  const shared = inProject.find((edit) => addsPath(edit) && isTracked(edit.path, target));
  if (!shared) return edits;
  throw new Error(
    `${shared.path} is tracked by git, so this machine's paths are not written to it. ` +
      `Run ${setupCommand(host, "--project --remove")} if CoConuT is in it, and then ${setupCommand(host)}.`,
  );
}

const commentMarks = ({ text }: Edit) => text.match(/#|\/\/|\/\*/g)?.length ?? 0;

export function planRemoval(given: Target): Edit[] {
  const target = withFormer(given);
  const nothing = ["", "{}", JSON.stringify(target.host.required)];
  const without = (prune: boolean) =>
    planEdits(target, {
      servers: (settings) => removeServers(target, settings, prune),
      hooks: (settings) => removeHooks(target, settings, prune),
    });
  const unpruned = without(false);
  return without(true).map((pruned, index) => {
    const whole = unpruned[index] ?? pruned;
    // An emptied section stays if the user has a comment in it.
    if (commentMarks(pruned) < commentMarks(whole)) return whole;
    return { ...pruned, empty: nothing.includes(pruned.text.replace(/\s/g, "")) };
  });
}
