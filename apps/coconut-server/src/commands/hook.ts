import { defineCommand } from "@x/server-kit";
import { runHook } from "../hook.js";

/** For the help, and for a run from source. The built program starts a hook at hook-main.ts. */
export const hook = defineCommand({
  name: "hook",
  operand: "<host>",
  description: "Answer one hook event on stdin. The host runs this, and it always exits 0",
  run: (host) => runHook(host, process.argv.slice(2)).then(() => 0),
});
