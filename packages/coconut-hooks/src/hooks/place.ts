import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { findProject, namedProject, openedProject } from "@x/coconut-core/project";
import type { Environment, HookSettings } from "../environment.js";

/** Where a hook runs, and with which settings. `opened` is the folder that the host has open. */
export function placeOf(
  settings: HookSettings,
  environment: Pick<Environment, "records" | "variables" | "cwd">,
  opened = "",
) {
  const { projectPath } = settings;
  // In the server's order, so that both mean one project.
  const location = projectPath ? namedProject(projectPath) : (openedProject(opened) ?? findProject(environment.cwd));
  return { ...settings, ...environment, opened, location };
}

export type Place = ReturnType<typeof placeOf>;

function offFileAbove(folder = ""): string | undefined {
  if (!isAbsolute(folder)) return undefined;
  const file = join(folder, ".coconut-off");
  if (existsSync(file)) return file;
  return dirname(folder) === folder ? undefined : offFileAbove(dirname(folder));
}

/** What turns the hooks off here, if anything does. A file in the main checkout counts for its worktrees too. */
export const switchedOffBy = ({ off, opened, cwd, location }: Place): string | undefined =>
  off ? "COCONUT_HOOKS" : [...new Set([opened, cwd, location?.folder])].map(offFileAbove).find(Boolean);
