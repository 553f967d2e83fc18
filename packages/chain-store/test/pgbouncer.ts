import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";
import { freePort, unprivilegedUser } from "./postgres-server.js";

const program = ["/usr/sbin", ...(process.env.PATH ?? "").split(delimiter)]
  .map((folder) => join(folder, "pgbouncer"))
  .find(existsSync);

/** For `runIf`. Without PgBouncer it says what is skipped, or throws if REQUIRE_PGBOUNCER=1. */
export function hasPgBouncer(tests: string): boolean {
  if (program) return true;
  if (process.env.REQUIRE_PGBOUNCER === "1") throw new Error(`PgBouncer is not installed, and ${tests} need it.`);
  process.stderr.write(`Skipped, because PgBouncer is not installed: ${tests}.\n`);
  return false;
}

/** Runs a real PgBouncer in front of a database until the test ends, with its defaults but for `settings`. */
export async function behindPgBouncer(databaseUrl: string, settings = ""): Promise<string> {
  const url = new URL(databaseUrl);
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "pgbouncer-"));
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, "users"), `"${url.username}" "${url.password}"`);
  const lines = [
    ...["[databases]", `* = host=${url.hostname} port=${url.port}`],
    ...["[pgbouncer]", "listen_addr = 127.0.0.1", `listen_port = ${port}`, "unix_socket_dir =", "auth_file = users"],
  ];
  writeFileSync(join(folder, "pgbouncer.ini"), [...lines, settings, ""].join("\n"));

  const child = spawn(program ?? "pgbouncer", ["pgbouncer.ini"], { cwd: folder, ...unprivilegedUser() });
  onTestFinished(async () => {
    if (child.kill("SIGKILL")) await once(child, "exit");
    rmSync(folder, { recursive: true, force: true });
  });
  await new Promise<void>((resolve, reject) => {
    let log = "";
    child.stderr.on("data", (chunk) => {
      log = log.slice(-2_000) + chunk;
      if (log.includes("process up")) resolve();
    });
    child.on("error", reject).on("exit", () => reject(new Error(`PgBouncer did not start:\n${log}`)));
  });
  return Object.assign(url, { port }).href;
}
