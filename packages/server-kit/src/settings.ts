import * as z from "zod";
import { LOG_LEVELS } from "./log.js";

export const DEFAULT_SCOPE = "default";

export const pathSetting = (description: string) => z.string().optional().meta({ format: "path", description });

const secretSetting = (description: string) => z.string().optional().meta({ format: "secret", description });

/** The settings of both servers. */
export const serverSettings = z.object({
  logLevel: z.enum(LOG_LEVELS).default("warn").describe("What is logged to stderr"),
  databaseUrl: secretSetting("Store in this PostgreSQL database (postgres://…)"),
  scope: z.string().default(DEFAULT_SCOPE).describe("The database's scope to use when not serving HTTP"),
  http: z.int().min(0).max(65_535).optional().describe("Serve Streamable HTTP on this port; 0 picks a free one"),
  host: z.string().default("127.0.0.1").describe("The address that HTTP binds to"),
  allowedHosts: z.array(z.string()).optional().describe("Names accepted in Host and Origin, besides loopback"),
  authToken: secretSetting("The bearer token for HTTP, or several as scope:TOKEN,scope:TOKEN"),
  maxRequestBytes: z.int().min(1).default(1_048_576).describe("The largest HTTP request body"),
});

export type ServerSettings = z.output<typeof serverSettings>;
