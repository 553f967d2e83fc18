// Bundles the app in the working directory into dist/main.js. What it imports lazily goes into chunks beside it.
// With --hook FILE, the command `hook` starts at that file instead, and loads nothing of the rest.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { bundleHook } from "./bundle-hook.js";

/** The SDK imports Ajv for a default validator that server-kit replaces, and loading it would slow every start. */
const withoutAjv: Plugin = {
  name: "without-ajv",
  setup(bundler) {
    bundler.onLoad({ filter: /validation[\\/]ajv-provider\.js$/ }, () => ({
      contents: "export class AjvJsonSchemaValidator {}",
    }));
  },
};

/** natural's German stemmer imports the stop words of 58 languages, which stemming never reads. They take 8 ms to load. */
const withoutStopWords: Plugin = {
  name: "without-stop-words",
  setup(bundler) {
    bundler.onLoad({ filter: /stopwords-iso\.json$/ }, () => ({ contents: "{}", loader: "json" }));
  },
};

/** The licence of each package that a bundle holds code from. */
function licences(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const texts = [...folders].flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .map((file) => `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`),
  );
  return texts.sort().join("\n\n");
}

const inputs: string[] = [];

async function bundle(options: BuildOptions): Promise<void> {
  const { metafile } = await build({
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20",
    conditions: ["@x/source"],
    mainFields: ["module", "main"],
    external: ["libsql", "pg-native"],
    logLevel: "warning",
    ...options,
    plugins: [withoutAjv, withoutStopWords, ...(options.plugins ?? [])],
    metafile: true,
  });
  inputs.push(...Object.keys(metafile.inputs));
}

const { hook } = parseArgs({ options: { hook: { type: "string" } } }).values;

rmSync("dist", { recursive: true, force: true });
await bundle({
  entryPoints: ["src/main.ts"],
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  outExtension: { ".js": hook ? ".mjs" : ".js" },
  splitting: true,
  format: "esm",
  banner: { js: 'import{createRequire as $require}from"node:module";const require=$require(import.meta.url);' },
});
if (hook) await bundleHook(hook, bundle);
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licences(inputs));
