// Calls one tool with the client of SDK 2, and prints the reply.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const [command = "", name = "", input = "{}"] = process.argv.slice(2);
const client = new Client({ name: "check-install", version: "1" });
await client.connect(new StdioClientTransport({ command, env: process.env as Record<string, string> }));
console.log(JSON.stringify(await client.callTool({ name, arguments: JSON.parse(input) })));
await client.close();
