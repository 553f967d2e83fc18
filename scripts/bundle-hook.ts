import { writeFileSync } from "node:fs";
import { parse, resolve } from "node:path";
import type { BuildOptions, Plugin } from "esbuild";

const launcher = (first: string) => `#!/usr/bin/env node
if (process.argv[2] === "hook") require("./hook/${first}");
else import("./main.mjs");
`;

/** For `import os from "node:os"`, esbuild would copy every property of the module first. */
const plainDefaults: Plugin = {
  name: "plain-defaults",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, importer }) =>
      /[\\/]env-paths[\\/]/.test(importer) ? { path, namespace: "plain" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "plain" }, ({ path }) => ({
      contents: `export default ${path === "node:process" ? "process" : `require("${path}")`};`,
    }));
  },
};

/**
 * Starting Node's ESM loader takes most of the time that a hook may add, so dist/main.js and the hook are CommonJS.
 * esbuild splits only ESM: here each lazy import becomes a piece of its own, which is loaded when it is needed.
 */
export async function bundleHook(entry: string, bundle: (options: BuildOptions) => Promise<void>): Promise<void> {
  const pieces = new Map<string, string>();
  const pieceOf = (source: string) => {
    const piece = pieces.get(source) ?? `${parse(source).name}-${pieces.size}.js`;
    pieces.set(source, piece);
    return piece;
  };
  const apart: Plugin = {
    name: "lazy-imports-apart",
    setup(bundler) {
      bundler.onResolve({ filter: /^(\.|@x\/)/ }, async ({ path, kind, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const source = await bundler.resolve(path, { kind: "import-statement", resolveDir });
        return { path: `./${pieceOf(source.path)}`, external: true };
      });
    },
  };
  const first = pieceOf(resolve(entry));
  for (const [source, piece] of pieces) {
    await bundle({
      entryPoints: [source],
      outfile: `dist/hook/${piece}`,
      format: "cjs",
      supported: { "dynamic-import": false },
      define: { "import.meta.url": "__filename" },
      plugins: [apart, plainDefaults],
    });
  }
  writeFileSync("dist/main.js", launcher(first), { mode: 0o755 });
  writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
}
