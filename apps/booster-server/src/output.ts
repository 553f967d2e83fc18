import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { UsageError } from "@x/server-kit";

export const noOutput = () => {
  throw new UsageError("over HTTP no file is written. Leave it out");
};

/** The path with links followed, as far as it exists. */
const realPath = (path: string): string =>
  existsSync(path) || dirname(path) === path ? realpathSync(path) : join(realPath(dirname(path)), basename(path));

/** Differs once anyone else has changed or replaced the file. */
function fingerprint(path: string): string | undefined {
  const stats = lstatSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}

function workingFolder(): string {
  const folder = realPath(process.cwd());
  if (dirname(folder) !== folder && folder !== realPath(homedir())) return folder;
  throw new UsageError("the server runs in the root or home folder. Start it with --output-dir");
}

/** A model chooses `outputPath`, so it may reach neither configuration nor the user's own files. */
export function createOutput(outputDir: string | undefined) {
  const written = new Map<string, string | undefined>();

  return (outputPath: string, content: string): void => {
    const folder = outputDir ? realPath(outputDir) : workingFolder();
    const path = realPath(resolve(folder, outputPath));
    const inside = relative(folder, path);
    const parts = inside.split(sep);
    if (!inside || isAbsolute(inside) || parts[0] === "..")
      throw new UsageError(`it must name a file inside ${folder}`);
    if (parts.some((part) => part.startsWith("."))) throw new UsageError("no part of it may start with a dot");
    if (/\p{Cc}/u.test(inside) || /^secrets(\.local)?\.txt$/i.test(basename(path))) {
      throw new UsageError("choose another file name");
    }
    const present = fingerprint(path);
    if (present && present !== written.get(path)) {
      throw new UsageError("that file exists, and this run of the server did not write it. Choose another name");
    }
    mkdirSync(dirname(path), { recursive: true });
    if (present) rmSync(path);
    writeFileSync(path, content, { flag: "wx" });
    written.set(path, fingerprint(path));
  };
}
