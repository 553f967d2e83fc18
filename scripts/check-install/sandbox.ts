import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SCRATCH = mkdtempSync(join(tmpdir(), "check-install-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

export interface Place {
  cwd: string;
  env?: Record<string, string | undefined>;
  /** Written to stdin. */
  input?: string;
}

/** Runs a program and returns its output. A failure throws with all that it printed. */
export function run(where: string | Place, program: string, ...args: string[]): string {
  const place = typeof where === "string" ? { cwd: where } : where;
  try {
    return execFileSync(program, args, { ...place, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    const { stdout, stderr } = error as { stdout?: string; stderr?: string };
    throw new Error(`${program} ${args.join(" ")} failed in ${place.cwd}:\n${stdout}${stderr}`);
  }
}

interface Manifest {
  exports?: Record<string, unknown>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

export function pack(folder: string): string {
  const tarball = join(SCRATCH, `${folder.replaceAll("/", "-")}.tgz`);
  run(join(ROOT, folder), "pnpm", "pack", "--out", tarball);
  if (existsSync(join(ROOT, folder, "CHANGELOG.md"))) run(SCRATCH, "tar", "-tzf", tarball, "package/CHANGELOG.md");
  return tarball;
}

/** A new project outside the checkout, with these packages installed. */
export function consumer(name: string, ...packages: string[]): string {
  const folder = join(SCRATCH, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{"private":true,"type":"module"}');
  run(folder, "npm", "install", "--no-audit", "--no-fund", ...packages);
  return folder;
}
