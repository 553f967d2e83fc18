// The two servers in a host's settings, as plain data. Each function that changes them returns a line for each change.
import { type Fields, fieldsOf, itemsOf, text } from "../json.js";
import { isSame, pruneEmpty, tableAt } from "./formats.js";
import { argsOf, isGone, isScriptOf, mergedFlags, programOf, scriptOf, withPaths } from "./launch.js";
import type { Target } from "./target.js";

export interface Extras {
  /** The booster's script, to add it. */
  booster?: string;
  /** The script for a booster's entry whose own is gone. */
  spareBooster?: string;
  /** Variables that CoConuT has to be given. */
  variables?: string[];
}

/** The second is for when somebody else's server has the first. */
const BOOSTER_NAMES = ["booster", "reasoning-booster"];
/** A key without its base URL would go to the wrong host, so they are passed together. */
const PROVIDER_VARIABLES = ["OPENAI", "CEREBRAS"].flatMap((provider) =>
  ["API_KEY", "BASE_URL", "MODEL"].map((name) => `${provider}_${name}`),
);

export function wordsIn(entry: unknown): string[] {
  const { command, args } = fieldsOf(entry);
  return [text(command), ...itemsOf(args).map(String)];
}

/** The entries of our programs. Each one's usual name comes first, but the user may have given it another. */
export function ourServers({ environment, former }: Target, servers: Fields) {
  return (["coconut", "booster"] as const).flatMap((program) =>
    [...new Set([program, ...Object.keys(servers)])].flatMap((name) => {
      const words = wordsIn(servers[name]);
      const script = scriptOf(words);
      const isNamed = script === former || /(^|\/)coconut-server(@[^/]*)?$/.test(script);
      const isOurs = (program === "coconut" && name === program && isNamed) || isScriptOf(program, script, environment);
      return isOurs ? [{ program, name, words, script }] : [];
    }),
  );
}

/** The words that start CoConuT, with the flags that its entry has already. */
export function withEarlierFlags(target: Target, servers: Fields): string[] {
  const earlier = ourServers(target, servers).find(({ program }) => program === "coconut");
  const flags = earlier ? argsOf(earlier.words) : (target.host.serverArgs ?? []);
  return [...programOf(target.server), ...mergedFlags(flags, argsOf(target.server))];
}

export function addServers(target: Target, settings: Fields, extras: Extras): string[] {
  const { host, environment, server, scope } = target;
  const servers = tableAt(settings, scope.serversAt, true);

  /** The entry's other fields, such as `env`, stay. `variables` are those that the server has to be given. */
  function add(name: string, wanted: string[], variables: string[] = []): string[] {
    const had = tableAt(servers, [name]);
    const earlier = had.command ? wordsIn(had) : wanted;
    const flags = mergedFlags(argsOf(earlier), argsOf(wanted));
    const [command, ...args] = [...programOf(withPaths(earlier, wanted, environment)), ...flags];
    const passed = variables.length > 0 && host.passVariables?.(had, variables);
    const entry = { ...had, command, ...((args.length > 0 || "args" in had) && { args }), ...passed };
    if (isSame(entry, had)) return [];
    servers[name] = entry;
    return [`+ server ${name}: ${[command, ...args].join(" ")}`];
  }

  const ours = ourServers(target, servers);
  const [coconut, booster] = ["coconut", "booster"].map((wanted) => ours.find(({ program }) => program === wanted));
  if (!coconut && "coconut" in servers) {
    throw new Error('already has a server "coconut" that is not this program on this machine. Rename or remove it.');
  }
  const changes = add(coconut?.name ?? "coconut", server, extras.variables);
  const spare = booster && isGone(booster.script, environment) ? extras.spareBooster : undefined;
  const script = extras.booster ?? spare ?? booster?.script;
  if (!script) return changes;
  const name = booster?.name ?? BOOSTER_NAMES.find((name) => !(name in servers));
  if (!name) throw new Error(`already has other servers called ${BOOSTER_NAMES.join(" and ")}.`);
  return [...changes, ...add(name, [server[0] ?? "", script], PROVIDER_VARIABLES)];
}

/** With `prune`, the tables that this leaves empty go too. */
export function removeServers(target: Target, settings: Fields, prune: boolean): string[] {
  const servers = tableAt(settings, target.scope.serversAt);
  const ours = ourServers(target, servers);
  for (const { name } of ours) delete servers[name];
  if (prune && ours.length > 0) pruneEmpty(settings, target.scope.serversAt);
  return ours.map(({ name }) => `- server ${name}`);
}
