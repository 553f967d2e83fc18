import { lazy, type Peer } from "@x/server-kit";
import type { Config } from "../config.js";
import type { Project, Storage } from "./storage.js";

const DEFAULT_PROJECT_NAME = "default";

const locate = lazy(() => import("./locate.js"));

interface Call {
  projectPath?: string;
  chainId?: string;
  /** The call will store something, so a folder that cannot be written is refused, and not remembered. */
  writes?: boolean;
}

/** Tells which project a call means. */
export interface Projects {
  choose(call: Call): Promise<Project>;
}

/** On stdio a project is a folder, and the last one named is remembered. */
export function localProjects(storage: Storage, config: Config, peer: Peer): Projects {
  let remembered: string | undefined;
  let previous: Promise<unknown> = Promise.resolve();

  async function open({ projectPath, chainId, writes = false }: Call): Promise<Project> {
    // Subagents share the connection, and one of them may have named another project since.
    const holder = chainId && !projectPath && (await storage.holderOf(chainId));
    if (holder) return holder;
    const folder =
      projectPath || remembered || (await (await locate()).defaultProject(config.projectPath, () => peer.roots()));
    const project = await storage.inFolder(folder, writes);
    remembered = folder;
    return project;
  }

  return {
    // One at a time, so that parallel calls reach the engine in the order in which they were sent.
    choose(call) {
      const project = previous.then(() => open(call));
      previous = project.catch(() => {});
      return project;
    },
  };
}

/** Over HTTP a project is a name in the caller's scope. Nothing is remembered, so a chain's id finds its project. */
export function hostedProjects(storage: Storage, config: Config, scope: string): Projects {
  return {
    async choose({ projectPath, chainId }) {
      const name =
        (chainId && (await storage.projectOfChain(scope, chainId))) ||
        (projectPath && (await locate()).projectNameOf(projectPath)) ||
        (config.projectName ?? DEFAULT_PROJECT_NAME);
      return storage.hosted(scope, name);
    },
  };
}
