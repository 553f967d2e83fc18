import { mkdirSync } from "node:fs";
import { findProject, isLocalFolder, type Location, namedProject, openedProject } from "@x/coconut-core/project";
import { isUnexpanded } from "@x/server-kit";
import envPaths from "env-paths";

export type Notify = (notice: string) => void;

/** Where chains go when no project can be told. It mixes projects. */
export const userDataFolder = (): string => envPaths("coconut", { suffix: "" }).data;

export function ensureUserDataFolder(): string {
  mkdirSync(userDataFolder(), { recursive: true, mode: 0o700 });
  return userDataFolder();
}

/** The path, unless it is a variable that the client did not expand. */
export function expanded(source: string, path: string | undefined, notify: Notify): string | undefined {
  if (!path || !isUnexpanded(path) || isLocalFolder(path)) return path || undefined;
  notify(`${source} was passed over: ${path.slice(0, 200)} holds a variable that was not expanded.`);
  return undefined;
}

export function namedIn(projectPath: string | undefined, notify: Notify): Location | undefined {
  const path = expanded("projectPath", projectPath, notify);
  return path ? namedProject(path) : undefined;
}

/** Several roots tell a project when they are all in it or in one repository, or when it is the one in use already. */
function projectOfRoots(roots: string[], inUse: Location | undefined, notify: Notify): Location | undefined {
  const projects = roots.flatMap((root) => {
    const project = openedProject(root);
    if (!project) notify(`The client's root ${root.slice(0, 200)} was passed over: it names no folder here.`);
    return project ?? [];
  });
  if (new Set(projects.map(({ folder }) => folder)).size === 1) return projects[0];
  const [main, ...others] = new Set(projects.map(({ folder, parent }) => parent ?? folder));
  const repository = main && others.length === 0 ? openedProject(main) : undefined;
  return projects.find(({ folder }) => folder === inUse?.folder) ?? repository;
}

/** The project of a call or a command that names none. */
export async function defaultProject(
  setting: string | undefined,
  notify: Notify,
  client?: { roots(): Promise<string[]>; inUse?: Location },
): Promise<Location> {
  if (setting) return namedProject(setting);
  const declared = expanded("CLAUDE_PROJECT_DIR", process.env.CLAUDE_PROJECT_DIR, notify);
  // One that is gone is refused when it is opened, rather than swapped for another project.
  if (declared) return openedProject(declared) ?? namedProject(declared);
  return (
    (client && projectOfRoots(await client.roots(), client.inUse, notify)) ??
    findProject(process.cwd()) ?? { folder: ensureUserDataFolder(), worktrees: [] }
  );
}
