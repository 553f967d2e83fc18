import "reflect-metadata";
import { type Connection, createLog, type Service } from "@x/server-kit";
import { container, type InjectionToken, instanceCachingFactory } from "tsyringe";
import { createAsk } from "./ask.js";
import type { Config } from "./config.js";
import { instructions, prompts } from "./guidance.js";
import { hostedProjects, localProjects } from "./projects/choose.js";
import { createStorage, type Storage } from "./projects/storage.js";
import { resources } from "./resources.js";
import type { Dependencies } from "./tools/dependencies.js";
import { tools } from "./tools/index.js";

const CONFIG = Symbol("config") as InjectionToken<Config>;
const STORAGE = Symbol("storage") as InjectionToken<Storage>;
const CONNECTION = Symbol("connection") as InjectionToken<Connection>;
const PROJECTS = Symbol("projects") as InjectionToken<Dependencies["projects"]>;
const ASK = Symbol("ask") as InjectionToken<Dependencies["ask"]>;

function compose(config: Config) {
  return container
    .createChildContainer()
    .register(CONFIG, { useValue: config })
    .register(STORAGE, { useFactory: instanceCachingFactory((c) => createStorage(c.resolve(CONFIG))) })
    .register(PROJECTS, {
      useFactory(c) {
        const { peer, scope } = c.resolve(CONNECTION);
        return scope === undefined
          ? localProjects(c.resolve(STORAGE), c.resolve(CONFIG), peer)
          : hostedProjects(c.resolve(STORAGE), c.resolve(CONFIG), scope);
      },
    })
    .register(ASK, {
      useFactory: (c) => createAsk(c.resolve(CONNECTION), c.resolve(CONFIG).elicitationTimeoutMs),
    });
}

export const composeStorage = (config: Config): Storage => compose(config).resolve(STORAGE);

export function composeService(identity: { name: string; version: string }, config: Config): Service<Dependencies> {
  const app = compose(config);
  const listed = tools.filter(({ name }) => config.tools?.includes(name) ?? true);
  return {
    ...identity,
    instructions: instructions(listed.map(({ name }) => name)),
    tools: listed,
    prompts,
    resources,
    log: createLog(identity.name, config.logLevel),
    connect(connection) {
      const child = app.createChildContainer().register(CONNECTION, { useValue: connection });
      return { projects: child.resolve(PROJECTS), ask: child.resolve(ASK) };
    },
    checkHealth: () => app.resolve(STORAGE).ping(),
    close: () => app.resolve(STORAGE).close(),
  };
}
