import { type AnyNode, type Program, parse } from "acorn";
import { transform } from "sucrase";
import { atLine, type Edit, edited, insertion } from "../edits.js";
import { ExactError } from "../protocol.js";

/** How many opening braces, from the last, may be tried as the start of a closing object. */
const BRACES_TRIED = 20;
const GROWS = /^(?:[-+*]|\*\*)=?$/;
const MAKES_NUMBER = /^(?:Math\.pow|Number|(?:Number\.)?parse(?:Int|Float))$/;
/** Habits from Node that mean something here too. */
const FROM_NODE = new Map([
  ["require.main===module", "true"],
  ["process.stdout.write", "$write"],
]);

/** Strips types, keeping each line's number, and parses what is left. */
function read(source: string): { code: string; tree: Program } {
  const onlyTypes = { disableESTransforms: true, keepUnusedImports: true };
  const { code } = transform(source, { transforms: ["typescript"], ...onlyTypes });
  const allowed = { allowAwaitOutsideFunction: true, allowImportExportEverywhere: true };
  return { code, tree: parse(code, { ecmaVersion: "latest", locations: true, preserveParens: true, ...allowed }) };
}

/** Writers end with `{ a, b }` or `return x`, or send a bare function, which to JavaScript are a block and errors. */
function readAsMeant(source: string): ReturnType<typeof read> {
  const code = source.trimEnd().replace(/;$/, "");
  const braces = code.endsWith("}") ? [...code.matchAll(/(?<=^|[;}\n])[^\S\n]{0,80}\{/g)] : [];
  const withObject = braces.slice(-BRACES_TRIED).map(({ index }) => `${code.slice(0, index)};(${code.slice(index)})`);
  let failure: unknown;
  // The last is the one whose error is reported: only inside a function does a parser get past a `return`.
  for (const version of [...withObject, source, `(${code}\n)`, `(async () => {${source}\n})()`]) {
    try {
      return read(version);
    } catch (error) {
      failure = error;
    }
  }
  const { message, loc } = failure as Error & { loc?: { line: number } };
  const place = loc ? atLine(source, Math.min(loc.line, code.split("\n").length)) : "";
  throw new ExactError("syntax", `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}${place}`);
}

/** The name of the function to call, if the program only declares things and nothing mentions its last one. */
function uncalled(code: string, { body }: Program): string {
  const last = body.at(-1);
  if (!last || !body.every(({ type }) => /Declaration$|^Empty/.test(type))) return "";
  const head =
    /^(?:export\s+(?:default\s+)?)?(?:(?:async\s+)?function\s+(\w+)|const\s+(\w+)\s*=\s*(?:async\s*)?(?:function\s*)?)\s*\(\s*\)/;
  const name = head.exec(code.slice(last.start))?.slice(1).join("");
  return name && !new RegExp(`\\b${name}\\b`).test(code.slice(0, last.start)) ? `\n;${name}` : "";
}

/** The program as its writer meant it, with the same line numbers, and with calls of the prelude's guards. */
export function prepared(source: string): string {
  const { code, tree } = readAsMeant(source);
  const [hasPromises, hasBigInts] = [/\b(?:async|Promise)\b/.test(code), /\b\d\w*n\b|Big(?:Int|Uint)/.test(code)];
  const textOf = (node: AnyNode) => code.slice(node.start, node.end);
  const isSmall = (node: AnyNode) => node.type === "Literal" && /^\d{1,4}$/.test(node.raw ?? "");

  function mayPassLimit(node: AnyNode): boolean {
    if (node.type === "Literal") return /^\d{16,}$/.test(node.raw?.replaceAll("_", "") ?? "");
    if (node.type === "CallExpression") return MAKES_NUMBER.test(textOf(node.callee));
    if (node.type !== "BinaryExpression" && node.type !== "AssignmentExpression") return false;
    // A step such as `i + 1` is the commonest sum, and too small to matter.
    const isStep = /^[-+]/.test(node.operator) && node.left.type === "Identifier" && isSmall(node.right);
    return GROWS.test(node.operator) && !isStep;
  }

  /** The guard to wrap a node in. It may also be given the `line`, or two operands with a comma `between` them. */
  function guardOf(node: AnyNode) {
    if (mayPassLimit(node)) return { name: "$exact", line: node.loc?.start.line };
    const isCall = /^(?:Call|New)Expression/.test(node.type);
    if (hasPromises && isCall && !textOf(node).includes("?.")) return { name: "$watch" };
    const isComparison = node.type === "BinaryExpression" && /^[<>]=?$/.test(node.operator);
    if (!hasBigInts || !isComparison || isSmall(node.right)) return undefined;
    return { name: `$compare["${node.operator}"]`, between: { start: node.left.end, end: node.right.start } };
  }

  const edits: Edit[] = [];
  function visit(node: AnyNode): void {
    if (node.type === "ImportDeclaration") {
      throw new ExactError("syntax", "There are no imports here. Write it in standard JavaScript.");
    }
    if ("declaration" in node) edits.push({ start: node.start, end: node.declaration?.start ?? node.end, text: "" });
    const standIn = /^(?:Binary|Member)/.test(node.type) && FROM_NODE.get(textOf(node).replaceAll(" ", ""));
    if (standIn) return void edits.push({ start: node.start, end: node.end, text: standIn });
    const guard = guardOf(node);
    if (guard) edits.push(insertion(node.start, ` ${guard.name}(`));
    if (guard?.between) edits.push({ ...guard.between, text: "," });
    for (const [key, value] of Object.entries(node)) {
      if (key !== "key") for (const child of [value].flat()) if (typeof child?.type === "string") visit(child);
    }
    if (guard) edits.push(insertion(node.end, guard.line ? `, ${guard.line})` : ")"));
  }
  visit(tree);
  const guarded = edited(code, edits) + uncalled(code, tree);
  const strict = /^\s*["']use strict["']/.test(code) ? '"use strict";' : "";
  return hasPromises ? `${strict}void $watchCallbacks();${guarded}` : guarded;
}
