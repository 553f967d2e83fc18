// Both built servers at work, through the MCP SDK's client.
import { parseArgs } from "node:util";
import { showBooster } from "./booster.js";
import { showCoconut } from "./coconut.js";
import { showSolve } from "./solve.js";

const DEFAULT_TASK = "Latency rose after the deploy. Suspects: the ORM, the cache TTL or the pool size";

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { task: { type: "string" }, sampling: { type: "string" } },
  });
  // PowerShell swallows the `--` in `npm run demo -- --task "…"`, and npm then turns the flags into these variables.
  const fromNpm = (name: string) => process.env[`npm_config_${name}`]?.replace(/^true$/, "");
  const task = values.task ?? (fromNpm("task") || positionals.join(" "));
  const sampling = (values.sampling ?? (fromNpm("sampling") || "auto")).toLowerCase();
  if (sampling !== "auto" && sampling !== "mock") throw new Error("--sampling takes auto or mock.");

  if (task || sampling === "mock") {
    await showSolve(task || DEFAULT_TASK, sampling === "mock");
  } else {
    await showCoconut();
    await showBooster();
    console.log('\nTo try a task of your own, with your model if one is configured: npm run demo -- --task "…"');
  }
} catch (error) {
  console.error(`\nThe demo failed: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
