import { deepEqual } from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, SCRATCH } from "./sandbox.js";

/** In a clone, a changeset for one package bumps that package alone. */
export function checkVersioning(): void {
  const clone = join(SCRATCH, "clone");
  run(SCRATCH, "git", "clone", ROOT, clone);
  symlinkSync(join(ROOT, "node_modules"), join(clone, "node_modules"));
  run(clone, "git", "rm", "--ignore-unmatch", ".changeset/*.md");
  writeFileSync(join(clone, ".changeset", "check.md"), '---\n"@x/claims": patch\n---\n\nA check.\n');
  run(clone, "changeset", "version");
  deepEqual(run(clone, "git", "diff", "--name-only", "*package.json").trim(), "packages/claims/package.json");
  console.log("ok changeset version bumps one package");
}
