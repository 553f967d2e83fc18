import type { Location } from "@x/coconut-core/project";
import { type Lazy, lazy, type Peer } from "@x/server-kit";
import pLimit from "p-limit";
import type { Notify } from "./locate.js";
import type { Project, Storage } from "./storage.js";

const locate = lazy(() => import("./locate.js"));

interface Call {
  projectPath?: string;
  chainId?: string;
  /**
   * Only a call that writes moves the calls after it to its project. One that `continues` a chain stays with it when
   * the client opens another folder. To `resume` is to say where the work goes on, if none has begun.
   */
  intent?: "writes" | "continues" | "resumes";
}

/** Tells which project a call means, and what was passed over on the way. */
export type ChooseProject = (call: Call) => Promise<Project & { notices: string[] }>;

/** On stdio a project is a folder. */
export function localProjects(storage: Lazy<Storage>, setting: string | undefined, peer: Peer): ChooseProject {
  let lastNamed: Location | undefined;
  let lastWritten: Location | undefined;
  let byDefault: Location | undefined;
  let rootChanges = 0;
  let changesSeen: number | undefined;
  // One at a time, so that parallel calls reach the engine in the order in which they were sent.
  const inTurn = pLimit(1);
  peer.onRootsChanged(() => rootChanges++);

  async function unnamed(notify: Notify): Promise<Location> {
    if (byDefault && changesSeen === rootChanges) return byDefault;
    changesSeen = rootChanges;
    byDefault = await (await locate()).defaultProject(setting, notify, { roots: () => peer.roots(), inUse: byDefault });
    return byDefault;
  }

  async function open({ projectPath, chainId, intent }: Call) {
    const notices: string[] = [];
    const notify = (notice: string) => void notices.push(notice);
    const [projects, { namedIn }] = await Promise.all([storage(), locate()]);
    const named = namedIn(projectPath, notify);
    // Subagents share the connection, and one of them may have named another project since.
    const holder = chainId && !named && (await projects.holderOf(chainId));
    if (holder) return { ...holder, notices };

    const location = named ?? lastNamed ?? ((intent === "continues" && lastWritten) || (await unnamed(notify)));
    const writes = intent === "writes" || intent === "continues";
    const project = await projects.at(location, { create: writes });
    if (writes || (intent === "resumes" && !lastWritten)) lastNamed = named ?? lastNamed;
    if (writes || (intent === "resumes" && !named && lastWritten)) lastWritten = location;
    return { ...project, notices };
  }

  return (call) => inTurn(open, call);
}

/** Over HTTP a project is a name in the caller's scope. */
export function hostedProjects(storage: Lazy<Storage>, scope: string): ChooseProject {
  return async ({ projectPath, chainId }) => {
    const notices: string[] = [];
    const path = (await locate()).expanded("projectPath", projectPath, (notice) => notices.push(notice));
    return { ...(await (await storage()).hosted(scope, path, chainId)), notices };
  };
}
