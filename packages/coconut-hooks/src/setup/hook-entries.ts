// CoConuT's hooks in a host's settings, as plain data. Each function that changes them returns a line for each change.
import { isDeepStrictEqual } from "node:util";
import type { Environment } from "../environment.js";
import { hosts } from "../hosts/index.js";
import { type Fields, fieldsOf, itemsOf, text } from "../json.js";
import { pruneEmpty, tableAt } from "./formats.js";
import { argsOf, flagsIn, isScriptOf, mergedFlags, programOf, scriptIndex, scriptOf, withPaths } from "./launch.js";
import { argumentsAfter, commandLine, commandsIn, quoted, type Word, wordsOf } from "./shell.js";
import type { Target } from "./target.js";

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
const lineOf = ({ command, bash, exec, args }: Fields) => [command ?? bash ?? exec, ...itemsOf(args)].join(" ");

/** A word that is itself the line that runs our hook, as in `sh -c '…'`. */
const innerLine = (words: Word[]) => words.find(({ value }) => HOOK_COMMAND.test(value));

const replaced = (line: string, words: Word[], text: string) =>
  line.slice(0, words[0]?.start) + text + line.slice(words.at(-1)?.end);

function valuesOf(line: string, environment: Environment): string[] {
  const words = wordsOf(line, environment);
  const inner = innerLine(words);
  return inner ? valuesOf(inner.value, environment) : words.map(({ value }) => value);
}

function isOurs(line: string, { environment, server, former }: Target): boolean {
  if (!HOOK_COMMAND.test(line)) return false;
  const script = scriptOf(valuesOf(line, environment));
  const namesUs = ["coconut-server", scriptOf(server)].some((name) => name && line.includes(name));
  return namesUs || [scriptOf(server), former].includes(script) || isScriptOf("coconut", script, environment);
}

/** The line with a command that does nothing in place of ours. Undefined when the rest of it only served ours. */
function remainder(line: string, environment: Environment): string | undefined {
  const commands = commandsIn(line, environment);
  const ours = commands.find((words) => HOOK_COMMAND.test(words.map(({ value }) => value).join(" "))) ?? [];
  const script = innerLine(ours);
  const inner = script && remainder(script.value, environment);
  if (inner) return replaced(line, [script], quoted(inner, environment));
  const hasOwnCommand = commands.some((words) => words !== ours && !GUARD.test(words[0]?.value ?? ""));
  const idle = environment.platform === "win32" ? "cd ." : "true";
  return ours.length > 0 && hasOwnCommand ? replaced(line, ours, idle) : undefined;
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

/** Ours on an event. One is `doubled` when another runs on the same calls. The user's own wording outranks setup's. */
function hooksOn(event: string, target: Target, settings: Fields) {
  const entries = tableAt(settings, ["hooks"])[event] ?? [];
  if (!Array.isArray(entries)) throw new Error(`has a "hooks.${event}" that is not a list.`);
  const isPlain = (hook: Fields) => Number(hook.command === newLine(target));
  const found = entries.map(fieldsOf).flatMap((entry) => {
    // Some hosts group their hooks under a matcher.
    const members = Array.isArray(entry.hooks) ? entry.hooks.map(fieldsOf) : [entry];
    const matcher = text(entry.matcher).replace(/^\.?\*$/, "");
    return members.filter((hook) => isOurs(lineOf(hook), target)).map((hook) => ({ hook, entry, matcher }));
  });
  found.sort((a, b) => isPlain(a.hook) - isPlain(b.hook));
  return found.map(({ hook, entry, matcher }, index) => ({
    event,
    hook,
    words: valuesOf(lineOf(hook), target.environment),
    doubled: found.findIndex((other) => other.matcher === matcher) < index,
    /** A line in which the user runs a command of their own too is kept for that. */
    remove() {
      const change = { sign: "-", event, line: lineOf(hook) };
      const command = remainder(text(hook.command), target.environment);
      const group = itemsOf(entry.hooks);
      if (command) hook.command = command;
      else if (group.length > 1) group.splice(group.indexOf(hook), 1);
      else entries.splice(entries.indexOf(entry), 1);
      return change;
    },
  }));
}

/** Ours on the events that we listen to. */
export const ourHooks = (target: Target, settings: Fields) =>
  Object.keys(target.host.events).flatMap((event) => hooksOn(event, target, settings));

type Change = Record<"sign" | "event" | "line", string>;

/** The events that had the same change share a line. */
function described(changes: Change[]): string[] {
  const lines = changes.map(({ sign, line }) => {
    const alike = changes.filter((other) => other.sign === sign && other.line === line);
    return `${sign} hooks on ${[...new Set(alike.map(({ event }) => event))].join(", ")}: ${line}`;
  });
  return [...new Set(lines)];
}

export function addHooks(target: Target, settings: Fields): string[] {
  const { host } = target;
  for (const [key, value] of Object.entries(host.required ?? {})) settings[key] ??= value;
  const hooks = tableAt(settings, ["hooks"], true);
  const present = ourHooks(target, settings);
  const changes: Change[] = [];
  let model: string | undefined;
  for (const { event, hook, doubled, remove } of present) {
    if (doubled) changes.push(remove());
    else if (typeof hook.command === "string" && !hook.args) {
      const line = updatedLine(hook.command, target);
      if (line !== hook.command) changes.push({ sign: "+", event, line });
      hook.command = line;
      model ??= line;
    }
  }
  // A new event gets what the user made of the others.
  const line = model ?? newLine(target);
  for (const event of Object.keys(host.events)) {
    if (present.some((found) => found.event === event)) continue;
    hooks[event] = [...itemsOf(hooks[event]), host.entry(line, event)];
    changes.push({ sign: "+", event, line });
  }
  return described(changes);
}

/** With `prune`, what this leaves empty goes too. */
export function removeHooks(target: Target, settings: Fields, prune: boolean): string[] {
  const hooks = tableAt(settings, ["hooks"]);
  const events = Object.keys(hooks).filter((event) => Array.isArray(hooks[event]));
  const changes = events.flatMap((event) => hooksOn(event, target, settings)).map(({ remove }) => remove());
  if (prune) for (const { event } of changes) pruneEmpty(settings, ["hooks", event]);
  return described(changes);
}
