import "reflect-metadata";
import { createLog, type Lazy, type Log, lazy, messageOf, type Service } from "@x/server-kit";
import { container, type DependencyContainer, type InjectionToken } from "tsyringe";
import { createAsk } from "./ask.js";
import type { Config } from "./config.js";
import { instructions, prompts } from "./guidance.js";
import { hostedProjects, localProjects } from "./projects.js";
import { resources } from "./resources.js";
import type { Storage } from "./storage.js";
import { createStores, type Stores } from "./stores.js";
import { hostedTools, tools } from "./tools/index.js";
import type { Dependencies } from "./tools/shared.js";

export const STORES = Symbol("stores") as InjectionToken<Stores>;
export const STORAGE = Symbol("storage") as InjectionToken<Lazy<Storage>>;
export const LOG = Symbol("log") as InjectionToken<Log>;
const CONFIG = Symbol("config") as InjectionToken<Config>;

/** The engine and the database drivers load at the first call, not at start-up. Registering a token again replaces it. */
export function compose(config: Config): DependencyContainer {
  const app = container.createChildContainer();
  const storage = lazy(async () => {
    const { openStorage } = await import("./storage.js");
    return openStorage(config, app.resolve(STORES), (notice) => app.resolve(LOG)("warn", notice));
  });
  return app
    .register(CONFIG, { useValue: config })
    .register(LOG, { useValue: createLog("coconut-server", config.logLevel) })
    .register(STORES, { useValue: createStores(config) })
    .register(STORAGE, { useValue: storage });
}

export function composeService(
  identity: { name: string; version: string },
  app: DependencyContainer,
): Service<Dependencies> {
  const config = app.resolve(CONFIG);
  const storage = app.resolve(STORAGE);
  const offered = config.http === undefined ? tools : hostedTools();
  const listed = offered.filter(({ name }) => config.tools?.includes(name) ?? true);
  return {
    ...identity,
    instructions: instructions(listed.map(({ name }) => name)),
    tools: listed,
    prompts,
    resources,
    log: app.resolve(LOG),
    connect: (connection) => ({
      chooseProject:
        connection.scope === undefined
          ? localProjects(storage, config.projectPath, connection.peer)
          : hostedProjects(storage, connection.scope),
      ask: createAsk(connection, config.elicitationTimeoutMs),
    }),
    checkHealth: async () => (await app.resolve(STORES).shared()).ping(),
    close: () => app.resolve(STORES).close(),
  };
}

/** By then a client has its listing, and its model is still seconds from a first call. */
const WARM_UP_AFTER_MS = 500;

/** Loads the engine while nobody waits for it. It opens no store. */
export function warmUpSoon(app: DependencyContainer): void {
  const [storage, log] = [app.resolve(STORAGE), app.resolve(LOG)];
  setTimeout(() => {
    if (storage.ifStarted()) return;
    storage()
      .then(async () => (await import("./warm-up.js")).warmUp())
      .then(() => log("debug", "The engine is warm."))
      .catch((error) => log("debug", `The engine did not load ahead of time: ${messageOf(error)}`));
  }, WARM_UP_AFTER_MS).unref();
}
