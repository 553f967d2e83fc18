import { connectHttp, connectStdio, type Launch, startHttp } from "@x/server-kit/client";

/** A server that needs a larger heap than this dies, and the suite with it. */
export const HEAP_CAP_MB = 128;
export const CAPPED = { NODE_OPTIONS: `--max-old-space-size=${HEAP_CAP_MB}` };

/** The tools, through one interface. */
export interface Caller {
  /** The reply's JSON or text; undefined where the interface has no such call. */
  call(tool: string, input: object): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function serverCaller(transport: "stdio" | "HTTP", { script, args }: Launch): Promise<Caller> {
  const launch = { script, args: [...(args ?? []), "--auth-token", "bench"], env: CAPPED };
  const server = transport === "HTTP" ? await startHttp(launch) : undefined;
  const client = await (server ? connectHttp(server.url, "bench") : connectStdio(launch));
  return {
    async call(tool, input) {
      const { text, isError, content } = await client.call(tool, input);
      if (isError) throw new Error(text);
      // Over HTTP an export is rendered when its resource is read.
      if (content[1]?.type === "resource_link") await client.client.readResource(content[1]);
      return text.startsWith("{") ? JSON.parse(text) : text;
    },
    async close() {
      await client.close();
      server?.process.kill();
    },
  };
}
