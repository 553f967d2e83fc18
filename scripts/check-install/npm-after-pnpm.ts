import { join } from "node:path";
import { ROOT, run, SCRATCH } from "./sandbox.js";

/** The demo and the tests leave pnpm's node_modules behind, which npm must cope with. */
export function checkNpmAfterPnpm(): void {
  const clone = join(SCRATCH, "npm-after-pnpm");
  run(SCRATCH, "git", "clone", ROOT, clone);
  run(clone, "npm", "run", "setup");
  run(clone, "npm", "install");
  run(clone, process.execPath, "apps/coconut-server/dist/main.js", "--version");
  console.log("ok npm install after pnpm");
}
