// process.stdin and process.stdout would load Node's streams, which takes a fifth of a hook's time.
import { readSync, writeSync } from "node:fs";
import { answerHook, hostNamed, hostNames } from "@x/coconut-hooks";
import { environment, hookSettingsIn } from "./hook-settings.js";

const MAX_BYTES = 64_000_000;
const CHUNK_BYTES = 65_536;
const RETRY_MS = 1;

function isWholeJson(chunks: Buffer[]): boolean {
  if (!chunks.at(-1)?.subarray(-8).toString().trimEnd().endsWith("}")) return false;
  try {
    return Boolean(JSON.parse(Buffer.concat(chunks).toString().trimStart()));
  } catch {
    return false;
  }
}

/** Stops at the end of the event, since a host may leave the pipe open. */
function readInput(): string {
  const chunks: Buffer[] = [];
  for (let total = 0; total <= MAX_BYTES; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    try {
      const length = readSync(0, chunk);
      total += length;
      chunks.push(chunk.subarray(0, length));
      if (length === 0 || isWholeJson(chunks)) break;
    } catch (error) {
      // Windows ends a pipe with an error.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") break;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
  return Buffer.concat(chunks).toString();
}

/** Answers the event on stdin. */
export async function runHook(name: string, args: string[]): Promise<void> {
  const host = hostNamed(name);
  if (!host) return void writeSync(2, `Usage: coconut-server hook <host>, which is one of ${hostNames}.\n`);
  const reply = await answerHook(host, readInput(), hookSettingsIn(args), environment());
  if (reply) writeSync(1, `${reply}\n`);
}
