import "reflect-metadata";
import { type Connection, createLog, type Lazy, lazy, type Service } from "@x/server-kit";
import { container, type InjectionToken, instanceCachingFactory } from "tsyringe";
import type { Boosters } from "./boosters.js";
import type { Config } from "./config.js";
import { instructions, prompts } from "./guidance.js";
import { createOutput, noOutput } from "./output.js";
import type { Dependencies } from "./tools/dependencies.js";
import { tools } from "./tools/index.js";

const CONFIG = Symbol("config") as InjectionToken<Config>;
const BOOSTERS = Symbol("boosters") as InjectionToken<Lazy<Boosters>>;
const CONNECTION = Symbol("connection") as InjectionToken<Connection>;
const BOOSTER = Symbol("booster") as InjectionToken<Dependencies["booster"]>;
const OUTPUT = Symbol("output") as InjectionToken<Dependencies["saveOutput"]>;

function compose(config: Config) {
  return container
    .createChildContainer()
    .register(CONFIG, { useValue: config })
    .register(BOOSTERS, {
      // The engine, the secrets and the provider's client load at the first call, not at start-up.
      useFactory: instanceCachingFactory((c) =>
        lazy(async () => (await import("./boosters.js")).openBoosters(c.resolve(CONFIG))),
      ),
    })
    .register(BOOSTER, {
      useFactory: (c) => async () => (await c.resolve(BOOSTERS)()).boosterFor(c.resolve(CONNECTION)),
    })
    .register(OUTPUT, {
      useFactory: (c) =>
        c.resolve(CONNECTION).scope === undefined ? createOutput(c.resolve(CONFIG).outputDir) : noOutput,
    });
}

export const composeBoosters = (config: Config): Promise<Boosters> => compose(config).resolve(BOOSTERS)();

export function composeService(identity: { name: string; version: string }, config: Config): Service<Dependencies> {
  const app = compose(config);
  const boosters = app.resolve(BOOSTERS);
  return {
    ...identity,
    instructions,
    tools,
    prompts,
    sendsProgress: true,
    log: createLog(identity.name, config.logLevel),
    connect(connection) {
      const child = app.createChildContainer().register(CONNECTION, { useValue: connection });
      return {
        booster: child.resolve(BOOSTER),
        saveOutput: child.resolve(OUTPUT),
        isRemote: connection.scope !== undefined,
      };
    },
    checkHealth: async () => (await boosters()).ping(),
    close: async () => (await boosters.ifStarted())?.close(),
  };
}
