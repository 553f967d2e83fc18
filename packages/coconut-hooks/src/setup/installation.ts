// What is wrong with a host's entries, each with the command that mends it.
import { spawnSync } from "node:child_process";
import { reasonOf } from "../hooks/trouble.js";
import { fieldsOf } from "../hosts/shared.js";
import { readConfig } from "./config-file.js";
import { type Target, valuesOf } from "./hook-entries.js";
import { argsOf, isAbsolute, isGone, isNode, pathsOf, scriptOf } from "./launch.js";
import { type Extras, hooksIn, planSetup, type Scope, serversIn, withFormer } from "./plan.js";
import { allOurServers, ourServers, wordsIn } from "./server-entries.js";

const START_TIMEOUT_MS = 20_000;

export interface Installation {
  scope: Scope;
  hasHooks: boolean;
  /** The names of our servers in it. */
  servers: string[];
  /** The flags that its hooks are given. */
  args: string[];
  faults: string[];
}

/** `--print-config` loads the program and checks its flags, and opens nothing. */
function startFault([command = "", ...args]: string[], { environment }: Target): string | undefined {
  if (!isNode(command) || !isAbsolute(scriptOf(args))) return undefined;
  const options = { env: environment.variables, encoding: "utf8", timeout: START_TIMEOUT_MS } as const;
  const { status, stderr, error } = spawnSync(command, [...args, "--print-config"], options);
  const lines = stderr?.trim().split("\n") ?? [];
  return status === 0 ? undefined : (error?.message ?? lines.find((line) => /Error\b/.test(line)) ?? lines[0] ?? "");
}

export function switchedOff({ host }: Target, scope: Scope): string[] {
  const { offSwitch } = host.config;
  if (!offSwitch) return [];
  const file = scope[offSwitch.in];
  const value = offSwitch.path.reduce<unknown>((table, key) => fieldsOf(table)[key], readConfig(file).settings());
  return value === offSwitch.value ? [`${offSwitch.path.join(".")} in ${file} turns all hooks off. Take it out.`] : [];
}

/** Undefined when there is nothing of ours in this scope. */
export function installationIn(given: Target, scope: Scope, extras: Extras): Installation | undefined {
  const target = withFormer(given, scope);
  const { host, environment } = target;
  const [entries, table] = [hooksIn(target, scope), serversIn(scope)];
  const servers = allOurServers(target, table).map((name) => ({ name, words: wordsIn(table[name]) }));
  const hooks = entries.map(({ hook }) => valuesOf(hook, environment));
  const coconut = ourServers(target, table, "coconut").length > 0 ? servers[0]?.words : undefined;
  if (!coconut && hooks.length === 0) return undefined;

  const missing = Object.keys(host.events).filter((event) => !entries.some((entry) => entry.event === event));
  const doubled = [...new Set(entries.filter(({ doubled }) => doubled).map(({ event }) => event))];
  const paths = new Set([...servers.map(({ words }) => words), ...hooks].flatMap(pathsOf));
  const gone = [...paths].filter((path) => isGone(path, environment));
  const found = [
    missing.length > 0 && `${scope.hooks} has no hook on ${missing.join(", ")}`,
    doubled.length > 0 && `${scope.hooks} runs the hook twice on ${doubled.join(", ")}`,
    !coconut && `${scope.servers} has no server "coconut", so no chain is recorded`,
    ...gone.map((path) => `${path} no longer exists`),
  ].filter(Boolean);

  const needsBooster =
    !extras.spareBooster && servers.some(({ words }) => words !== coconut && gone.includes(scriptOf(words)));
  let advice = `Run \`coconut-server setup ${host.name}${scope.project ? " --project" : ""}${needsBooster ? " --booster PATH" : ""}\`.`;
  try {
    // Another copy of the program than the one that is asked is no fault.
    const installed = scriptOf(coconut ?? []);
    const script = isAbsolute(installed) && !gone.includes(installed) ? installed : scriptOf(target.server);
    const changes = planSetup({ ...target, server: [target.server[0] ?? "", script] }, scope, extras).flatMap(
      (edit) => edit.changes,
    );
    if (found.length === 0 && changes.length > 0) found.push(`these entries are out of date: ${changes.join("; ")}`);
  } catch (error) {
    if (found.length === 0) found.push("its entries are out of date");
    advice = reasonOf(error);
  }
  const faults = found.map((fault) => `${fault}. ${advice}`);

  // What a project's files name may have come with a clone, and is not run.
  const mayRun = gone.length === 0 && scope.servers === host.config.userFiles(environment).servers;
  for (const { name, words } of servers) {
    const { enabled, disabled } = fieldsOf(table[name]);
    if (enabled === false || disabled === true)
      faults.push(`the server "${name}" is turned off in ${scope.servers}. Turn it on there.`);
    const fault = mayRun ? startFault(words, target) : undefined;
    if (fault !== undefined)
      faults.push(
        `the server "${name}" does not start (${fault}). Correct its entry in ${scope.servers}, or install it again.`,
      );
  }
  const args = argsOf(hooks[0] ?? coconut ?? []);
  return { scope, hasHooks: hooks.length > 0, servers: servers.map(({ name }) => name), args, faults };
}
