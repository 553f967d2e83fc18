import { type MaskOptions, maskEdit } from "@x/chain-store/secrets";
import { fromRoot } from "./paths.js";
import type { ShellPart } from "./shell.js";
import { digest, ends, isRecord, quote } from "./text.js";

/** What a call did to a file. `revert` puts a file or a folder back, `undo` its last edit; `commit` keeps all so far. */
export interface Change {
  kind: "replace" | "write" | "other" | "revert" | "undo" | "commit";
  file: string;
  before?: string;
  after?: string;
}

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
const SUBSTITUTION = /^\d*s([/|#])(.+?)\1(.*)\1g?$/;

const field = (args: Record<string, unknown>, name: RegExp): string | undefined =>
  Object.entries(args).flatMap(([key, value]) => (typeof value === "string" && name.test(key) ? value : []))[0];

export const pathOf = (args: Record<string, unknown>) =>
  field(args, /^(path|file|(file|notebook|absolute)_?(path|name)|target_file)$/i);

export function changesOfTool(args: Record<string, unknown>, file = pathOf(args)): Change[] {
  if (!file) return [];
  if (Array.isArray(args.edits)) return args.edits.filter(isRecord).flatMap((edit) => changesOfTool(edit, file));
  if (args.command === "undo_edit") return [{ kind: "undo", file }];
  const before = field(args, /^old(_?(str|text|content)|$)/i);
  const after = field(args, /^new(_?(str|text|source|content)|$)/i);
  if (before || after) return [{ kind: "replace", file, before, after: after ?? "" }];
  const content = field(args, /^(contents?|file_text)$/);
  return content === undefined ? [] : [{ kind: "write", file, after: content }];
}

/** Reads unified diffs and Codex's patches. */
export function changesOfPatch(patch: string): Change[] {
  const changes: Required<Change>[] = [];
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

export function changesOfPart({ words: [program = "", ...args], writes }: ShellPart, documents: string): Change[] {
  if (program.endsWith("patch") || (program === "git" && args[0] === "apply")) return changesOfPatch(documents);
  if (program === "git") return changesOfGit(args);
  if (writes) return [{ kind: documents ? "write" : "other", file: writes, after: documents || args.join(" ") }];
  if (program !== "sed" && program !== "perl") return [];
  const [script = "", ...files] = args.filter((arg) => arg && arg[0] !== "-");
  const [, , before, after] = SUBSTITUTION.exec(script.slice(0, MAX_SCRIPT_LENGTH).replace(/\\([^\w/])/g, "$1")) ?? [];
  return files.map((file) => ({ kind: before ? "replace" : "other", file, before, after: after ?? script }));
}

/** The lines that the other side lacks, so that an edit and its reverse match whatever context each one quoted. */
function only(text: string, other: string): string {
  const shared = new Set(other.split("\n"));
  const own = text.split("\n").filter((line) => line.trim() && !shared.has(line));
  return own.map((line) => line.trim()).join("\n");
}

const PRINTING =
  /\b(?:e?print(?:f|ln|_r|_stack|_exc)?!?|Print(?:f|ln)|console\.\w+|dbg!|var_dump|stderr\.write|log(?:ger|ging)?\.(?:debug|info))\(/;

export function editOf({ kind, file, before = "", after }: Change, options: MaskOptions & { root?: string }): Edit {
  const edit: Edit = { kind, file: quote(fromRoot(file, options.root), PATH_LENGTH) };
  if (after === undefined) return edit;
  const isSecret = SECRET_FILE.test(file);
  const masked = (text: string) => (isSecret ? "" : maskEdit(ends(text), { ...options, file }));
  const snippet = (text: string) => (isSecret ? "(not quoted)" : `\`${quote(masked(text), SNIPPET_LENGTH)}\``);
  const hash = (text: string) => digest(text, masked(text));
  if (kind !== "replace") {
    // A whole file is bound to print something, so there it takes a mark too.
    if ((kind === "other" || /\bDEBUG\b[: ]/.test(after)) && PRINTING.test(after)) edit.prints = true;
    const verb = kind === "write" ? "rewritten as" : "edited with";
    return { ...edit, to: hash(after), summary: `${verb} ${snippet(after)}` };
  }
  const [went, came] = [only(before, after), only(after, before)];
  const changed = (came || went).split("\n");
  if (2 * changed.filter((line) => PRINTING.test(line)).length >= changed.length) edit.prints = true;
  if (went === came) return { ...edit, kind: "other", summary: `rearranged ${snippet(after)}` };
  const replacement = { ...edit, from: hash(went), to: hash(came) };
  if (went && came) return { ...replacement, summary: `${snippet(went)} → ${snippet(came)}` };
  return { ...replacement, summary: came ? `added ${snippet(came)}` : `removed ${snippet(went)}` };
}
