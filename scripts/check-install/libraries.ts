import { ok } from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { consumer, manifestIn, pack, ROOT, run } from "./sandbox.js";

/** Each library, with what installing it must not bring along. */
const LIBRARIES: Record<string, string[]> = {
  similarity: ["natural"],
  claims: [],
  exact: [],
  "chain-store": ["libsql", "pg"],
  renderers: [],
  "coconut-core": ["natural", "pg"],
  "booster-core": ["natural", "libsql", "pg"],
};

/** Packs and lints each library, installs it alone, then type-checks and runs its README's first example. */
export function checkLibraries(tools: string): void {
  const tarballs = new Map(Object.keys(LIBRARIES).map((name) => [`@x/${name}`, pack(`packages/${name}`)]));

  for (const [name, unwanted] of Object.entries(LIBRARIES)) {
    const tarball = tarballs.get(`@x/${name}`) as string;
    run(tools, "npx", "publint", "--strict", tarball);
    run(tools, "npx", "attw", "--profile", "esm-only", tarball);

    const { dependencies = {} } = manifestIn(join(ROOT, "packages", name));
    const project = consumer(
      name,
      tarball,
      ...Object.keys(dependencies).flatMap((sibling) => tarballs.get(sibling) ?? []),
    );
    for (const heavy of unwanted) ok(!existsSync(join(project, "node_modules", heavy)), `@x/${name} installs ${heavy}`);

    const readme = readFileSync(join(project, "node_modules", "@x", name, "README.md"), "utf8");
    const example = /```ts\n(.*?)```/s.exec(readme)?.[1];
    ok(example, `The README of @x/${name} has no example`);
    writeFileSync(join(project, "example.ts"), example);
    const nodeTypes = ["--types", "node", "--typeRoots", join(ROOT, "node_modules", "@types")];
    run(project, "tsc", "example.ts", "--strict", "--module", "nodenext", "--target", "es2023", ...nodeTypes);
    run(project, process.execPath, "example.js");
    console.log(`ok @x/${name} from its tarball`);
  }
}
