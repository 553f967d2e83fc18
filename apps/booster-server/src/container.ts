import "reflect-metadata";
import { createLog, type Lazy, lazy, type Service } from "@x/server-kit";
import type { Spaces } from "@x/server-kit/spaces";
import { container, type DependencyContainer, type InjectionToken } from "tsyringe";
import type { Boosters } from "./boosters.js";
import type { Config } from "./config.js";
import type { Solvers } from "./exact/solvers.js";
import { instructionsFor, prompts } from "./guidance.js";
import type { Model } from "./model/provider.js";
import { createOutput, noOutput } from "./output.js";
import { tools } from "./tools/index.js";
import type { Dependencies } from "./tools/shared.js";

export const STORE = Symbol("store") as InjectionToken<Lazy<Spaces | undefined>>;
export const SAMPLER = Symbol("sampler") as InjectionToken<Lazy<Model>>;
export const SOLVER = Symbol("solver") as InjectionToken<Lazy<Solvers>>;
export const BOOSTERS = Symbol("boosters") as InjectionToken<Lazy<Boosters>>;
const CONFIG = Symbol("config") as InjectionToken<Config>;

/** Each part loads at the first call that needs it, not at start-up. Registering a token again replaces it. */
export function compose(config: Config): DependencyContainer {
  const app = container.createChildContainer();
  const boosters = lazy(async () => {
    const { openBoosters } = await import("./boosters.js");
    return openBoosters(config, await app.resolve(SAMPLER)(), await app.resolve(STORE)());
  });
  return app
    .register(CONFIG, { useValue: config })
    .register(STORE, { useValue: lazy(async () => (await import("./storage.js")).openSpaces(config)) })
    .register(SAMPLER, { useValue: lazy(async () => (await import("./model/provider.js")).openModel(config)) })
    .register(SOLVER, { useValue: lazy(async () => (await import("./exact/solvers.js")).openSolvers()) })
    .register(BOOSTERS, { useValue: boosters });
}

export function composeService(
  identity: { name: string; version: string },
  app: DependencyContainer,
): Service<Dependencies> {
  const [config, boosters, solvers] = [app.resolve(CONFIG), app.resolve(BOOSTERS), app.resolve(SOLVER)];
  return {
    ...identity,
    instructions: instructionsFor(config.http !== undefined),
    tools,
    prompts,
    sendsProgress: true,
    log: createLog(identity.name, config.logLevel),
    connect: (connection) => ({
      booster: async () => (await boosters()).boosterFor(connection),
      solver: async () => (await solvers()).solverFor(connection.scope),
      saveOutput: connection.scope === undefined ? createOutput(config.outputDir) : noOutput,
      isRemote: connection.scope !== undefined,
    }),
    checkHealth: async () => (await boosters()).ping(),
    async close() {
      await Promise.all([boosters, solvers].map(async (part) => (await part.ifStarted())?.close()));
    },
  };
}
