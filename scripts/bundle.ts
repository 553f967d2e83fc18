// Bundles the app in the working directory into dist/main.js. What it imports lazily goes into chunks beside it.
import { rmSync } from "node:fs";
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

rmSync("dist", { recursive: true, force: true });
await build({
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
  logLevel: "warning",
});
