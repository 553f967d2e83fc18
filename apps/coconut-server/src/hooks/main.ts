// Where `coconut-server hook` starts in the built program. It runs on every tool call: see scripts/bundle-hook.ts.
import { runHook } from "./run.js";
import { hookSettings } from "./settings.js";

// libsql's loader has Node write a whole diagnostic report to tell glibc from musl, and then checks that itself.
if (process.platform === "linux" && process.arch !== "arm")
  Object.defineProperty(process, "report", { value: undefined });

const [name = "", ...flags] = process.argv.slice(3);

void runHook(name, hookSettings(flags)).finally(() => process.exit(0));
