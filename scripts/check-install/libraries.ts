import { ok } from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { consumer, manifestIn, pack, ROOT, run } from "./sandbox.js";

/** Each library, with what installing it must not bring along. */
const LIBRARIES: Record<string, string[]> = {
  similarity: ["natural"],
  claims: [],
  exact: [],
  bisect: [],
  "chain-store": ["libsql", "pg"],
  renderers: [],
  "coconut-core": ["natural", "pg"],
  "coconut-hooks": ["natural", "pg"],
  "coconut-viewer": ["natural", "pg"],
  "booster-core": ["natural", "libsql", "pg"],
};

/** Type-checks and runs each example in the installed README that stands alone, as one with imports does. */
function runExamples(project: string, name: string): void {
  const readme = readFileSync(join(project, "node_modules", "@x", name, "README.md"), "utf8");
  const examples = readme.match(/(?<=```ts\n)import .*?(?=```)/gs);
  ok(examples, `The README of @x/${name} has no example`);
  const nodeTypes = ["--types", "node", "--typeRoots", join(ROOT, "node_modules", "@types")];
  for (const example of examples) {
    writeFileSync(join(project, "example.ts"), example);
    run(project, "tsc", "example.ts", "--strict", "--module", "nodenext", "--target", "es2023", ...nodeTypes);
    run(project, process.execPath, "example.js");
  }
}

/** A library, and those of this workspace that it needs, directly or not. */
function withSiblings(library: string): string[] {
  const { dependencies = {} } = manifestIn(join(ROOT, "packages", library.slice("@x/".length)));
  return [
    library,
    ...Object.keys(dependencies)
      .filter((name) => name.startsWith("@x/"))
      .flatMap(withSiblings),
  ];
}

/** Packs and lints each library, installs it alone, runs its examples and loads each of its entry points. */
export function checkLibraries(tools: string): void {
  const tarballs = new Map(Object.keys(LIBRARIES).map((name) => [`@x/${name}`, pack(`packages/${name}`)]));

  for (const [name, unwanted] of Object.entries(LIBRARIES)) {
    const tarball = tarballs.get(`@x/${name}`) as string;
    run(tools, "npx", "publint", "--strict", tarball);
    run(tools, "npx", "attw", "--profile", "esm-only", tarball);

    const { peerDependencies = {}, exports = {} } = manifestIn(join(ROOT, "packages", name));
    const project = consumer(
      name,
      ...[...new Set(withSiblings(`@x/${name}`))].flatMap((library) => tarballs.get(library) ?? []),
    );
    for (const heavy of unwanted) ok(!existsSync(join(project, "node_modules", heavy)), `@x/${name} installs ${heavy}`);

    runExamples(project, name);

    const peers = Object.keys(peerDependencies);
    if (peers.length > 0) run(project, "npm", "install", "--no-audit", "--no-fund", ...peers);
    // The worker runs only on a thread, where the example has started it.
    for (const subpath of Object.keys(exports).filter((key) => key !== "./package.json" && key !== "./worker")) {
      run(project, process.execPath, "--input-type=module", "--eval", `import "@x/${name}${subpath.slice(1)}";`);
    }
    console.log(`ok @x/${name} from its tarball`);
  }
}
