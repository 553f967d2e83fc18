// Homebrew, mise, nvm and their like keep each Node in a folder named after its version, and delete it on an upgrade.
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Environment } from "../environment.js";
import { readTail } from "../files.js";
import { shQuoted } from "./shell.js";

const VERSIONED = /^(.*\D)\d+\.\d+\.\d+[^/]*(\/.*)$/;

export const isVersioned = (node: string): boolean => VERSIONED.test(node);

/** Tries the Node that ran setup, then the newest beside it, and then PATH, of which a desktop host has little. */
function launcherScript(node: string): string {
  const [, before = "", after = ""] = VERSIONED.exec(node) ?? [];
  return `#!/bin/sh
# Written by coconut-server setup, so that its entries outlast an upgrade of Node.
found=node
for node in ${shQuoted(before)}[2-9][0-9].*${shQuoted(after)} ${shQuoted(node)}; do
  if [ -x "$node" ]; then found=$node; fi
done
exec "$found" "$@"
`;
}

/** A path that goes on starting Node. `write` is there when a script has to be put at it first. */
export function lastingNode(node: string, { home, platform }: Environment): { path: string; write?: () => void } {
  // On Windows, version managers start Node through a link that they keep.
  if (platform === "win32" || !isVersioned(node)) return { path: node };
  const path = join(home, ".local", "share", "coconut", "node");
  const script = launcherScript(node);
  if (readTail(path) === script) return { path };
  const write = () => {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, script);
    chmodSync(path, 0o700);
  };
  return { path, write };
}
