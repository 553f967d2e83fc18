import type { CallToolResult, ToolAnnotations, Tool as ToolListing } from "@modelcontextprotocol/sdk/types.js";
import type * as z from "zod";
import { advertised, jsonSchemaOf } from "./json-schema.js";
import { validate } from "./validate.js";

export type ToolResult = CallToolResult;

export interface Call {
  /** Aborts when the client cancels or goes away. */
  signal: AbortSignal;
  onProgress(update: { progress: number; total?: number; message?: string }): void;
}

interface ToolDefinition<Input extends z.ZodType, Dependencies> {
  name: string;
  description: string;
  input: Input;
  /** Optional arguments that point at something, so that 0 and "null" mean none. */
  references?: readonly string[];
  /** Leaves argument descriptions out of the listing, for a tool whose arguments another one explains. */
  terse?: boolean;
  annotations: ToolAnnotations;
  /** Hints for particular hosts, listed as the tool's `_meta`. */
  meta?: Record<string, unknown>;
  run(input: z.output<Input>, dependencies: Dependencies, call: Call): Promise<ToolResult>;
}

export interface Tool<Dependencies> {
  name: string;
  description: string;
  input: z.ZodType;
  listing(): ToolListing;
  call(args: Record<string, unknown>, dependencies: Dependencies, call: Call): Promise<ToolResult>;
}

export function defineTool<Input extends z.ZodType, Dependencies>(
  definition: ToolDefinition<Input, Dependencies>,
): Tool<Dependencies> {
  const { name, description, input, references, terse, annotations, meta, run } = definition;
  return {
    name,
    description,
    input,
    listing: () => ({
      name,
      description,
      inputSchema: { ...advertised(jsonSchemaOf(input), terse ? 0 : 1), type: "object" },
      annotations,
      _meta: meta,
    }),
    async call(args, dependencies, call) {
      const ignored: string[] = [];
      const valid = validate(input, args, { references, onIgnored: (names) => ignored.push(...names) });
      const result = await run(valid, dependencies, call);
      return ignored.length > 0 ? namingIgnored(result, ignored) : result;
    },
  };
}

/** A JSON reply gets a field, so that it stays one value. Any other gets a line of its own. */
function namingIgnored(result: ToolResult, names: string[]): ToolResult {
  const [first, ...rest] = result.content;
  // The names are the caller's text, and the reply may be shown as Markdown or HTML.
  const ignoredArguments = names.map((name) => name.replace(/[^\p{L}\p{N}_. -]/gu, "?"));
  if (first?.type === "text" && /^\{".*\}$/s.test(first.text)) {
    const text = `${first.text.slice(0, -1)},${JSON.stringify({ ignoredArguments }).slice(1)}`;
    return { ...result, content: [{ ...first, text }, ...rest] };
  }
  const notice = textResult(`Ignored arguments: ${ignoredArguments.join(", ")}`);
  return { ...result, content: [...result.content, ...notice.content] };
}

export const textResult = (...texts: string[]): ToolResult => ({
  content: texts.map((text) => ({ type: "text", text })),
});

export const jsonResult = (value: unknown): ToolResult => textResult(JSON.stringify(value));
