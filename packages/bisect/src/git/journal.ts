import { createHash } from "node:crypto";
import { accessSync, appendFileSync, constants, existsSync, lstatSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BisectError } from "./repository.js";

export interface Run {
  commit: string;
  result: "pass" | "fail" | "skip";
  /** It came first after a change of commit. */
  isFirst: boolean;
  /** The end of a failure's output, or the reason for a skip. */
  output?: string;
}

function writable(folder: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  return folder;
}

/** An agent's sandbox may let it write only to the temporary folder. */
function folderFor(wanted: string | undefined): string {
  const temporary = join(tmpdir(), `booster-bisect-${process.getuid?.()}`);
  try {
    return writable(wanted ?? temporary);
  } catch {
    return writable(temporary);
  }
}

/** The runs of an unfinished search, one a line. Searches that have the same `identity` share them. */
export function openJournal(wanted: string | undefined, identity: unknown) {
  const folder = folderFor(wanted);
  if (lstatSync(folder).uid !== process.getuid?.()) throw new BisectError(`${folder} belongs to another user.`);
  const file = join(folder, `${createHash("sha256").update(JSON.stringify(identity)).digest("hex")}.jsonl`);
  return {
    read(): Run[] {
      const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
      return lines.flatMap((line) => {
        try {
          return JSON.parse(line) as Run;
        } catch {
          return []; // A blank line, or one that a kill cut short.
        }
      });
    },
    add: (run: Run) => appendFileSync(file, `\n${JSON.stringify(run)}`),
    clear: () => rmSync(file, { force: true }),
  };
}
