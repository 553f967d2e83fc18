import { type Booster, createBooster } from "@x/booster-core";
import type { Connection } from "@x/server-kit";
import type { Spaces } from "@x/server-kit/spaces";
import { type Config, sessionSettings } from "./config.js";
import { type Model, shareModel } from "./model/sampler.js";

/** One booster a scope. They share the provider and its cap on concurrent calls, and nothing else. */
export interface Boosters {
  boosterFor(connection: Partial<Connection>): Booster;
  ping(): Promise<void>;
  /** Aborts the model calls still in flight. */
  close(): Promise<void>;
}

export function openBoosters(config: Config, model: Model, spaces: Spaces | undefined): Boosters {
  const modelFor = shareModel(model, config);
  const shutdown = new AbortController();
  const boosters = new Map<string, Booster>();

  return {
    boosterFor({ peer, ended, scope = config.scope }) {
      const booster =
        boosters.get(scope) ??
        createBooster({
          ...modelFor(peer),
          store: spaces?.space(JSON.stringify(["booster", scope])),
          keepSessions: spaces ? undefined : "To keep sessions over a restart, start the server with --data-dir.",
          deadlineMs: config.deadlineMs,
          config: sessionSettings.parse(config),
          signal: ended ? AbortSignal.any([ended, shutdown.signal]) : shutdown.signal,
          notes: model.notes,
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
