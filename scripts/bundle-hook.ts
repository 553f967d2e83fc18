import { readFileSync, writeFileSync } from "node:fs";
import { parse, resolve } from "node:path";
import type { BuildOptions, Plugin } from "esbuild";

const launcher = (first: string) => `#!/usr/bin/env node
if (process.argv[2] === "hook") require("./hook/${first}");
else import("./main.mjs");
`;

/** Node has not loaded `node:module` and `node:os` when it starts, and they would be a tenth of what a hook adds. */
const STAND_INS: Record<string, string> = {
  "node:module": "export const createRequire = () => require;",
  // env-paths asks for the temporary folder as it loads, which a hook never uses.
  "node:os": `
    const variable = process.platform === "win32" ? "USERPROFILE" : "HOME";
    export const homedir = () => process.env[variable] || require("os").homedir();
    export const hostname = () => require("os").hostname();
    export default { homedir, tmpdir: () => "" };`,
  // For a default import, esbuild would copy every property of the module first.
  "node:path": `
    const path = require("path");
    export const { basename, dirname, extname, isAbsolute, join, normalize, parse, posix, relative, resolve, sep, win32 } = path;
    export default path;`,
  "node:process": "export default process;",
};

const standIns: Plugin = {
  name: "stand-ins",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path }) => (STAND_INS[path] ? { path, namespace: "stand-in" } : null));
    bundler.onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};

/** esbuild leaves other characters in patterns, and a single one makes V8 decode the whole file to two bytes each. */
const inAscii = (code: string) =>
  code.replace(/[\x80-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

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
      // V8 skims a function faster than an arrow, and a hook never calls half of them.
      supported: { "dynamic-import": false, arrow: false },
      define: { "import.meta.url": "__filename" },
      plugins: [apart, standIns],
    });
  }
  writeFileSync(`dist/hook/${first}`, inAscii(readFileSync(`dist/hook/${first}`, "utf8")));
  writeFileSync("dist/main.js", launcher(first), { mode: 0o755 });
  writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
}
