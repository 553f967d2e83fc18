// With no lockfile of its own, `npm install` takes pnpm's node_modules as its starting point, and crashes on it.
// An empty one, which git ignores, makes it start afresh.
import { existsSync, writeFileSync } from "node:fs";

const lockfile = new URL("../package-lock.json", import.meta.url);
if (!existsSync(lockfile)) writeFileSync(lockfile, '{ "lockfileVersion": 3, "packages": {} }\n');
