// What is wrong with a host's entries, each with the command that mends it.
import { spawnSync } from "node:child_process";
import { reasonOf } from "../files.js";
import { fieldsOf } from "../json.js";
import { inConfig } from "./config-file.js";
import { argsOf, isAbsolute, isGone, isNode, programOf, scriptOf } from "./launch.js";
import { hooksIn, planSetup, serversIn, withFormer } from "./plan.js";
import { type Extras, ourServers } from "./server-entries.js";
import { setupCommand, type Target } from "./target.js";

const START_TIMEOUT_MS = 20_000;

/** `--print-config` loads the program and checks its flags, and opens nothing. */
function startFault([command = "", ...args]: string[], { environment }: Target): string | undefined {
  if (!isNode(command) || !isAbsolute(scriptOf(args))) return undefined;
  const options = { env: environment.variables, encoding: "utf8", timeout: START_TIMEOUT_MS } as const;
  const { status, stderr, error } = spawnSync(command, [...args, "--print-config"], options);
  const lines = stderr?.trim().split("\n") ?? [];
  return status === 0 ? undefined : (error?.message ?? lines.find((line) => /Error\b/.test(line)) ?? lines[0] ?? "");
}

export function switchedOff({ host: { offSwitch }, scope }: Target): string[] {
  if (!offSwitch) return [];
  const file = scope[offSwitch.in];
  const value = inConfig(file, (settings) => offSwitch.path.reduce<unknown>((at, key) => fieldsOf(at)[key], settings));
  return value === offSwitch.value ? [`${offSwitch.path.join(".")} in ${file} turns all hooks off. Take it out.`] : [];
}

/** Node and the script. */
const pathsOf = (words: string[]) => programOf(words).filter((word) => isNode(word) || word === scriptOf(words));

/** Undefined when there is nothing of ours in this config. */
export function installationIn(given: Target, extras: Extras) {
  const table = serversIn(given);
  const target = withFormer(given, table);
  const { host, scope, environment } = target;
  const [hooks, servers] = [hooksIn(target), ourServers(target, table)];
  const coconut = servers.find(({ program }) => program === "coconut");
  const first = hooks[0] ?? coconut;
  if (!first) return undefined;

  const missing = Object.keys(host.events).filter((event) => !hooks.some((hook) => hook.event === event));
  const doubled = [...new Set(hooks.filter(({ doubled }) => doubled).map(({ event }) => event))];
  const paths = new Set([...servers, ...hooks].flatMap(({ words }) => pathsOf(words)));
  const gone = [...paths].filter((path) => isGone(path, environment));
  const found = [
    missing.length > 0 && `${scope.hooks} has no hook on ${missing.join(", ")}`,
    doubled.length > 0 && `${scope.hooks} runs the hook twice on ${doubled.join(", ")}`,
    !coconut && `${scope.servers} has no server "coconut", so no chain is recorded`,
    ...gone.map((path) => `${path} no longer exists`),
  ].filter(Boolean);

  const needsBooster = !extras.spareBooster && servers.some((one) => one !== coconut && gone.includes(one.script));
  let advice = `Run ${setupCommand(host, scope.project && "--project", needsBooster && "--booster PATH")}.`;
  try {
    // Another copy of the program than the one that is asked is no fault.
    const isInstalled = coconut && isAbsolute(coconut.script) && !gone.includes(coconut.script);
    const server = [target.server[0] ?? "", isInstalled ? coconut.script : scriptOf(target.server)];
    const changes = planSetup({ ...target, server }, extras).flatMap((edit) => edit.changes);
    if (found.length === 0 && changes.length > 0) found.push(`these entries are out of date: ${changes.join("; ")}`);
  } catch (error) {
    if (found.length === 0) found.push("its entries are out of date");
    advice = reasonOf(error);
  }
  const faults = found.map((fault) => `${fault}. ${advice}`);

  for (const { name, words } of servers) {
    const report = (fault: string) => faults.push(`the server "${name}" ${fault}`);
    const { enabled, disabled } = fieldsOf(table[name]);
    if (enabled === false || disabled === true) report(`is turned off in ${scope.servers}. Turn it on there.`);
    // What a project's files name may have come with a clone, and is not run.
    const fault = gone.length === 0 && scope.hasOwnServers ? startFault(words, target) : undefined;
    if (fault !== undefined)
      report(`does not start (${fault}). Correct its entry in ${scope.servers}, or install it again.`);
  }
  const summary = `set up in ${scope.hooks}, with ${servers.map(({ name }) => name).join(" and ")}.`;
  return { scope, hasHooks: hooks.length > 0, args: argsOf(first.words), faults, summary };
}
