import { readFileSync, writeFileSync } from "node:fs";
import { parse, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import type { BuildOptions, Plugin } from "esbuild";

/** Runs a piece from V8's bytecode, which saves about a third of what a hook adds. Another Node compiles the text. */
const launcher = (first: string) => `#!/usr/bin/env node
function load(name) {
  if (!name.startsWith("./")) return require(name);
  const { readFileSync } = require("node:fs");
  const filename = __dirname + "/hook/" + name;
  const sameNode = process.version + process.platform + process.arch === "${process.version}${process.platform}${process.arch}";
  const options = { filename, cachedData: sameNode ? readFileSync(filename + ".bytecode") : undefined };
  const piece = {};
  new (require("node:vm").Script)(readFileSync(filename, "utf8"), options).runInThisContext()(piece, loadOnce, filename);
  return piece.exports;
}
const loaded = {};
const loadOnce = (name) => (loaded[name] ??= load(name));

if (process.argv[2] === "hook") load("./${first}");
else import("./main.mjs");
`;

function writeBytecode(file: string): void {
  // Otherwise only the outermost function is compiled. V8 accepts bytecode only under the flags that it was saved with.
  setFlagsFromString("--no-lazy");
  const script = new Script(readFileSync(file, "utf8"));
  setFlagsFromString("--lazy");
  writeFileSync(`${file}.bytecode`, script.createCachedData());
}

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
      banner: { js: '(function(module,require,__filename){"use strict";' },
      footer: { js: "})" },
      plugins: [apart],
    });
    writeBytecode(`dist/hook/${piece}`);
  }
  writeFileSync("dist/main.js", launcher(first), { mode: 0o755 });
  writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
}
