import { mkdirSync } from "node:fs";
import { type Booster, createBooster } from "@x/booster-core";
import type { Connection } from "@x/server-kit";
import { postgresSpaces, type Spaces, sqliteSpaces } from "@x/server-kit/spaces";
import { type Config, sessionSettings } from "./config.js";
import { chooseProvider } from "./model/provider.js";
import { modelFor } from "./model/sampler.js";
import { readSecrets } from "./model/secrets.js";

/** One booster a scope. They share the provider and its cap on concurrent calls, and nothing else. */
export interface Boosters {
  boosterFor(connection: Partial<Connection>): Booster;
  ping(): Promise<void>;
  /** Aborts the model calls still in flight. */
  close(): Promise<void>;
}

async function openSpaces({ databaseUrl, dataDir }: Config): Promise<Spaces | undefined> {
  if (databaseUrl) return postgresSpaces(databaseUrl);
  if (dataDir) return sqliteSpaces(dataDir, () => mkdirSync(dataDir, { recursive: true, mode: 0o700 }));
  return undefined;
}

export async function openBoosters(config: Config): Promise<Boosters> {
  const { provider, notes } = chooseProvider(readSecrets(config));
  const model = await modelFor(provider, config.maxConcurrentCalls);
  const spaces = await openSpaces(config);
  const shutdown = new AbortController();
  const boosters = new Map<string, Booster>();

  return {
    boosterFor({ peer, ended, scope = config.scope }) {
      const booster =
        boosters.get(scope) ??
        createBooster({
          ...model(peer),
          store: spaces?.space(JSON.stringify(["booster", scope])),
          deadlineMs: config.deadlineMs,
          config: sessionSettings.parse(config),
          signal: ended ? AbortSignal.any([ended, shutdown.signal]) : shutdown.signal,
          notes,
        });
      boosters.set(scope, booster);
      return booster;
    },
    ping: async () => spaces?.ping(),
    async close() {
      shutdown.abort();
      await spaces?.close();
    },
  };
}
