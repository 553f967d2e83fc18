import { type Booster, createBooster, limitConcurrency, type Sampler, shareConcurrency } from "@x/booster-core";
import type { Connection, Peer } from "@x/server-kit";
import type { Spaces } from "@x/server-kit/spaces";
import { type Config, sessionSettings } from "./config.js";
import { clientSampler, type Model } from "./model/provider.js";

export type Boosters = ReturnType<typeof openBoosters>;

/** One booster a scope. They share the provider and its cap on concurrent calls, and nothing else. */
export function openBoosters(config: Config, { provider, sampler, notes }: Model, spaces: Spaces | undefined) {
  const shutdown = new AbortController();
  const boosters = new Map<string, Booster>();
  // With a single token there is nobody to leave room for.
  const hasScopes = config.http !== undefined && config.authToken?.includes(",");
  const share = sampler && hasScopes ? shareConcurrency(sampler, config.maxConcurrentCalls) : undefined;
  const limited = (one: Sampler) => limitConcurrency(one, config.maxConcurrentCalls);

  /** A scope's share of the configured provider, else the client's own model if it offers one, else none. */
  function modelFor(peer: Peer | undefined): Model {
    if (sampler) return { provider, sampler: share?.() ?? limited(sampler) };
    return peer?.canSample ? { provider: "mcp", sampler: limited(clientSampler(peer)) } : {};
  }

  return {
    boosterFor({ peer, ended, scope = config.scope }: Partial<Connection>): Booster {
      const booster =
        boosters.get(scope) ??
        createBooster({
          ...modelFor(peer),
          store: spaces?.space(JSON.stringify(["booster", scope])),
          keepSessions: spaces ? undefined : "To keep sessions over a restart, start the server with --data-dir.",
          deadlineMs: config.deadlineMs,
          config: sessionSettings.parse(config),
          signal: ended ? AbortSignal.any([ended, shutdown.signal]) : shutdown.signal,
          notes,
        });
      boosters.set(scope, booster);
      return booster;
    },
    ping: async () => spaces?.ping(),
    /** Aborts the model calls still in flight. */
    async close() {
      shutdown.abort();
      await spaces?.close();
    },
  };
}
