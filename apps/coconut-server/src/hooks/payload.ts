import { readSync } from "node:fs";
import { isRecord, type Payload } from "../hosts/host.js";

const MAX_BYTES = 64_000_000;
const PATIENCE_MS = 1_000;

interface Bindings {
  binding(name: "pipe_wrap"): { Pipe: new (type: number) => { open(handle: number): void } };
}

/**
 * A read from a host that never closes stdin would block for ever. `process.stdin` avoids that, but loads for longer
 * than the rest of a hook, so this does the one thing of it that is needed. Without it, reads just block.
 */
function stopBlocking(): void {
  try {
    if (process.platform !== "win32") new ((process as unknown as Bindings).binding("pipe_wrap").Pipe)(0).open(0);
  } catch {}
}

function readInput(): string {
  stopBlocking();
  const chunks: Buffer[] = [];
  const deadline = Date.now() + PATIENCE_MS;
  for (let total = 0; total <= MAX_BYTES; ) {
    const chunk = Buffer.allocUnsafe(65_536);
    try {
      const length = readSync(0, chunk);
      if (length === 0) break;
      chunks.push(chunk.subarray(0, length));
      total += length;
    } catch (error) {
      // Windows ends a pipe with an error.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN" || Date.now() > deadline) break;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.2);
    }
  }
  return Buffer.concat(chunks).toString();
}

export function readPayload(): Payload {
  let payload: unknown;
  try {
    // PowerShell puts a byte order mark in front of what it pipes.
    payload = JSON.parse(readInput().trimStart());
  } catch {}
  // The parser's own message would quote the input.
  if (!isRecord(payload)) throw new Error(`Standard input held no JSON object of up to ${MAX_BYTES / 1e6} MB.`);
  return payload;
}
