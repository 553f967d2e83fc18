import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** Starts a server and lists its tools over bare JSON-RPC, so that no client library's time is counted. */
export async function startAndList(args: string[]) {
  const start = performance.now();
  const child = spawn(process.execPath, args, { env: {}, stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  let id = 0;
  async function request<Result>(method: string, params: object = {}): Promise<Result> {
    send({ id: ++id, method, params });
    return JSON.parse((await lines.next()).value).result;
  }

  const clientInfo = { name: "bench", version: "1" };
  await request("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo });
  send({ method: "notifications/initialized" });
  const { tools } = await request<{ tools: { name: string }[] }>("tools/list");
  return {
    startMs: performance.now() - start,
    tools,
    pid: child.pid as number,
    async call(name: string, input: object): Promise<string> {
      const { content } = await request<{ content: { text: string }[] }>("tools/call", { name, arguments: input });
      return content[0]?.text ?? "";
    },
    async stop() {
      child.kill();
      await once(child, "exit");
    },
  };
}
