import { type MaskOptions, maskEdit } from "@x/chain-store/secrets";
import { fromRoot } from "./script.js";
import type { ShellPart } from "./shell.js";
import { digest, ends, isRecord, quote } from "./text.js";

/** What a call did to a file. `revert` puts a file or a folder back, `undo` its last edit; `commit` keeps all so far. */
export type Change =
  | { kind: "replace"; file: string; before: string; after: string }
  | { kind: "write"; file: string; after: string }
  | { kind: "other"; file: string; after: string }
  | { kind: "revert" | "undo" | "commit"; file: string };

/** A change as it is remembered: fingerprints of the lines that went and came, and a few words of them. */
export interface Edit {
  kind: Change["kind"];
  file: string;
  from?: string;
  to?: string;
  summary?: string;
  /** It only adds lines that print, which is a way to look and no attempt at a fix. */
  prints?: true;
}

const SNIPPET_LENGTH = 70;
const PATH_LENGTH = 200;
/** A few lines out of these need not look like a secret to be one. */
const SECRET_FILE = /(^|[\\/])(\.env|\.netrc|\.pgpass|id_[a-z]+\d*$|secrets?\b|credentials\b)[^\\/]*$|\.(pem|key|env)$/;
const MAX_SCRIPT_LENGTH = 1_000;

function field(args: Record<string, unknown>, name: RegExp): string | undefined {
  const value = Object.entries(args).find(([key, value]) => name.test(key) && typeof value === "string")?.[1];
  return value as string | undefined;
}

export const pathOf = (args: Record<string, unknown>) =>
  field(args, /^(path|file|(file|notebook|absolute)_?(path|name)|target_file)$/i);

export function changesOfTool(args: Record<string, unknown>, file = pathOf(args)): Change[] {
  if (!file) return [];
  if (Array.isArray(args.edits)) return args.edits.filter(isRecord).flatMap((edit) => changesOfTool(edit, file));
  if (args.command === "undo_edit") return [{ kind: "undo", file }];
  const before = field(args, /^old(_?(str|text|content)|$)/i);
  const after = field(args, /^new(_?(str|text|source|content)|$)/i);
  if (before || after) return [{ kind: "replace", file, before: before ?? "", after: after ?? "" }];
  const content = field(args, /^(contents?|file_text)$/);
  return content === undefined ? [] : [{ kind: "write", file, after: content }];
}

/** Reads unified diffs and Codex's patches. */
export function changesOfPatch(patch: string): Change[] {
  const changes: (Change & { kind: "replace" })[] = [];
  for (const line of patch.split("\n")) {
    const file = /^(?:\*\*\* \w+ File: |\+\+\+ (?:b\/)?)([^\t]+)/.exec(line)?.[1];
    const change = changes.at(-1);
    if (file) changes.push({ kind: "replace", file: file.trim(), before: "", after: "" });
    else if (change && line[0] === "+") change.after += `${line.slice(1)}\n`;
    else if (change && line[0] === "-" && !line.startsWith("--- ")) change.before += `${line.slice(1)}\n`;
  }
  return changes;
}

function changesOfGit([verb, ...args]: string[]): Change[] {
  if (verb === "commit") return [{ kind: "commit", file: "." }];
  if (verb === "reset") return args.includes("--hard") ? [{ kind: "revert", file: "." }] : [];
  const keepsFiles = args.some((arg) => /^(-[bBS]|--staged)$/.test(arg)) && !args.includes("--worktree");
  if ((verb !== "checkout" && verb !== "restore") || keepsFiles) return [];
  return args.filter((arg) => arg[0] !== "-").map((file) => ({ kind: "revert", file }));
}

export function changesOfPart({ words: [program, ...args], writes }: ShellPart, documents: string): Change[] {
  if (program === "git") return args[0] === "apply" ? changesOfPatch(documents) : changesOfGit(args);
  if (writes) return [{ kind: documents ? "write" : "other", file: writes, after: documents || args.join(" ") }];
  if (program !== "sed" && program !== "perl") return [];
  const [script = "", ...files] = args.filter((arg) => arg && arg[0] !== "-");
  const [, , before, after = ""] =
    /^\d*s([/|#])(.+?)\1(.*)\1g?$/.exec(script.slice(0, MAX_SCRIPT_LENGTH).replace(/\\([^\w/])/g, "$1")) ?? [];
  return files.map((file) =>
    before ? { kind: "replace", file, before, after } : { kind: "other", file, after: script },
  );
}

const linesOf = (text: string): string[] => text.split("\n").filter((line) => line.trim());

/** The lines that the other side lacks, so that an edit and its reverse match whatever context each one quoted. */
function only(text: string, other: string): string {
  const shared = new Set(linesOf(other));
  return linesOf(text)
    .filter((line) => !shared.has(line))
    .map((line) => line.trim())
    .join("\n");
}

export function editOf(change: Change, options: MaskOptions & { root?: string }): Edit {
  const edit: Edit = { kind: change.kind, file: quote(fromRoot(change.file, options.root), PATH_LENGTH) };
  if (!("after" in change)) return edit;
  if (onlyPrints(change)) edit.prints = true;
  const isSecret = SECRET_FILE.test(change.file);
  const masked = (text: string) => (isSecret ? "" : maskEdit(ends(text), { ...options, file: change.file }));
  const snippet = (text: string) => (isSecret ? "(not quoted)" : `\`${quote(masked(text), SNIPPET_LENGTH)}\``);
  const hash = (text: string) => digest(text, masked(text));
  if (change.kind !== "replace") {
    const summary = `${change.kind === "write" ? "rewritten as" : "edited with"} ${snippet(change.after)}`;
    return { ...edit, to: hash(change.after), summary };
  }
  const went = only(change.before, change.after);
  const came = only(change.after, change.before);
  if (went === came) return { ...edit, kind: "other", summary: `rearranged ${snippet(change.after)}` };
  const summary = !went
    ? `added ${snippet(came)}`
    : !came
      ? `removed ${snippet(went)}`
      : `${snippet(went)} → ${snippet(came)}`;
  return { ...edit, from: hash(went), to: hash(came), summary };
}

const PRINTING =
  /\b(?:e?print(?:f|ln|_r|_stack|_exc)?!?|Print(?:f|ln)|console\.\w+|dbg!|var_dump|stderr\.write|log(?:ger|ging)?\.(?:debug|info))\(/;

/** Whether all that a change adds or removes is printing. A `sed` script or a helper's text counts as one line. */
function onlyPrints(change: Change): boolean {
  if (!("after" in change)) return false;
  if (change.kind === "write") return /\bDEBUG\b[: ]/.test(change.after) && PRINTING.test(change.after);
  const lines =
    change.kind === "other"
      ? [change.after]
      : linesOf(only(change.after, change.before) || only(change.before, change.after));
  return lines.length > 0 && 2 * lines.filter((line) => PRINTING.test(line)).length >= lines.length;
}
