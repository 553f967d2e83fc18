// CoConuT's entries in a host's settings, as plain data.
import { isDeepStrictEqual } from "node:util";
import type { Host } from "../hosts/host.js";
import { isTable, type Table } from "./formats.js";
import { isOurHook, type Launch } from "./launch.js";

/** A line for each thing that was changed. */
export type Changes = string[];

/** A setting has another shape than its host documents. */
export class ShapeError extends Error {}

function tableAt(parent: Table, key: string): Table {
  const value = parent[key] ?? {};
  if (!isTable(value)) throw new ShapeError(`has a "${key}" that is not an object.`);
  return value;
}

function listAt(hooks: Table, event: string): unknown[] {
  const value = hooks[event] ?? [];
  if (!Array.isArray(value)) throw new ShapeError(`has a "hooks.${event}" that is not a list.`);
  return value;
}

/** Most hosts group their hooks under a matcher, and Cursor does not. */
const membersOf = (entry: unknown): unknown[] => (isTable(entry) && Array.isArray(entry.hooks) ? entry.hooks : [entry]);

const isOurs =
  (host: Host) =>
  (hook: unknown): hook is Table & { command: string } =>
    isTable(hook) && isOurHook(host, hook.command);

export const ourHooks = (host: Host, settings: Table, event: string) =>
  listAt(tableAt(settings, "hooks"), event).flatMap(membersOf).filter(isOurs(host));

export function addHooks(host: Host, settings: Table, command: string): Changes {
  for (const [key, value] of Object.entries(host.config.required ?? {})) settings[key] ??= value;
  const hooks = tableAt(settings, "hooks");
  settings.hooks = hooks;
  const events = Object.keys(host.events).filter((event) => {
    const present = ourHooks(host, settings, event);
    const outdated = present.filter((hook) => hook.command !== command);
    for (const hook of outdated) hook.command = command;
    if (present.length === 0) hooks[event] = [...listAt(hooks, event), host.config.entry(command)];
    return present.length === 0 || outdated.length > 0;
  });
  return events.length > 0 ? [`+ hooks on ${events.join(", ")}: ${command}`] : [];
}

/** With `prune`, what this leaves empty goes too. */
export function removeHooks(host: Host, settings: Table, prune: boolean): Changes {
  const hooks = tableAt(settings, "hooks");
  const events = Object.keys(hooks).filter(
    (event) => Array.isArray(hooks[event]) && ourHooks(host, settings, event).length > 0,
  );
  for (const event of events) {
    const kept = listAt(hooks, event).flatMap((entry) => {
      const others = membersOf(entry).filter((hook) => !isOurs(host)(hook));
      if (others.length === membersOf(entry).length) return [entry];
      return others.length > 0 ? [{ ...(entry as Table), hooks: others }] : [];
    });
    if (kept.length === 0 && prune) delete hooks[event];
    else hooks[event] = kept;
  }
  if (events.length === 0) return [];
  if (prune && Object.keys(hooks).length === 0) delete settings.hooks;
  return [`- hooks on ${events.join(", ")}`];
}

/** How the host starts the server of this name. One that it reaches by URL has an empty command. */
export function serverIn(host: Host, settings: Table, name: string): Launch | undefined {
  const entry = tableAt(settings, host.config.serversKey)[name];
  if (entry === undefined) return undefined;
  const { command = "", args } = isTable(entry) ? entry : ({} as Table);
  return { command: String(command), args: Array.isArray(args) ? args.map(String) : [] };
}

/** The entry's other fields, such as `env`, stay. */
export function addServer(host: Host, settings: Table, name: string, launch: Launch): Changes {
  if (isDeepStrictEqual(serverIn(host, settings, name), launch)) return [];
  const servers = tableAt(settings, host.config.serversKey);
  settings[host.config.serversKey] = Object.assign(servers, { [name]: { ...tableAt(servers, name), ...launch } });
  return [`+ server ${name}: ${[launch.command, ...launch.args].join(" ")}`];
}

export function removeServer(host: Host, settings: Table, name: string, prune: boolean): Changes {
  const servers = tableAt(settings, host.config.serversKey);
  delete servers[name];
  if (prune && Object.keys(servers).length === 0) delete settings[host.config.serversKey];
  return [`- server ${name}`];
}
