import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const ENTRIES = ["common", "graph", "live"];

export const BUNDLES_FILE = fileURLToPath(new URL("../src/page/bundles.ts", import.meta.url));

function bundle(entry: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`../src/browser/${entry}.ts`, import.meta.url))],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2023",
    write: false,
  });
  return outputFiles.map(({ text }) => text.trim()).join("");
}

/** The browser's code as a module of strings, which every compiler and bundler passes on unchanged. */
export const bundlesModule = (): string =>
  [
    "// Generated from src/browser/ by `npm run build`. Committed, so that the source runs with no build.",
    "// biome-ignore-all format: generated",
    "// biome-ignore-all lint/suspicious/noTemplateCurlyInString: generated",
    ...ENTRIES.map((entry) => `export const ${entry.toUpperCase()}_SCRIPT: string = ${JSON.stringify(bundle(entry))};`),
    "",
  ].join("\n");
