import { execFileSync } from "node:child_process";
import { dirname } from "node:path";

/** Runs `work` while this folder, which is in a temporary one, cannot be written. Root is someone else meanwhile. */
export async function whileReadOnly(folder, work) {
  const isRoot = process.geteuid() === 0;
  execFileSync("chmod", ["-R", "a+rX", dirname(folder)]);
  execFileSync("chmod", ["-R", "a-w", folder]);
  if (isRoot) process.seteuid("nobody");
  try {
    await work();
  } finally {
    if (isRoot) process.seteuid(0);
    execFileSync("chmod", ["-R", "u+w", folder]);
  }
}
