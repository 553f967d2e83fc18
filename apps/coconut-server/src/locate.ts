import { mkdirSync } from "node:fs";
import {
  commonProject,
  findProject,
  isLocalFolder,
  type Location,
  namedProject,
  openedProject,
} from "@x/coconut-core/project";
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
  const roots = ((await client?.roots()) ?? []).flatMap((root) => {
    const project = openedProject(root);
    if (!project) notify(`The client's root ${root.slice(0, 200)} was passed over: it names no folder here.`);
    return project ?? [];
  });
  return (
    commonProject(roots, client?.inUse) ??
    findProject(process.cwd()) ?? { folder: ensureUserDataFolder(), worktrees: [] }
  );
}
