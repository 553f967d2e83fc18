// Where `coconut-server hook` starts in the built program. It runs on every tool call: see scripts/bundle.ts.
import { runHook } from "./run.js";
import { hookSettings } from "./settings.js";

const [name = "", ...flags] = process.argv.slice(3);

void runHook(name, hookSettings(flags)).finally(() => process.exit(0));
