// What the hooks have said, and would say, for a person to see. Reading creates no file.
import type { LessonBook } from "@x/coconut-core/actions";
import { namedProject, openedProject } from "@x/coconut-core/project";
import type { Environment } from "../environment.js";
import { openLessons, stateFolder } from "./lesson-log.js";
import { startNotes } from "./notes.js";
import { read, recordFiles } from "./record.js";

export interface Warning {
  at: string;
  host: string;
  kind: string;
  message: string;
}

/** The guard's warnings in sessions on this project, newest first. */
export function latestWarnings(records: string, projectFolder: string, limit = 10): Warning[] {
  const projectOf = (folder: string) => openedProject(folder)?.folder;
  const project = projectOf(projectFolder);
  try {
    const all = recordFiles(records).flatMap(({ context, kind }) => (kind === "warnings" ? read(context, kind) : []));
    const here = new Set(
      [...new Set(all.map(({ folder }) => folder))].filter((folder) => project && projectOf(folder) === project),
    );
    return all
      .filter(({ folder }) => here.has(folder))
      .sort((a, b) => b.at.localeCompare(a.at))
      .slice(0, limit)
      .map(({ at, host, kind, message }) => ({ at, host, kind, message }));
  } catch {
    // `doctor` reports a record that cannot be read.
    return [];
  }
}

export const isLessonId = (id: string): boolean => /^lesson-[a-z\d]+$/.test(id);

/** The lessons of the project in a folder, to list, retract and restore. Each call reads them anew. */
export function projectLessons(
  records: string,
  projectFolder: string,
): Pick<LessonBook, "list" | "retract" | "restore"> {
  const open = () => openLessons(stateFolder(records, namedProject(projectFolder)));
  return { list: () => open().list(), retract: (id) => open().retract(id), restore: (id) => open().restore(id) };
}

/** What a session that starts now would be told, or why it would be told nothing. */
export async function sessionBriefing(
  { records, variables }: Pick<Environment, "records" | "variables">,
  projectFolder: string,
  shared = false,
): Promise<{ text: string; silence?: string }> {
  const { text = "", silence } = await startNotes({
    projectPath: projectFolder,
    cwd: projectFolder,
    shared,
    records,
    variables,
    loopWarnings: true,
  });
  return { text, silence };
}
