import { jsonrepair } from "jsonrepair";

/** An object with a key, a list of objects, or a list of strings that starts a line: not "[1]" or "{x}" in prose. */
const JSON_START = /\{\s{0,80}["'“]?[\w -]{1,40}["'”]?\s?:|\[\s{0,80}\{|^(?:```\w{0,8})?[ \t]{0,8}\[\s{0,80}["']/gm;
/** Repair is quadratic on some text. This bounds it, and is twice the size of 20 full steps. */
const LONGEST_REPAIR = 24_000;
/** An escaped backslash, or a lone one that starts LaTeX: JSON would read `\times` as a tab and "imes". */
const BACKSLASH = /\\(?:\\|(?=[^"'/bfnrtu]|[bf][a-z]|t(?:imes|ext|heta|frac)|right|neq\b))/g;

/** The JSON values in a text, repaired where need be. A list that is cut off keeps its whole items. */
export function findJson(text: string): unknown[] {
  const values: unknown[] = [];
  const starts = new RegExp(JSON_START);
  let repairBudget = LONGEST_REPAIR;
  for (let match = starts.exec(text); match; match = starts.exec(text)) {
    const { source, end } = readValue(text, match.index + match[0].search(/[[{]/));
    starts.lastIndex = end;
    const json = source.replace(BACKSLASH, "\\\\");
    let value = attempt(() => JSON.parse(json));
    if (value === undefined && json.length <= repairBudget) {
      repairBudget -= json.length;
      value = attempt(() => JSON.parse(jsonrepair(json)));
    }
    if (value !== undefined) values.push(value);
  }
  return values;
}

function attempt(parse: () => unknown): unknown {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/** Reads to the bracket that closes the one at `start`. Failing that, closes the outermost list after its last item. */
function readValue(text: string, start: number): { source: string; end: number } {
  const closers: string[] = [];
  let listDepth = 0;
  let lastItemEnd = start;
  let previous = "";
  for (let at = start; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === "[" || char === "{") {
      closers.push(char === "[" ? "]" : "}");
      if (char === "[") listDepth ||= closers.length;
    } else if (char === "]" || char === "}") {
      closers.pop();
      if (closers.length === 0) return { source: text.slice(start, at + 1), end: at + 1 };
      if (closers.length === listDepth) lastItemEnd = at + 1;
    } else if (char === '"' || (char === "'" && "[{,:".includes(previous))) {
      at = closingQuote(text, at);
      if (at < text.length && closers.length === listDepth) lastItemEnd = at + 1;
    }
    if (char > " ") previous = char;
  }
  const source = text.slice(start, lastItemEnd) + closers.slice(0, listDepth).reverse().join("");
  return { source, end: text.length };
}

/** A quote that no delimiter follows is one that the model forgot to escape. */
function closingQuote(text: string, opening: number): number {
  const delimiter = /[ \t]*(?:[,:\]}\r\n/]|$)/y;
  for (let at = opening + 1; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === text[opening]) {
      delimiter.lastIndex = at + 1;
      if (delimiter.test(text)) return at;
    }
  }
  return text.length;
}
