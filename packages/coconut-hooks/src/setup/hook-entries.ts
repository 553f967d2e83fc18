// CoConuT's hooks in a host's settings, as plain data. Each function that changes them returns a line for each change.
import { isDeepStrictEqual } from "node:util";
import type { Environment } from "../environment.js";
import type { Host } from "../hosts/host.js";
import { hosts } from "../hosts/index.js";
import { fieldsOf, itemsOf, text } from "../hosts/shared.js";
import { ShapeError, type Table, tableAt } from "./formats.js";
import { argsOf, flagsIn, isScriptOf, mergedFlags, programOf, scriptIndex, scriptOf, withPaths } from "./launch.js";
import { argumentsAfter, commandLine, commandsIn, quoted, type Word, wordsOf } from "./shell.js";

/** A host, on this machine, and the words that start the server there. */
export interface Target {
  host: Host;
  environment: Environment;
  server: string[];
  /** A script that is gone, and that only its entries show to have been ours. */
  former?: string;
}

/** The server's flags that a hook reads too. */
const HOOK_FLAG = /^--(project-path|project-name|loop-warnings)\b/;
/** Under any host's name, since hosts import each other's hooks. */
const HOOK_COMMAND = new RegExp(`\\shook\\s+(${hosts.map(({ name }) => name).join("|")})\\b`);
/** Commands that do no work of their own. */
const GUARD = /^(\[\[?|test|true|:|exit|cd|command)$/;

const hookFlags = (server: string[]) =>
  flagsIn(argsOf(server))
    .filter((flag) => HOOK_FLAG.test(flag[0] ?? "") && !flag.join().includes("${"))
    .flat();

const newLine = ({ host, environment, server }: Target) =>
  commandLine([...programOf(server), "hook", host.name, ...hookFlags(server)], host, environment);

/** Hosts have other forms of a hook than `command`, into which the user may have turned ours. */
const lineOf = ({ command, bash, exec, args }: Table) => [command ?? bash ?? exec, ...itemsOf(args)].join(" ");

/** A word that is itself the line that runs our hook, as in `sh -c '…'`. */
const innerLine = (words: Word[]) => words.find(({ value }) => HOOK_COMMAND.test(value));

const replaced = (line: string, words: Word[], text: string) =>
  line.slice(0, words[0]?.start) + text + line.slice(words.at(-1)?.end);

export function valuesOf(hook: Table, environment: Environment): string[] {
  const words = wordsOf(lineOf(hook), environment);
  const inner = innerLine(words);
  return inner ? valuesOf({ command: inner.value }, environment) : words.map(({ value }) => value);
}

function isOurs(hook: Table, { environment, server, former }: Target): boolean {
  if (!HOOK_COMMAND.test(lineOf(hook))) return false;
  const script = scriptOf(valuesOf(hook, environment));
  return (
    ["coconut-server", scriptOf(server)].some((name) => name && lineOf(hook).includes(name)) ||
    [scriptOf(server), former].includes(script) ||
    isScriptOf("coconut", script, environment)
  );
}

/** The line with a command that does nothing in place of ours. Undefined when the rest of it only served ours. */
function remainder(line: string, environment: Environment): string | undefined {
  const commands = commandsIn(line, environment);
  const ours = commands.find((words) => HOOK_COMMAND.test(words.map(({ value }) => value).join(" "))) ?? [];
  const script = innerLine(ours);
  const inner = script && remainder(script.value, environment);
  if (inner) return replaced(line, [script], quoted(inner, environment));
  if (ours.length === 0 || commands.every((words) => words === ours || GUARD.test(words[0]?.value ?? "")))
    return undefined;
  return replaced(line, ours, environment.platform === "win32" ? "cd ." : "true");
}

/** The line with its paths and flags brought up to date, and all else as the user wrote it. */
function updatedLine(line: string, target: Target): string {
  const { environment, server } = target;
  // Earlier releases wrote this, which PowerShell cannot parse.
  if (environment.platform === "win32" && /^"[^"]*node\.exe" [^;&|<>]*$/.test(line)) return newLine(target);
  const words = wordsOf(line, environment);
  const inner = innerLine(words);
  if (inner) {
    const updated = updatedLine(inner.value, target);
    return updated === inner.value ? line : replaced(line, [inner], quoted(updated, environment));
  }
  const values = words.map(({ value }) => value);
  const at = scriptIndex(values);
  const hostWord = words[at + 2];
  if (values[at + 1] !== "hook" || !hostWord) return line;

  const own = argumentsAfter(hostWord, words, line);
  const had = own.map(({ value }) => value);
  const flags = mergedFlags(had, hookFlags(server));
  const written = flags.map((flag) => ` ${quoted(flag, environment)}`).join("");
  const rest = line.slice((own.at(-1) ?? hostWord).end);
  let updated = isDeepStrictEqual(flags, had) ? line : line.slice(0, hostWord.end) + written + rest;
  const paths = withPaths(values, server, environment);
  for (const [index, word] of [...words.entries()].reverse()) {
    const path = paths[index] ?? word.value;
    if (path !== word.value) updated = replaced(updated, [word], quoted(path, environment));
  }
  return updated;
}

function entriesAt(settings: Table, event: string): unknown[] {
  const value = tableAt(settings, ["hooks"])[event] ?? [];
  if (!Array.isArray(value)) throw new ShapeError(`has a "hooks.${event}" that is not a list.`);
  return value;
}

/** Some hosts group their hooks under a matcher. */
const membersOf = (entry: unknown): unknown[] =>
  Array.isArray(fieldsOf(entry).hooks) ? itemsOf(fieldsOf(entry).hooks) : [entry];

/** Ours on an event. One is `doubled` when another runs on the same calls. The user's own wording outranks setup's. */
function ourHooks(target: Target, settings: Table, event: string): { hook: Table; doubled: boolean }[] {
  const isPlain = (hook: Table) => Number(hook.command === newLine(target));
  const found = entriesAt(settings, event)
    .flatMap((entry) =>
      membersOf(entry).map((hook) => ({
        hook: fieldsOf(hook),
        matcher: text(fieldsOf(entry).matcher).replace(/^\.?\*$/, ""),
      })),
    )
    .filter(({ hook }) => isOurs(hook, target))
    .sort((a, b) => isPlain(a.hook) - isPlain(b.hook));
  return found.map(({ hook, matcher }, index) => ({
    hook,
    doubled: found.findIndex((other) => other.matcher === matcher) < index,
  }));
}

/** Ours on the events that we listen to. */
export const allOurHooks = (target: Target, settings: Table) =>
  Object.keys(target.host.events).flatMap((event) =>
    ourHooks(target, settings, event).map((found) => ({ ...found, event })),
  );

/** A line in which the user runs a command of their own too is kept for that. */
function without(entries: unknown[], hooks: Table[], environment: Environment): unknown[] {
  return entries.flatMap((entry) => {
    if (!hooks.some((hook) => membersOf(entry).includes(hook))) return [entry];
    const kept = membersOf(entry).flatMap((member) => {
      const hook = hooks.find((hook) => hook === member);
      const command = hook && remainder(text(hook.command), environment);
      return hook ? (command ? [{ ...hook, command }] : []) : [member];
    });
    return fieldsOf(entry).hooks && kept.length > 0 ? [{ ...fieldsOf(entry), hooks: kept }] : kept;
  });
}

/** The events that had the same change share a line. */
function described(changes: { sign: string; event: string; line: string }[]): string[] {
  const lines = changes.map(({ sign, line }) => {
    const alike = changes.filter((other) => other.sign === sign && other.line === line);
    return `${sign} hooks on ${[...new Set(alike.map(({ event }) => event))].join(", ")}: ${line}`;
  });
  return [...new Set(lines)];
}

export function addHooks(target: Target, settings: Table): string[] {
  const { config, events } = target.host;
  for (const [key, value] of Object.entries(config.required ?? {})) settings[key] ??= value;
  const hooks = tableAt(settings, ["hooks"], true);
  const changes: Parameters<typeof described>[0] = [];
  const missing: string[] = [];
  let model: string | undefined;
  for (const event of Object.keys(events)) {
    const present = ourHooks(target, settings, event);
    if (present.length === 0) missing.push(event);
    for (const { hook, doubled } of present) {
      if (doubled) {
        hooks[event] = without(entriesAt(settings, event), [hook], target.environment);
        changes.push({ sign: "-", event, line: lineOf(hook) });
      } else if (typeof hook.command === "string" && !hook.args) {
        const line = updatedLine(hook.command, target);
        if (line !== hook.command) changes.push({ sign: "+", event, line });
        hook.command = line;
        model ??= line;
      }
    }
  }
  // A new event gets what the user made of the others.
  const line = model ?? newLine(target);
  for (const event of missing) {
    hooks[event] = [...entriesAt(settings, event), config.entry(line, event)];
    changes.push({ sign: "+", event, line });
  }
  return described(changes);
}

/** With `prune`, what this leaves empty goes too. */
export function removeHooks(target: Target, settings: Table, prune: boolean): string[] {
  const hooks = tableAt(settings, ["hooks"]);
  const changes = Object.keys(hooks).flatMap((event) => {
    const ours = Array.isArray(hooks[event]) ? ourHooks(target, settings, event).map(({ hook }) => hook) : [];
    if (ours.length === 0) return [];
    const kept = without(entriesAt(settings, event), ours, target.environment);
    if (kept.length === 0 && prune) delete hooks[event];
    else hooks[event] = kept;
    return ours.map((hook) => ({ sign: "-", event, line: lineOf(hook) }));
  });
  if (prune && changes.length > 0 && Object.keys(hooks).length === 0) delete settings.hooks;
  return described(changes);
}
