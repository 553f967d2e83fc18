// A scripted model in four wire formats.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** A reply: words, or a tool call, whose input is text for a free-form tool. `tokens` is the size of the context that it reports. */
export type Turn = ({ say: string } | { tool: string; input: object | string; namespace?: string }) & {
  tokens?: number;
};

const named = (events: { type: string }[]) =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");

function anthropic(turn: Turn, id: string, input_tokens: number): string {
  const [content_block, delta] =
    "say" in turn
      ? [
          { type: "text", text: "" },
          { type: "text_delta", text: turn.say },
        ]
      : [
          { type: "tool_use", id: `toolu_${id}`, name: turn.tool, input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(turn.input) },
        ];
  const usage = { input_tokens, output_tokens: 10 };
  const events = [
    {
      type: "message_start",
      message: { id: `msg_${id}`, type: "message", role: "assistant", model: "scripted", content: [], usage },
    },
    { type: "content_block_start", index: 0, content_block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: "say" in turn ? "end_turn" : "tool_use" }, usage },
    { type: "message_stop" },
  ];
  return named(events);
}

function responses(turn: Turn, id: string, input_tokens: number): string {
  const item =
    "say" in turn
      ? { type: "message", id: `msg_${id}`, role: "assistant", content: [{ type: "output_text", text: turn.say }] }
      : typeof turn.input === "string"
        ? { type: "custom_tool_call", call_id: `call_${id}`, name: turn.tool, input: turn.input }
        : {
            type: "function_call",
            call_id: `call_${id}`,
            name: turn.tool,
            namespace: turn.namespace,
            arguments: JSON.stringify(turn.input),
          };
  const usage = { input_tokens, output_tokens: 10, total_tokens: input_tokens + 10 };
  const events = [
    { type: "response.created", response: { id } },
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { id, usage } },
  ];
  return named(events);
}

function chat(turn: Turn, id: string, prompt_tokens: number): string {
  const call = "tool" in turn && { name: turn.tool, arguments: JSON.stringify(turn.input) };
  const delta =
    "say" in turn
      ? { content: turn.say }
      : { tool_calls: [{ index: 0, id: `call_${id}`, type: "function", function: call }] };
  const chunk = {
    id,
    object: "chat.completion.chunk",
    model: "scripted",
    choices: [{ index: 0, delta: { role: "assistant", ...delta }, finish_reason: call ? "tool_calls" : "stop" }],
    usage: { prompt_tokens, completion_tokens: 10, total_tokens: prompt_tokens + 10 },
  };
  return `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`;
}

function google(turn: Turn, promptTokenCount: number): string {
  const part = "say" in turn ? { text: turn.say } : { functionCall: { name: turn.tool, args: turn.input } };
  return JSON.stringify({
    candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP", index: 0 }],
    usageMetadata: { promptTokenCount, candidatesTokenCount: 10, totalTokenCount: promptTokenCount + 10 },
  });
}

/** Plays `turns` to the agent, and keeps its requests. A request that `isAside`, such as for a summary, gets plain words. */
export async function serveModel(turns: Turn[], isAside: (body: string) => boolean) {
  const requests: string[] = [];
  const asides: string[] = [];
  let served = 0;
  const server = createServer(async (request, response) => {
    const [body, url = ""] = [await text(request), request.url];
    const send = (type: string, content: string) => response.writeHead(200, { "content-type": type }).end(content);
    if (/count_?tokens/i.test(url)) return send("application/json", '{"input_tokens":100,"totalTokens":100}');
    if (!/\/messages|\/responses|\/chat\/completions|generateContent/i.test(url)) return response.writeHead(404).end();
    const turn =
      isAside(body) && asides.push(body)
        ? { say: "<summary>Work went on.</summary>" }
        : (turns[requests.push(body) - 1] ?? { say: "Done." });
    const [id, tokens] = [String(++served), turn.tokens ?? 100];
    if (url.includes(":generateContent")) return send("application/json", google(turn, tokens));
    if (url.includes(":stream")) return send("text/event-stream", `data: ${google(turn, tokens)}\n\n`);
    const format = url.includes("/messages") ? anthropic : url.includes("/chat/") ? chat : responses;
    return send("text/event-stream", format(turn, id, tokens));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    asides,
    close: () => server.close().closeAllConnections(),
  };
}
