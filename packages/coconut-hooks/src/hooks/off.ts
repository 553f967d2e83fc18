import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { locate, type Place } from "./notes.js";

const OFF_FILE = ".coconut-off";

function offFileAbove(folder = ""): string | undefined {
  if (!isAbsolute(folder)) return undefined;
  const file = join(folder, OFF_FILE);
  if (existsSync(file)) return file;
  return dirname(folder) === folder ? undefined : offFileAbove(dirname(folder));
}

/** What turns the hooks off here, if anything does. A file in the main checkout counts for its worktrees too. */
export function switchedOffBy(place: Place): string | undefined {
  if (place.off) return "COCONUT_HOOKS";
  return offFileAbove(place.opened) ?? offFileAbove(place.cwd) ?? offFileAbove(locate(place)?.folder);
}
