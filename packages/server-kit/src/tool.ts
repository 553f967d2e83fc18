import type { CallToolResult, ToolAnnotations, Tool as ToolListing } from "@modelcontextprotocol/sdk/types.js";
import type * as z from "zod";
import { type JsonSchema, jsonSchemaOf } from "./json-schema.js";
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

export type Tool<Dependencies> = ReturnType<typeof defineTool<z.ZodType, Dependencies>>;

export function defineTool<Input extends z.ZodType, Dependencies>(definition: ToolDefinition<Input, Dependencies>) {
  const { name, description, input, references, terse, annotations, meta, run } = definition;

  /** It costs tokens in every request, so only the outer arguments have a description and a maximum. */
  function advertised(schema: JsonSchema, depth: number): JsonSchema {
    const isDescribed = depth === 1 && !terse;
    const fields = Object.entries(schema.properties ?? {}).map(([key, field]) => [key, advertised(field, depth + 1)]);
    return {
      type: schema.type,
      enum: schema.enum,
      description: isDescribed ? schema.description : undefined,
      // A call past any other bound gets an error that names it.
      maximum: isDescribed && schema.maximum !== Number.MAX_SAFE_INTEGER ? schema.maximum : undefined,
      items: schema.items && advertised(schema.items, depth + 1),
      properties: schema.properties && Object.fromEntries(fields),
      required: schema.required,
    };
  }

  function listing(): ToolListing {
    const inputSchema = { ...advertised(jsonSchemaOf(input), 0), type: "object" as const };
    return { name, description, inputSchema, annotations, _meta: meta };
  }

  async function call(args: Record<string, unknown>, dependencies: Dependencies, context: Call) {
    const ignored: string[] = [];
    const valid = validate(input, args, { references, onIgnored: (names) => ignored.push(...names) });
    const result = await run(valid, dependencies, context);
    return ignored.length > 0 ? namingIgnored(result, ignored) : result;
  }

  return { name, description, input, listing, call };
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
