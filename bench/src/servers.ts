import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const built = (app: string) => fileURLToPath(new URL(`../../apps/${app}/dist/main.js`, import.meta.url));

export const COCONUT = built("coconut-server");
export const BOOSTER = built("booster-server");

export const residentMb = (pid: number): number =>
  Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024;
