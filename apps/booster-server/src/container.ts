import "reflect-metadata";
import { type Connection, createLog, type Lazy, lazy, type Service } from "@x/server-kit";
import type { Spaces } from "@x/server-kit/spaces";
import { container, type DependencyContainer, type InjectionToken, instanceCachingFactory } from "tsyringe";
import type { Boosters } from "./boosters.js";
import type { Config } from "./config.js";
import type { Solvers } from "./exact/solvers.js";
import { instructionsFor, prompts } from "./guidance.js";
import type { Model } from "./model/sampler.js";
import { createOutput, noOutput } from "./output.js";
import type { Dependencies } from "./tools/dependencies.js";
import { tools } from "./tools/index.js";

export const STORE = Symbol("store") as InjectionToken<Lazy<Spaces | undefined>>;
export const SAMPLER = Symbol("sampler") as InjectionToken<Lazy<Model>>;
export const SOLVER = Symbol("solver") as InjectionToken<Lazy<Solvers>>;
const CONFIG = Symbol("config") as InjectionToken<Config>;
const BOOSTERS = Symbol("boosters") as InjectionToken<Lazy<Boosters>>;
const CONNECTION = Symbol("connection") as InjectionToken<Connection>;
const DEPENDENCIES = Symbol("dependencies") as InjectionToken<Dependencies>;

/** One for the whole server, made at the first call that needs it and not at start-up. */
const onFirstUse = <Value>(load: (c: DependencyContainer) => Promise<Value>) => ({
  useFactory: instanceCachingFactory((c) => lazy(() => load(c))),
});

export function compose(config: Config): DependencyContainer {
  return container
    .createChildContainer()
    .register(CONFIG, { useValue: config })
    .register(
      STORE,
      onFirstUse(async (c) => (await import("./storage.js")).openSpaces(c.resolve(CONFIG))),
    )
    .register(
      SAMPLER,
      onFirstUse(async (c) => (await import("./model/sampler.js")).openModel(c.resolve(CONFIG))),
    )
    .register(
      SOLVER,
      onFirstUse(async () => (await import("./exact/solvers.js")).openSolvers()),
    )
    .register(
      BOOSTERS,
      onFirstUse(async (c) => {
        const { openBoosters } = await import("./boosters.js");
        return openBoosters(c.resolve(CONFIG), await c.resolve(SAMPLER)(), await c.resolve(STORE)());
      }),
    )
    .register(DEPENDENCIES, {
      useFactory(c) {
        const connection = c.resolve(CONNECTION);
        const isRemote = connection.scope !== undefined;
        return {
          booster: async () => (await c.resolve(BOOSTERS)()).boosterFor(connection),
          solver: async () => (await c.resolve(SOLVER)()).solverFor(connection.scope),
          saveOutput: isRemote ? noOutput : createOutput(c.resolve(CONFIG).outputDir),
          isRemote,
        };
      },
    });
}

export const composeBoosters = (config: Config): Promise<Boosters> => compose(config).resolve(BOOSTERS)();

export function composeService(
  identity: { name: string; version: string },
  app: DependencyContainer,
): Service<Dependencies> {
  const [boosters, solvers] = [app.resolve(BOOSTERS), app.resolve(SOLVER)];
  return {
    ...identity,
    instructions: instructionsFor(app.resolve(CONFIG).http !== undefined),
    tools,
    prompts,
    sendsProgress: true,
    log: createLog(identity.name, app.resolve(CONFIG).logLevel),
    connect: (connection) =>
      app.createChildContainer().register(CONNECTION, { useValue: connection }).resolve(DEPENDENCIES),
    checkHealth: async () => (await boosters()).ping(),
    async close() {
      await Promise.all([boosters, solvers].map(async (part) => (await part.ifStarted())?.close()));
    },
  };
}
