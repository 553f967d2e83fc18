// The two servers in a host's settings, as plain data. Each function that changes them returns a line for each change.
import { isDeepStrictEqual } from "node:util";
import type { Environment } from "../environment.js";
import { fieldsOf, itemsOf, text } from "../hosts/shared.js";
import { type Table, tableAt } from "./formats.js";
import type { Target } from "./hook-entries.js";
import { argsOf, isOurScript, mergedFlags, programOf, scriptOf, withPaths } from "./launch.js";

/** The second is for when somebody else's server has the first. */
export const BOOSTER_NAMES = ["booster", "reasoning-booster"];

/** A key without its base URL would go to the wrong host, so they are passed together. */
export const PROVIDER_VARIABLES = ["OPENAI", "CEREBRAS"].flatMap((provider) =>
  ["API_KEY", "BASE_URL", "MODEL"].map((name) => `${provider}_${name}`),
);

/** The words that start our server of this name. Undefined when there is none, or it is somebody else's. */
export function ourServer(servers: Table, name: string, environment: Environment): string[] | undefined {
  const { command, args } = fieldsOf(servers[name]);
  const words = [text(command), ...itemsOf(args).map(String)];
  const pathShape = name === "coconut" ? /./ : /booster-server[\\/](dist|src)[\\/]main\.|\.bin[\\/]booster-server$/;
  return isOurScript(scriptOf(words), pathShape, environment) ? words : undefined;
}

/** The entry's other fields, such as `env`, stay. `variables` are those that the server has to be given. */
export function addServer(
  { host, environment }: Target,
  servers: Table,
  name: string,
  wanted: string[],
  variables: string[],
): string[] {
  const had = tableAt(servers, [name]);
  const earlier = had.command ? [text(had.command), ...itemsOf(had.args).map(String)] : wanted;
  const flags = mergedFlags(argsOf(earlier), argsOf(wanted));
  const [command, ...args] = [...programOf(withPaths(earlier, wanted, environment)), ...flags];
  const entry = { ...had, command, ...((args.length > 0 || "args" in had) && { args }) };
  if (variables.length > 0) host.config.passVariables?.(entry, variables);
  if (isDeepStrictEqual(structuredClone(entry), structuredClone(had))) return [];
  servers[name] = entry;
  return [`+ server ${name}: ${[command, ...args].join(" ")}`];
}

/** With `prune`, the tables that this leaves empty go too. */
export function removeServers({ environment }: Target, settings: Table, at: string[], prune: boolean): string[] {
  const servers = tableAt(settings, at);
  const names = ["coconut", ...BOOSTER_NAMES].filter((name) => ourServer(servers, name, environment));
  for (const name of names) delete servers[name];
  for (const [depth, key] of prune && names.length > 0 ? [...at.entries()].reverse() : []) {
    const parent = tableAt(settings, at.slice(0, depth));
    if (Object.keys(tableAt(parent, [key])).length === 0) delete parent[key];
  }
  return names.map((name) => `- server ${name}`);
}
