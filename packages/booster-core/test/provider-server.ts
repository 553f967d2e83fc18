import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export interface ProviderRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: { model: string; messages: { role: string; content: string }[] } & Record<string, unknown>;
}

/** A string is a completion with that content. */
export type ProviderReply =
  | string
  | {
      content?: unknown;
      finishReason?: string;
      /** Further fields of the message, such as `reasoning_content`. */
      message?: Record<string, unknown>;
      status?: number;
      headers?: Record<string, string>;
      /** Replaces the whole body. A string is sent as it is. */
      body?: unknown;
      /** Sends the headers and half of the body, then nothing. */
      stall?: boolean;
    };

type Script = ProviderReply[] | ((request: ProviderRequest, call: number) => ProviderReply | Promise<ProviderReply>);

/** A fake OpenAI-compatible provider on loopback. A list is played in order, and its last reply repeats. */
export async function startProvider(script: Script) {
  const requests: ProviderRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const sent = await json(incoming).catch(() => ({}));
    const request = { path: incoming.url ?? "", headers: incoming.headers, body: sent as ProviderRequest["body"] };
    const call = requests.push(request) - 1;
    const next = Array.isArray(script) ? (script[call] ?? script.at(-1) ?? "") : await script(request, call);
    const reply = typeof next === "string" ? { content: next } : next;
    const { content = null, finishReason = "stop", status = 200 } = reply;
    const completion = {
      model: request.body.model,
      choices: [{ index: 0, finish_reason: finishReason, message: { role: "assistant", content, ...reply.message } }],
      usage: { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 },
    };
    const body = reply.body ?? (status === 200 ? completion : { error: { message: "The provider failed." } });
    const text = typeof body === "string" ? body : JSON.stringify(body);
    response.writeHead(status, { "content-type": "application/json", ...reply.headers });
    if (reply.stall) response.write(text.slice(0, text.length / 2));
    else response.end(text);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
