import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import type { Benchmark } from "./benchmark.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: "string" }, size: { type: "string" } },
});
const known = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));

if (positionals.length === 0 || positionals.some((name) => !known.includes(name))) {
  console.error(`Usage: npm run bench -- <suite>... [--data DIR] [--size N]\nSuites: ${known.join(", ")}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const name of positionals) {
  const { run }: { run: Benchmark } = await import(`./suites/${name}.js`);
  await run({ dataDir: values.data, size: values.size === undefined ? undefined : Number(values.size) });
}
