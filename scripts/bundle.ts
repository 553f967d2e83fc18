// Bundles the app in the working directory into dist/main.js. What it imports lazily goes into chunks beside it.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";

/** The SDK imports Ajv for a default validator that server-kit replaces, and loading it would slow every start. */
const withoutAjv: Plugin = {
  name: "without-ajv",
  setup(bundler) {
    bundler.onLoad({ filter: /validation[\\/]ajv-provider\.js$/ }, () => ({
      contents: "export class AjvJsonSchemaValidator {}",
    }));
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

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/main.ts"],
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20",
  conditions: ["@x/source"],
  mainFields: ["module", "main"],
  external: ["libsql", "pg-native"],
  banner: { js: 'import{createRequire as $require}from"node:module";const require=$require(import.meta.url);' },
  plugins: [withoutAjv],
  metafile: true,
  logLevel: "warning",
});
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licences(Object.keys(metafile.inputs)));
