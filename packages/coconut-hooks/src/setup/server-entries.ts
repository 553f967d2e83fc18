// The two servers in a host's settings, as plain data. Each function that changes them returns a line for each change.
import { fieldsOf, itemsOf, text } from "../hosts/shared.js";
import { isSame, type Table, tableAt } from "./formats.js";
import type { Target } from "./hook-entries.js";
import { argsOf, isScriptOf, mergedFlags, type Program, programOf, scriptOf, withPaths } from "./launch.js";

/** A key without its base URL would go to the wrong host, so they are passed together. */
export const PROVIDER_VARIABLES = ["OPENAI", "CEREBRAS"].flatMap((provider) =>
  ["API_KEY", "BASE_URL", "MODEL"].map((name) => `${provider}_${name}`),
);

export function wordsIn(entry: unknown): string[] {
  const { command, args } = fieldsOf(entry);
  return [text(command), ...itemsOf(args).map(String)];
}

/** The names under which a program of ours is entered, its usual one first. The user may have given it another. */
export function ourServers({ environment, former }: Target, servers: Table, program: Program): string[] {
  return [...new Set([program, ...Object.keys(servers)])].filter((name) => {
    const script = scriptOf(wordsIn(servers[name]));
    const isNamed = name === "coconut" && (script === former || /(^|\/)coconut-server(@[^/]*)?$/.test(script));
    return (program === name && isNamed) || isScriptOf(program, script, environment);
  });
}

export const allOurServers = (target: Target, servers: Table): string[] => [
  ...ourServers(target, servers, "coconut"),
  ...ourServers(target, servers, "booster"),
];

/** The entry's other fields, such as `env`, stay. `variables` are those that the server has to be given. */
export function addServer(
  { host, environment }: Target,
  servers: Table,
  name: string,
  wanted: string[],
  variables: string[],
): string[] {
  const had = tableAt(servers, [name]);
  const earlier = had.command ? wordsIn(had) : wanted;
  const flags = mergedFlags(argsOf(earlier), argsOf(wanted));
  const [command, ...args] = [...programOf(withPaths(earlier, wanted, environment)), ...flags];
  const entry = { ...had, command, ...((args.length > 0 || "args" in had) && { args }) };
  if (variables.length > 0) host.config.passVariables?.(entry, variables);
  if (isSame(entry, had)) return [];
  servers[name] = entry;
  return [`+ server ${name}: ${[command, ...args].join(" ")}`];
}

/** With `prune`, the tables that this leaves empty go too. */
export function removeServers(target: Target, settings: Table, at: string[], prune: boolean): string[] {
  const servers = tableAt(settings, at);
  const names = allOurServers(target, servers);
  for (const name of names) delete servers[name];
  for (const [depth, key] of prune && names.length > 0 ? [...at.entries()].reverse() : []) {
    const parent = tableAt(settings, at.slice(0, depth));
    if (Object.keys(tableAt(parent, [key])).length === 0) delete parent[key];
  }
  return names.map((name) => `- server ${name}`);
}
