import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SCRATCH = mkdtempSync(join(tmpdir(), "check-install-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/** Runs a program and returns its output. A failure throws with all that it printed. */
export function run(cwd: string, program: string, ...args: string[]): string {
  try {
    return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    const { stdout, stderr } = error as { stdout?: string; stderr?: string };
    throw new Error(`${program} ${args.join(" ")} failed in ${cwd}:\n${stdout}${stderr}`);
  }
}

export function manifestIn(folder: string): { name: string; version: string; dependencies?: Record<string, string> } {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

export function pack(folder: string): string {
  const tarball = join(SCRATCH, `${folder.replaceAll("/", "-")}.tgz`);
  run(join(ROOT, folder), "pnpm", "pack", "--out", tarball);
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
