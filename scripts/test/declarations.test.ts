import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));

const PRELUDE = `
type Result<F> = F extends (...args: any) => infer R ? Awaited<R> : F;
declare function call<F>(f: F): Result<F>;
declare function callEach<O>(o: O): { [K in keyof O]: Result<O[K]> };`;

/** Lines that export what each function of an entry point returns, and what the methods of that return. */
async function exportsOf(specifier, file) {
  const functions = Object.entries(await import(pathToFileURL(file).href))
    .filter(([name, value]) => typeof value === "function" && /^[a-z]/.test(name))
    .map(([name]) => name);
  const prefix = specifier.replace(/\W/g, "_");
  return [
    `import * as ${prefix} from "${specifier}";`,
    ...functions.map((name) => `export const ${prefix}_${name} = call(${prefix}.${name});`),
    ...functions.map((name) => `export const ${prefix}_${name}_members = callEach(${prefix}_${name});`),
  ];
}

test("a module with declarations can export whatever the built libraries return", async () => {
  const project = mkdtempSync(join(tmpdir(), "declarations-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  mkdirSync(join(project, "node_modules", "@x"), { recursive: true });
  const lines = [PRELUDE];
  for (const name of readdirSync(join(root, "packages")).filter((name) => name !== "server-kit")) {
    const folder = join(root, "packages", name);
    symlinkSync(folder, join(project, "node_modules", "@x", name), "junction");
    for (const [path, entry] of Object.entries(
      JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).exports,
    )) {
      if (!entry.types || path === "./worker") continue;
      lines.push(...(await exportsOf(`@x/${name}${path.slice(1)}`, join(folder, entry.default))));
    }
  }
  writeFileSync(join(project, "user.mts"), lines.join("\n"));

  const flags = "--declaration --strict --skipLibCheck --module nodenext --types node --typeRoots".split(" ");
  const tsc = [join(root, "node_modules/typescript/bin/tsc"), "user.mts", ...flags, join(root, "node_modules/@types")];
  const { stdout, status } = spawnSync(process.execPath, tsc, { cwd: project, encoding: "utf8" });
  expect(lines.length).toBeGreaterThan(100);
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});
