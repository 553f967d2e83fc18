// What the hooks have said, and would say, for a person to see. Reading creates no file.
import { namedProject, openedProject } from "@x/coconut-core/project";
import type { Environment } from "../environment.js";
import { filesIn } from "../files.js";
import { openLessons, stateFolder } from "./lesson-log.js";
import { startNotes } from "./notes.js";
import { placeOf } from "./place.js";
import { logAt, type Warning } from "./record.js";

const LATEST_WARNINGS = 10;

/** The guard's warnings in sessions on this project, newest first. */
export function latestWarnings(records: string, projectFolder: string): Omit<Warning, "folder">[] {
  const project = openedProject(projectFolder)?.folder;
  try {
    const all = filesIn(records).flatMap((file) => (file.endsWith(".warnings") ? logAt<Warning>(file).read() : []));
    const folders = [...new Set(all.map(({ folder }) => folder))];
    const here = folders.filter((folder) => project && openedProject(folder)?.folder === project);
    return all
      .filter(({ folder }) => here.includes(folder))
      .sort((a, b) => b.at.localeCompare(a.at))
      .slice(0, LATEST_WARNINGS)
      .map(({ at, host, kind, message }) => ({ at, host, kind, message }));
  } catch {
    // `doctor` reports a record that cannot be read.
    return [];
  }
}

export const isLessonId = (id: string): boolean => /^lesson-[a-z\d]+$/.test(id);

/** The lessons of the project in a folder, to list, retract and restore. Each call reads them anew. */
export function projectLessons(records: string, projectFolder: string) {
  const open = () => openLessons(stateFolder(records, namedProject(projectFolder)));
  return {
    list: () => open().list(),
    retract: (id: string) => open().retract(id),
    restore: (id: string) => open().restore(id),
  };
}

/** What a session that starts now would be told, or why it would be told nothing. */
export async function sessionBriefing(
  environment: Pick<Environment, "records" | "variables">,
  cwd: string,
  shared = false,
) {
  const place = placeOf({ projectPath: cwd, shared, loopWarnings: true }, { ...environment, cwd });
  const { text = "", silence } = await startNotes(place);
  return { text, silence };
}
