// Where `coconut-server hook` starts in the built program. It runs on every tool call: see scripts/bundle-hook.ts.
import { runHook } from "./hook.js";

const [name = "", ...args] = process.argv.slice(3);

void runHook(name, args).finally(() => process.exit(0));
